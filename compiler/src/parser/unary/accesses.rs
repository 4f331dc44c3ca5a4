//! Parses the operators that lead to an object, or from one to its address.

#![cfg(feature = "pointers")]

use crate::ast::{Access, Expression};
use crate::lexer::Token;
use crate::parser::Parser;
use crate::source::Result;

impl Parser {
    /// <unary> ::= ( "&" | "*" ) <unary>
    pub(super) fn pointer_operation(&mut self) -> Result<Expression> {
        let Token { text, position, .. } = self.advance();
        let access = if text == "&" { Access::AddressOf } else { Access::Dereference };
        Ok(access(self.unary()?).at(position))
    }

    /// <subscript> ::= "[" <expression> "]"
    #[cfg(feature = "arrays")]
    pub(super) fn subscript(&mut self, left: Expression) -> Result<Expression> {
        let position = self.advance().position;
        let right = self.expression()?;
        self.expect("]")?;
        Ok(Access::Subscript { left, right }.at(position))
    }

    /// <member-access> ::= ( "." | "->" ) <identifier>
    #[cfg(feature = "structs")]
    pub(super) fn member(&mut self, operand: Expression) -> Result<Expression> {
        let Token { text, position, .. } = self.advance();
        let (is_arrow, name) = (text == "->", self.identifier()?.into());
        Ok(Access::Member { operand, is_arrow, name }.at(position))
    }
}
