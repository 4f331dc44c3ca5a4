//! The part of the tree that computes values.

#![cfg(feature = "unary-ops")]

mod accesses;
mod type_operations;
mod written;

#[cfg(feature = "locals")]
use super::Name;
use crate::source::Position;
#[cfg(feature = "pointers")]
pub use accesses::*;
#[cfg(feature = "longs")]
pub use {type_operations::*, written::*};

pub struct Expression {
    pub kind: ExpressionKind,
    /// Where an error about the expression points.
    pub position: Position,
}

pub enum ExpressionKind {
    /// `42`
    Constant(i32),

    /// `-operand`
    Unary { operator: UnaryOperator, operand: Box<Expression> },

    /// `left + right`
    #[cfg(feature = "binary-ops")]
    Binary { operator: BinaryOperator, left: Box<Expression>, right: Box<Expression> },

    /// `left && right`. Unlike a binary operator, it may never evaluate `right`.
    #[cfg(feature = "comparisons")]
    Logical { operator: LogicalOperator, left: Box<Expression>, right: Box<Expression> },

    /// `name`
    #[cfg(feature = "locals")]
    Variable(Name),

    /// `target = value`, `target += value`, `++target` or `target++`
    #[cfg(feature = "locals")]
    Assignment {
        operator: AssignmentOperator,
        /// The parser takes any expression here; a later pass checks that it can be assigned to.
        target: Box<Expression>,
        /// For `++` and `--`, the constant 1.
        value: Box<Expression>,
    },

    /// `condition ? then : otherwise`
    #[cfg(feature = "conditionals")]
    Conditional { condition: Box<Expression>, then: Box<Expression>, otherwise: Box<Expression> },

    /// `function(arguments)`
    #[cfg(feature = "functions")]
    Call { function: Name, arguments: Vec<Expression> },

    /// A value that is written out, such as `1L`, and is not a plain `int`.
    #[cfg(feature = "longs")]
    Written(Box<Written>),

    /// An operator that takes a type, as a cast does.
    #[cfg(feature = "longs")]
    TypeOperation(Box<TypeOperation>),

    /// An operator that leads to an object, or from one to its address, as `*` and `&` do.
    #[cfg(feature = "pointers")]
    Access(Box<Access>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum UnaryOperator {
    Negate,
    Complement,
    Not,
}

impl UnaryOperator {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Negate => "-",
            Self::Complement => "~",
            Self::Not => "!",
        }
    }
}

#[cfg(feature = "binary-ops")]
#[derive(Clone, Copy, PartialEq)]
pub enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    #[cfg(feature = "comparisons")]
    Compare(Comparison),
}

#[cfg(feature = "binary-ops")]
impl BinaryOperator {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::And => "&",
            Self::Or => "|",
            Self::Xor => "^",
            Self::ShiftLeft => "<<",
            Self::ShiftRight => ">>",
            #[cfg(feature = "comparisons")]
            Self::Compare(comparison) => match comparison {
                Comparison::Equal => "==",
                Comparison::NotEqual => "!=",
                Comparison::Less => "<",
                Comparison::LessOrEqual => "<=",
                Comparison::Greater => ">",
                Comparison::GreaterOrEqual => ">=",
            },
        }
    }
}

#[cfg(feature = "comparisons")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

#[cfg(feature = "comparisons")]
impl Comparison {
    pub fn holds<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Greater => left > right,
            Self::GreaterOrEqual => left >= right,
        }
    }
}

#[cfg(feature = "comparisons")]
#[derive(Clone, Copy, PartialEq)]
pub enum LogicalOperator {
    And,
    Or,
}

#[cfg(feature = "locals")]
#[derive(Clone, Copy, PartialEq)]
pub enum AssignmentOperator {
    /// `=`
    Plain,
    /// `+=` and the like.
    Compound(BinaryOperator),
    /// `++` or `--` before the target. It means the same as `+= 1` or `-= 1`.
    Prefix(BinaryOperator),
    /// `++` or `--` after the target. Its result is the target's old value.
    Postfix(BinaryOperator),
}
