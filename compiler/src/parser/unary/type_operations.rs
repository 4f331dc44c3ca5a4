//! Parses the operators that take a type.

#![cfg(feature = "longs")]

use crate::ast::{Expression, TypeOperation};
use crate::parser::Parser;
use crate::source::Result;

impl Parser {
    pub(super) fn at_type_operation(&self) -> bool {
        #[cfg(feature = "void")]
        if self.peek().text == "sizeof" {
            return true;
        }
        self.at_type_name()
    }

    /// <unary> ::= <type-name> <unary>
    pub(super) fn type_operation(&mut self) -> Result<Expression> {
        let position = self.peek().position;
        // <unary> ::= "sizeof" ( <type-name> | <unary> )
        #[cfg(feature = "void")]
        if self.eat("sizeof") {
            let operation = match self.at_type_name() {
                true => TypeOperation::SizeOfType(self.type_name()?),
                false => TypeOperation::SizeOf(self.unary()?),
            };
            return Ok(operation.at(position));
        }
        Ok(TypeOperation::Cast { ty: self.type_name()?, operand: self.unary()? }.at(position))
    }
}
