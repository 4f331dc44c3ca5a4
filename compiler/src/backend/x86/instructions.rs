//! The x86 instructions that we use, as data.
//!
//! Like the lexer's list of keywords, this is complete from the start: it describes the machine,
//! whatever part of it the compiler has a use for.

mod effects;
mod operands;

pub use operands::*;

use crate::backend::code;
pub use crate::backend::code::{Frame, Label};
pub use crate::backend::registers::{REAL_REGISTERS, Register, RegisterSet, Width};
use crate::ir::SymbolId;

/// What `jcc`, `setcc` and `cmovcc` ask of the flags. Each stands next to its opposite.
#[derive(Clone, Copy, PartialEq)]
pub enum Code {
    Equal,
    NotEqual,
    Less,
    GreaterOrEqual,
    Greater,
    LessOrEqual,
    Below,
    AboveOrEqual,
    Above,
    BelowOrEqual,
    Parity,
    NoParity,
}

impl Code {
    pub fn opposite(self) -> Code {
        use Code::*;
        #[rustfmt::skip]
        const OPPOSITES: [Code; 12] = [
            NotEqual, Equal, GreaterOrEqual, Less, LessOrEqual, Greater,
            AboveOrEqual, Below, BelowOrEqual, Above, NoParity, Parity,
        ];
        OPPOSITES[self as usize]
    }

    pub fn suffix(self) -> &'static str {
        ["e", "ne", "l", "ge", "g", "le", "b", "ae", "a", "be", "p", "np"][self as usize]
    }
}

/// The instructions with a source and a destination.
#[derive(Clone, Copy, PartialEq)]
pub enum Opcode {
    Mov,
    /// Widens a source of this width by copying its sign.
    Movs(Width),
    /// Widens a source of this width with zeros.
    Movz(Width),
    /// Takes the source's address.
    Lea,
    Cmov(Code),
    Add,
    Sub,
    Mul,
    /// Only for doubles: integers are divided in `%eax` and `%edx`.
    Div,
    And,
    Or,
    Xor,
    Shl,
    Sar,
    Shr,
    /// Sets the flags by `destination - source`, and writes nothing.
    Cmp,
    /// Sets the flags by `destination & source`, and writes nothing.
    Test,
    /// Makes a double from a signed integer of this width.
    ToDouble(Width),
    /// Makes a signed integer from a double, dropping the fraction.
    FromDouble,
}

impl Opcode {
    pub fn source_width(self, width: Width) -> Width {
        match self {
            Opcode::Movs(source) | Opcode::Movz(source) | Opcode::ToDouble(source) => source,
            Opcode::Shl | Opcode::Sar | Opcode::Shr => Width::Bits8,
            Opcode::FromDouble => Width::Double,
            _ => width,
        }
    }

    pub fn reads_destination(self) -> bool {
        use Opcode::*;
        !matches!(self, Mov | Movs(_) | Movz(_) | Lea | ToDouble(_) | FromDouble)
    }

    pub fn writes_destination(self) -> bool {
        !matches!(self, Opcode::Cmp | Opcode::Test)
    }

    /// Whether the destination may be in memory.
    pub fn works_on_memory(self, width: Width) -> bool {
        use Opcode::*;
        let on_integers = matches!(self, Add | Sub | And | Or | Xor | Shl | Sar | Shr | Cmp | Test);
        self == Mov || on_integers && width != Width::Double
    }
}

#[derive(Clone, PartialEq)]
pub enum Instruction {
    /// The width is the destination's.
    Binary {
        opcode: Opcode,
        width: Width,
        source: Operand,
        destination: Operand,
    },
    /// Changes its operand in place: `neg` and `not`.
    Unary(&'static str, Width, Operand),
    /// Combines its operand with `%eax`, or `%edx:%eax`, and writes both: `idiv` and its kin.
    Wide(&'static str, Width, Operand),
    /// Has no operands, but uses particular registers.
    Implicit {
        text: &'static str,
        reads: RegisterSet,
        writes: RegisterSet,
    },
    /// Moves a double between memory and the x87 stack.
    X87(&'static str, Memory),
    /// Sets all four bytes of its operand to 1 or 0.
    Set(Code, Operand),
    Label(Label),
    Jump(Label),
    JumpIf(Code, Label),
    /// Jumps to the address in its operand. The table, if it is used, follows.
    JumpThrough {
        address: Operand,
        table: Label,
        entries: Vec<Label>,
    },
    Call {
        function: SymbolId,
        arguments: RegisterSet,
    },
    /// Undoes the frame and returns.
    Return {
        results: RegisterSet,
    },
}

impl Instruction {
    pub fn binary(
        opcode: Opcode,
        width: Width,
        source: impl Into<Operand>,
        destination: impl Into<Operand>,
    ) -> Instruction {
        Instruction::Binary {
            opcode,
            width,
            source: source.into(),
            destination: destination.into(),
        }
    }
}

pub type Function = code::Function<Instruction>;
pub type Block = code::Block<Instruction>;
