//! Lowers expressions.

use super::{Lowerer, Place};
use crate::ir::*;
use crate::typecheck::typed::{Binding, Expression, Kind};
use crate::types::Type;

impl Lowerer {
    /// Emits the code for an expression of a scalar type, and says where its value is.
    pub(super) fn value(&mut self, expression: &Expression) -> Value {
        let ty = expression.ty;
        match &expression.kind {
            Kind::Constant(constant) => (*constant).into(),
            Kind::Convert(operand) => {
                let value = self.value(operand);
                self.convert(value, operand.ty, ty)
            }
            &Kind::Unary(operator, ref operand) => match self.value(operand) {
                // C has no negative constants, only this way to write them.
                Value::Constant(constant) => evaluate::unary(operator, constant).into(),
                value => self.compute(ty, |to| Instruction::Unary { operator, to, value }),
            },
            Kind::Binary(operator, left, right) => {
                let (left, right) = (self.value(left), self.value(right));
                self.binary(*operator, ty, left, right)
            }
            Kind::Compare(comparison, left, right) => {
                let condition = self.comparison(*comparison, left, right);
                self.compute(ty, |to| Instruction::Compare { to, condition })
            }
            Kind::Not(operand) => {
                let condition = self.with_zero(Comparison::Equal, operand);
                self.compute(ty, |to| Instruction::Compare { to, condition })
            }
            Kind::Logical(..) => {
                let to = self.temporary(ty);
                self.choose(expression, [Some(1), Some(0)], |lowerer, truth| {
                    lowerer.write(Place::Register(to), Constant::new(Scalar::I32, truth).into());
                });
                to.into()
            }
            Kind::Conditional { condition, then, otherwise } => {
                let to = self.temporary(ty);
                self.choose(condition, [Some(then), Some(otherwise)], |lowerer, branch| {
                    let value = lowerer.value(branch);
                    lowerer.write(Place::Register(to), value);
                });
                to.into()
            }
            Kind::Assign { target, value } => {
                let (value, place) = (self.value(value), self.place_of(target));
                self.write(place, value);
                value
            }
            Kind::Update { operator, target, operand, yields_old_value } => {
                self.update(*operator, target, operand, *yields_old_value)
            }
            Kind::Call(function, arguments) => self.scalar_call(*function, arguments, ty),
            #[cfg(feature = "pointers")]
            Kind::AddressOf(object) => {
                let address = self.address(object);
                self.pointer_to(address)
            }
            _ => {
                let place = self.place_of(expression);
                self.read(place, ty)
            }
        }
    }

    /// Emits the code for an expression whose value nothing uses.
    pub(super) fn effect(&mut self, expression: &Expression) {
        match &expression.kind {
            // There is no need to keep the old value of `i++`.
            Kind::Update { operator, target, operand, .. } => {
                _ = self.update(*operator, target, operand, false)
            }
            Kind::Convert(operand) => self.effect(operand),
            Kind::Conditional { condition, then, otherwise } => {
                self.choose(condition, [Some(then), Some(otherwise)], |lowerer, branch| {
                    lowerer.effect(branch)
                });
            }
            #[cfg(feature = "void")]
            Kind::Call(function, arguments) if expression.ty.is_void() => {
                self.call(*function, arguments, None)
            }
            #[cfg(feature = "void")]
            _ if expression.ty.scalar(self.target).is_none() => _ = self.address(expression),
            _ => _ = self.value(expression),
        }
    }

    fn update(
        &mut self,
        operator: BinaryOperator,
        target: &Expression,
        operand: &Expression,
        yields_old_value: bool,
    ) -> Value {
        // The operand goes first, so that no call comes between the read and the write.
        let (right, place) = (self.value(operand), self.place_of(target));
        let mut old = self.read(place, target.ty);
        if yields_old_value && let Place::Register(_) = place {
            old = self.compute(target.ty, |to| Instruction::Copy { to, value: old });
        }
        let left = self.convert(old, target.ty, operand.ty);
        let result = self.binary(operator, operand.ty, left, right);
        let new = self.convert(result, operand.ty, target.ty);
        self.write(place, new);
        if yields_old_value { old } else { new }
    }

    pub(super) fn binary(
        &mut self,
        operator: BinaryOperator,
        ty: Type,
        left: Value,
        right: Value,
    ) -> Value {
        self.compute(ty, |to| Instruction::Binary { operator, to, left, right })
    }

    pub(super) fn convert(&mut self, value: Value, from: Type, ty: Type) -> Value {
        let (sign, scalar) = (from.conversion_sign(ty), self.scalar(ty));
        if self.scalar(from) == scalar {
            return value;
        }
        if let Value::Constant(constant) = value
            && let Some(converted) = evaluate::convert(constant, sign, scalar)
        {
            return converted.into();
        }
        self.compute(ty, |to| Instruction::Convert { to, value, sign })
    }

    /// Where the object is that an expression names.
    pub(super) fn place_of(&mut self, expression: &Expression) -> Place {
        match expression.kind {
            Kind::Variable(Binding::Local(number)) => self.locals[number],
            Kind::Variable(Binding::Symbol(index)) => {
                Place::Memory(Base::Symbol(SymbolId(index as u32)).into())
            }
            #[cfg(feature = "pointers")]
            Kind::Dereference(ref pointer) => Place::Memory(self.pointee(pointer)),
            #[cfg(feature = "structs")]
            _ => Place::Memory(self.structure_address(expression)),
            #[cfg(not(feature = "structs"))]
            _ => unreachable!("the type checker has found this to be an object"),
        }
    }

    fn read(&mut self, place: Place, ty: Type) -> Value {
        match place {
            Place::Register(register) => register.into(),
            Place::Memory(address) => self.compute(ty, |to| Instruction::Load { to, address }),
        }
    }

    pub(super) fn write(&mut self, place: Place, value: Value) {
        self.emit(match place {
            Place::Register(to) => Instruction::Copy { to, value },
            Place::Memory(address) => Instruction::Store { address, value },
        });
    }
}
