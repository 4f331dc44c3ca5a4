//! The intermediate representation: three-address code in basic blocks.
//!
//! It has no C types and no nesting, and as many registers as it likes. A register can be
//! assigned any number of times. Everything is named by an index into a table.

#![cfg(feature = "longs")]

pub mod evaluate;
mod instruction;
mod print;
mod value;
mod visit;

pub use instruction::*;
pub use print::Printer;
pub use value::*;

pub struct Program {
    /// The functions that this file defines.
    pub functions: Vec<Function>,
    /// Every function and static object that it mentions.
    pub symbols: Vec<Symbol>,
}

/// An index into [`Program::symbols`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SymbolId(pub u32);

pub struct Symbol {
    pub name: String,
    /// Whether other files can name it.
    pub is_external: bool,
    /// `None` for a function, and for an object that another file holds.
    pub data: Option<Data>,
}

/// An object that lasts as long as the program.
pub struct Data {
    pub size: u32,
    pub alignment: u32,
    #[cfg(feature = "strings")]
    pub is_read_only: bool,
    /// What it starts with at each offset, in order. The rest is zeros.
    pub contents: Vec<(u32, Datum)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Datum {
    Constant(Constant),
    /// An address, which only the linker or the loader can work out.
    #[cfg(feature = "pointers")]
    Address {
        symbol: SymbolId,
        offset: i64,
    },
}

#[derive(Clone)]
pub struct Function {
    pub symbol: SymbolId,
    pub parameters: Vec<Destination>,
    /// The shape of the structure that it returns, if it returns one.
    #[cfg(feature = "structs")]
    pub returned_shape: Option<Shape>,
    pub registers: Vec<RegisterInfo>,
    #[cfg(feature = "pointers")]
    pub slots: Vec<Slot>,
    /// In the order in which they are laid out. The function starts at the first.
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy)]
pub struct RegisterInfo {
    pub scalar: Scalar,
    /// The variable that it holds, or "" for a temporary. It is only for people to read.
    pub name: &'static str,
}

/// Memory in the frame, for a variable that has an address or is too big for a register.
#[cfg(feature = "pointers")]
#[derive(Clone, Copy)]
pub struct Slot {
    pub size: u32,
    pub alignment: u32,
}

/// An index into [`Function::blocks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockId(pub u32);

/// Control enters a block only at its top, and leaves only by its terminator.
#[derive(Clone)]
pub struct Block {
    pub instructions: Vec<Instruction>,
    pub terminator: Terminator,
}

impl Function {
    pub fn new_register(&mut self, scalar: Scalar) -> Register {
        self.registers.push(RegisterInfo { scalar, name: "" });
        Register(self.registers.len() as u32 - 1)
    }

    pub fn scalar(&self, value: impl Into<Value>) -> Scalar {
        match value.into() {
            Value::Register(register) => self.registers[register.index()].scalar,
            Value::Constant(constant) => constant.scalar,
        }
    }
}

impl SymbolId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl BlockId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
