//! Values that are written out in the program.

#![cfg(feature = "longs")]

use super::{Expression, ExpressionKind};
use crate::lexer::Literal;
use crate::source::Position;

pub enum Written {
    /// A constant such as `1L`.
    Literal(Literal),

    /// `{ elements }`, which can stand only in an initializer.
    #[cfg(feature = "arrays")]
    List(Vec<Expression>),

    /// One or more string literals in a row.
    #[cfg(feature = "strings")]
    String {
        /// Without the zero that ends them.
        bytes: Vec<u8>,
        /// If so, it is an expression like any other, and cannot initialize an array.
        is_parenthesized: bool,
    },
}

impl Written {
    /// Makes an expression of it.
    pub fn at(self, position: Position) -> Expression {
        Expression { kind: ExpressionKind::Written(self.into()), position }
    }
}
