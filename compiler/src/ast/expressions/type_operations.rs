//! The operators that take a type.

#![cfg(feature = "longs")]

use super::{Expression, ExpressionKind};
use crate::ast::TypeName;
use crate::source::Position;

pub enum TypeOperation {
    /// `(ty) operand`
    Cast { ty: TypeName, operand: Expression },

    /// `sizeof (type)`
    #[cfg(feature = "void")]
    SizeOfType(TypeName),

    /// `sizeof operand`. Only the operand's type matters: it is never evaluated.
    #[cfg(feature = "void")]
    SizeOf(Expression),
}

impl TypeOperation {
    /// Makes an expression of it.
    pub fn at(self, position: Position) -> Expression {
        Expression { kind: ExpressionKind::TypeOperation(self.into()), position }
    }
}
