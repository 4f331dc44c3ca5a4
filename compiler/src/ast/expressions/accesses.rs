//! The operators that lead to an object, or from one to its address.

#![cfg(feature = "pointers")]

use super::{Expression, ExpressionKind};
use crate::source::Position;

pub enum Access {
    /// `&operand`
    AddressOf(Expression),

    /// `*operand`
    Dereference(Expression),

    /// `left[right]`
    #[cfg(feature = "arrays")]
    Subscript {
        /// Usually the pointer, but `2[a]` means the same as `a[2]`.
        left: Expression,
        right: Expression,
    },

    /// `operand.name` or `operand->name`
    #[cfg(feature = "structs")]
    Member {
        operand: Expression,
        /// Whether the operand is a pointer to the structure.
        is_arrow: bool,
        /// Each structure has names of its own, so name resolution leaves this alone.
        name: crate::ast::Name,
    },
}

impl Access {
    /// Makes an expression of it.
    pub fn at(self, position: Position) -> Expression {
        Expression { kind: ExpressionKind::Access(self.into()), position }
    }
}
