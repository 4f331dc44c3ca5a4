//! Lowers calls and parameters. What is narrower than an `int` travels as one.

#[cfg(feature = "structs")]
use super::memory;
use super::{Lowerer, Place};
use crate::ir::*;
use crate::typecheck::typed::Expression;
use crate::types::Type;

impl Lowerer {
    pub(super) fn call(
        &mut self,
        function: SymbolId,
        arguments: &[Expression],
        result: Option<Destination>,
    ) {
        let arguments = arguments.iter().map(|argument| self.argument(argument)).collect();
        self.emit(Instruction::Call(Box::new(Call { function, arguments, result })));
    }

    pub(super) fn scalar_call(
        &mut self,
        function: SymbolId,
        arguments: &[Expression],
        ty: Type,
    ) -> Value {
        let result = self.temporary(ty.promoted());
        self.call(function, arguments, Some(Destination::Register(result)));
        self.convert(result.into(), ty.promoted(), ty)
    }

    /// A value that is passed or returned.
    pub(super) fn argument(&mut self, expression: &Expression) -> Argument {
        let ty = expression.ty;
        #[cfg(feature = "structs")]
        if let Some(shape) = memory::shape(ty) {
            return Argument::Structure(self.address(expression), shape);
        }
        let value = self.value(expression);
        Argument::Scalar(self.convert(value, ty, ty.promoted()))
    }

    /// Adds a parameter, and moves it from where it arrives to its `home`.
    pub(super) fn parameter(&mut self, home: Place, ty: Type) {
        let arrival = match home {
            Place::Register(register) if ty == ty.promoted() => Destination::Register(register),
            #[cfg(feature = "structs")]
            Place::Memory(Address { base: Base::Slot(slot), .. })
                if memory::shape(ty).is_some() =>
            {
                Destination::Structure(slot, memory::shape(ty).expect("it has just been checked"))
            }
            _ => {
                let register = self.temporary(ty.promoted());
                let value = self.convert(register.into(), ty.promoted(), ty);
                self.write(home, value);
                Destination::Register(register)
            }
        };
        self.function.parameters.push(arrival);
    }
}
