//! The instructions of the intermediate representation.

#[cfg(feature = "structs")]
use super::SlotId;
use super::{Address, BlockId, Constant, Register, SymbolId, Value};
pub use crate::ast::Comparison;

/// Each reads all its operands before it writes its result, `to`.
#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    Copy {
        to: Register,
        value: Value,
    },
    Unary {
        operator: UnaryOperator,
        to: Register,
        value: Value,
    },
    /// Both operands have the type of the result, even in a shift. Integers wrap around.
    Binary {
        operator: BinaryOperator,
        to: Register,
        left: Value,
        right: Value,
    },
    /// Sets an `I32` to 1 or 0.
    Compare {
        to: Register,
        condition: Condition,
    },
    /// Changes a value to another type, that of `to`.
    Convert {
        to: Register,
        value: Value,
        /// How to read the value if it is an integer, and otherwise the result.
        sign: Sign,
    },
    Load {
        to: Register,
        address: Address,
    },
    Store {
        address: Address,
        value: Value,
    },
    Call(Box<Call>),
    #[cfg(feature = "pointers")]
    AddressOf {
        to: Register,
        address: Address,
    },
    /// Sets `size` bytes to zero.
    #[cfg(feature = "arrays")]
    Clear {
        address: Address,
        size: u32,
    },
    /// Copies `size` bytes. The two ranges are the same or do not overlap.
    #[cfg(feature = "structs")]
    CopyBytes {
        to: Box<Address>,
        from: Box<Address>,
        size: u32,
    },
    /// `to = condition ? then : otherwise` with no branch. All are `I32` or `I64`.
    #[cfg(feature = "optimizer")]
    Select {
        to: Register,
        condition: Box<Condition>,
        then: Value,
        otherwise: Value,
    },
}

/// How a block ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Terminator {
    Jump(BlockId),
    Branch {
        condition: Condition,
        then: BlockId,
        otherwise: BlockId,
    },
    Switch {
        value: Value,
        /// Sorted as signed numbers, and of the value's type.
        cases: Vec<(Constant, BlockId)>,
        default: BlockId,
    },
    /// A function that runs off its end returns nothing, whatever its type.
    Return(Option<Argument>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOperator {
    Negate,
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide(Sign),
    Remainder(Sign),
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight(Sign),
    /// The upper half of a product that is twice as wide as its operands.
    #[cfg(feature = "optimizer")]
    MultiplyHigh(Sign),
}

/// How to read an integer's top bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Signed,
    #[cfg(feature = "unsigned")]
    Unsigned,
}

/// A comparison of two values of one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Condition {
    pub comparison: Comparison,
    pub sign: Sign,
    pub left: Value,
    pub right: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub function: SymbolId,
    pub arguments: Vec<Argument>,
    /// There whenever the function returns something, even if nothing reads it.
    pub result: Option<Destination>,
}

/// What is passed to a function, or returned from one. It is never narrower than an `I32`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument {
    Scalar(Value),
    #[cfg(feature = "structs")]
    Structure(Address, Shape),
}

/// Where a parameter, or the result of a call, arrives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Register(Register),
    #[cfg(feature = "structs")]
    Structure(SlotId, Shape),
}

/// All that a calling convention needs to know about a structure.
#[cfg(feature = "structs")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub size: u32,
    /// For each of the first two groups of eight bytes, whether it holds nothing but a `double`.
    pub is_double: [bool; 2],
}

impl Terminator {
    /// The blocks that control can go to next. One may be there several times.
    pub fn targets(&self) -> impl Iterator<Item = BlockId> {
        let (cases, others) = match self {
            Self::Jump(target) => (&[][..], [Some(*target), None]),
            Self::Branch { then, otherwise, .. } => (&[][..], [Some(*then), Some(*otherwise)]),
            Self::Switch { cases, default, .. } => (&cases[..], [Some(*default), None]),
            Self::Return(_) => (&[][..], [None, None]),
        };
        cases.iter().map(|&(_, target)| target).chain(others.into_iter().flatten())
    }

    /// Visits each block that control can go to next.
    pub fn for_each_target_mut(&mut self, mut visit: impl FnMut(&mut BlockId)) {
        match self {
            Terminator::Jump(target) => visit(target),
            Terminator::Branch { then, otherwise, .. } => {
                visit(then);
                visit(otherwise);
            }
            Terminator::Switch { cases, default, .. } => {
                cases.iter_mut().for_each(|(_, target)| visit(target));
                visit(default);
            }
            Terminator::Return(_) => {}
        }
    }
}
