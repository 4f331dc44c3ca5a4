//! Prints the intermediate representation for `--emit ir`.

use std::fmt::{self, Display, Formatter};

#[cfg(feature = "doubles")]
use super::Scalar;
use super::{
    Address, Argument, Base, BlockId, Condition, Constant, Datum, Destination, Function,
    Instruction, Program, Register, Sign, Symbol, SymbolId, Terminator, Value,
};

impl Display for Program {
    fn fmt(&self, output: &mut Formatter) -> fmt::Result {
        for Symbol { name, data, .. } in &self.symbols {
            let Some(data) = data else { continue };
            writeln!(output, "data @{name}, {} bytes", data.size)?;
            for (offset, datum) in &data.contents {
                match datum {
                    Datum::Constant(constant) => writeln!(output, "  {offset}: {constant}")?,
                    #[cfg(feature = "pointers")]
                    Datum::Address { symbol, offset: distance } => {
                        let name = &self.symbols[symbol.index()].name;
                        writeln!(output, "  {offset}: address [@{name} + {distance}]")?;
                    }
                }
            }
        }
        self.functions.iter().try_for_each(|function| self.printer(function).fmt(output))
    }
}

impl Display for Constant {
    fn fmt(&self, output: &mut Formatter) -> fmt::Result {
        #[cfg(feature = "doubles")]
        if self.scalar == Scalar::F64 {
            return write!(output, "{:?}", self.double());
        }
        self.signed().fmt(output)
    }
}

impl Display for BlockId {
    fn fmt(&self, output: &mut Formatter) -> fmt::Result {
        write!(output, "block{}", self.0)
    }
}

/// Prints a function, or any part of it.
pub struct Printer<'a> {
    symbols: &'a [Symbol],
    function: &'a Function,
}

impl Program {
    pub fn printer<'a>(&'a self, function: &'a Function) -> Printer<'a> {
        Printer { symbols: &self.symbols, function }
    }
}

impl Display for Printer<'_> {
    fn fmt(&self, output: &mut Formatter) -> fmt::Result {
        let function = self.function;
        let parameters = list(&function.parameters, |&parameter| self.destination(parameter));
        writeln!(output, "function {}({parameters})", self.symbol(function.symbol))?;
        #[cfg(feature = "pointers")]
        for (number, slot) in function.slots.iter().enumerate() {
            writeln!(output, "  slot{number}, {} bytes", slot.size)?;
        }
        for (number, block) in (0..).zip(&function.blocks) {
            writeln!(output, "{}:", BlockId(number))?;
            for instruction in &block.instructions {
                writeln!(output, "  {}", self.instruction(instruction))?;
            }
            writeln!(output, "  {}", self.terminator(&block.terminator))?;
        }
        Ok(())
    }
}

impl Printer<'_> {
    pub fn instruction(&self, instruction: &Instruction) -> String {
        let set = |to: &Register, what: String| format!("{} = {what}", self.typed(*to));
        match instruction {
            Instruction::Copy { to, value } => set(to, self.value(*value)),
            Instruction::Unary { operator, to, value } => {
                set(to, format!("{} {}", word(operator), self.value(*value)))
            }
            Instruction::Binary { operator, to, left, right } => {
                set(to, format!("{} {}, {}", word(operator), self.value(*left), self.value(*right)))
            }
            Instruction::Compare { to, condition } => set(to, self.condition(condition)),
            Instruction::Convert { to, value, sign } => {
                set(to, format!("convert({}) {}", word(sign), self.value(*value)))
            }
            Instruction::Load { to, address } => set(to, format!("load {}", self.address(address))),
            Instruction::Store { address, value } => {
                let scalar = word(self.function.scalar(*value));
                format!("store {scalar} {}, {}", self.address(address), self.value(*value))
            }
            Instruction::Call(call) => {
                let arguments = list(&call.arguments, |argument| self.argument(argument));
                let text = format!("call {}({arguments})", self.symbol(call.function));
                match call.result {
                    Some(result) => format!("{} = {text}", self.destination(result)),
                    None => text,
                }
            }
            #[cfg(feature = "pointers")]
            Instruction::AddressOf { to, address } => {
                set(to, format!("address {}", self.address(address)))
            }
            #[cfg(feature = "arrays")]
            Instruction::Clear { address, size } => {
                format!("clear {}, {size} bytes", self.address(address))
            }
            #[cfg(feature = "structs")]
            Instruction::CopyBytes { to, from, size } => {
                format!("copy {}, {}, {size} bytes", self.address(to), self.address(from))
            }
            #[cfg(feature = "optimizer")]
            Instruction::Select { to, condition, then, otherwise } => {
                let (then, otherwise) = (self.value(*then), self.value(*otherwise));
                set(to, format!("{} ? {then} : {otherwise}", self.condition(condition)))
            }
        }
    }

    pub fn terminator(&self, terminator: &Terminator) -> String {
        match terminator {
            Terminator::Jump(target) => format!("jump {target}"),
            Terminator::Branch { condition, then, otherwise } => {
                format!("if {} then {then} else {otherwise}", self.condition(condition))
            }
            Terminator::Switch { value, cases, default } => {
                let cases = list(cases, |(constant, target)| format!("{constant}: {target}"));
                format!("switch {} [{cases}] else {default}", self.value(*value))
            }
            Terminator::Return(Some(result)) => format!("return {}", self.argument(result)),
            Terminator::Return(None) => "return".to_owned(),
        }
    }

    fn condition(&self, condition: &Condition) -> String {
        let symbol = crate::ast::BinaryOperator::Compare(condition.comparison).symbol();
        let sign = if condition.sign == Sign::Signed { "" } else { "u" };
        format!("{} {symbol}{sign} {}", self.value(condition.left), self.value(condition.right))
    }

    fn argument(&self, argument: &Argument) -> String {
        match argument {
            Argument::Scalar(value) => self.value(*value),
            #[cfg(feature = "structs")]
            Argument::Structure(address, _) => self.address(address),
        }
    }

    fn destination(&self, destination: Destination) -> String {
        match destination {
            Destination::Register(register) => self.typed(register),
            #[cfg(feature = "structs")]
            Destination::Structure(slot, _) => format!("[slot{}]", slot.0),
        }
    }

    fn address(&self, address: &Address) -> String {
        let mut terms = vec![match address.base {
            Base::Symbol(symbol) => self.symbol(symbol),
            #[cfg(feature = "pointers")]
            Base::Slot(slot) => format!("slot{}", slot.0),
            #[cfg(feature = "pointers")]
            Base::Pointer(pointer) => self.value(pointer),
        }];
        #[cfg(feature = "arrays")]
        terms.extend(
            address.index.map(|index| format!("{} * {}", self.value(index.value), index.scale)),
        );
        terms.extend((address.offset != 0).then(|| address.offset.to_string()));
        format!("[{}]", terms.join(" + "))
    }

    fn typed(&self, register: Register) -> String {
        format!("{} {}", word(self.function.scalar(register)), self.value(register.into()))
    }

    /// A temporary is `%7`, and the variable `count` is `%count.7`.
    pub fn value(&self, value: Value) -> String {
        match value {
            Value::Constant(constant) => constant.to_string(),
            Value::Register(register) => match self.function.registers[register.index()].name {
                "" => format!("%{}", register.0),
                name => format!("%{name}.{}", register.0),
            },
        }
    }

    fn symbol(&self, symbol: SymbolId) -> String {
        format!("@{}", self.symbols[symbol.index()].name)
    }
}

/// A variant's name in lower case, such as `divide(signed)`.
fn word(variant: impl fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

fn list<T>(items: &[T], print: impl FnMut(&T) -> String) -> String {
    items.iter().map(print).collect::<Vec<_>>().join(", ")
}
