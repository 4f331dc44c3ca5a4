//! Parses declarations.

#![cfg(feature = "locals")]

mod functions;
mod typed;

use super::Parser;
use crate::ast::*;
use crate::lexer::Token;
use crate::source::Result;

impl From<Token> for Name {
    fn from(token: Token) -> Name {
        Name { text: token.text, position: token.position, binding: Binding::Unresolved }
    }
}

#[cfg(not(feature = "functions"))]
impl Parser {
    /// <function> ::= "int" <identifier> "(" [ "void" ] ")" <block>
    pub(super) fn function(&mut self) -> Result<Function> {
        self.expect("int")?;
        let name = self.identifier()?.text;
        self.expect("(")?;
        self.eat("void");
        self.expect(")")?;
        let body = self.block()?;
        Ok(Function { name, body, locals: 0 })
    }

    /// <declaration> ::= "int" <identifier> <initializer>
    pub(super) fn declaration(&mut self) -> Result<Declaration> {
        self.expect("int")?;
        let name = self.identifier()?.into();
        let initializer = self.initializer()?;
        Ok(Declaration::Variable(Variable { name, initializer }))
    }
}

impl Parser {
    #[cfg(not(feature = "longs"))]
    pub(super) fn at_declaration(&self) -> bool {
        #[cfg(feature = "globals")]
        if matches!(self.peek().text, "static" | "extern") {
            return true;
        }
        self.peek().text == "int"
    }

    /// <initializer> ::= [ "=" <expression> ] ";"
    #[cfg(not(feature = "arrays"))]
    fn initializer(&mut self) -> Result<Option<Expression>> {
        let value = if self.eat("=") { Some(self.expression()?) } else { None };
        self.expect(";")?;
        Ok(value)
    }

    /// <initializer> ::= [ "=" <value> ] ";"
    #[cfg(feature = "arrays")]
    fn initializer(&mut self) -> Result<Option<Expression>> {
        let value = self.eat("=").then(|| self.initial_value()).transpose()?;
        self.expect(";")?;
        Ok(value)
    }
}
