//! The parts of the tree that a program has no use for while every value is an `int`.

use super::*;
use crate::lexer::Literal;
use crate::types::Type;

pub enum BeyondInt {
    /// A constant such as `1L`.
    Literal(Literal),

    /// `(ty) operand`
    Cast {
        /// As written. The type checker finds out whether it is a valid type.
        ty: Type,
        operand: Expression,
    },

    /// `&operand` or `*operand`
    #[cfg(feature = "pointers")]
    Pointer { operator: PointerOperator, operand: Expression },

    /// `left[right]`
    #[cfg(feature = "arrays")]
    Subscript {
        /// Usually the pointer, but `2[a]` means the same as `a[2]`.
        left: Expression,
        right: Expression,
    },

    /// `{ elements }`, which can stand only in an initializer.
    #[cfg(feature = "arrays")]
    List(Vec<Expression>),

    /// The bytes of one or more string literals in a row, without the zero that ends them.
    #[cfg(feature = "strings")]
    String {
        bytes: Vec<u8>,
        /// If so, it is an expression like any other, and cannot initialize an array.
        is_parenthesized: bool,
    },

    /// `sizeof operand` or `sizeof (type)`
    #[cfg(feature = "void")]
    SizeOf(Measured),

    /// `operand.name` or `operand->name`
    #[cfg(feature = "structs")]
    Member {
        operand: Expression,
        /// Whether the operand is a pointer to the structure.
        is_arrow: bool,
        /// Each structure has names of its own, so name resolution leaves this alone.
        name: Name,
    },
}

#[cfg(feature = "pointers")]
#[derive(Clone, Copy)]
pub enum PointerOperator {
    /// `&`
    AddressOf,
    /// `*`
    Dereference,
}

/// What `sizeof` is asked about.
#[cfg(feature = "void")]
pub enum Measured {
    /// Only its type matters: it is never evaluated.
    Expression(Expression),
    /// A type in parentheses.
    Type(Type),
}

impl BeyondInt {
    /// Makes an expression of it.
    pub fn at(self, position: Position) -> Expression {
        let kind = ExpressionKind::BeyondInt(Box::new(self));
        Expression { kind, position }
    }
}
