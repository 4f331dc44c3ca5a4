//! Parses the values that are written out in the program.

#![cfg(feature = "longs")]

use crate::ast::*;
use crate::lexer::{self, Literal, Token};
use crate::source::{Result, error};

pub fn constant_node(Token { text, position, .. }: Token) -> Result<ExpressionKind> {
    Ok(match lexer::constant(text).or_else(|why| error(position, why))? {
        Literal::Int(value) => ExpressionKind::Constant(value),
        literal => ExpressionKind::Written(Written::Literal(literal).into()),
    })
}

#[cfg(feature = "arrays")]
impl super::Parser {
    /// <value> ::= <expression> | "{" <value> { "," <value> } [ "," ] "}"
    pub(in crate::parser) fn initial_value(&mut self) -> Result<Expression> {
        let position = self.peek().position;
        if !self.eat("{") {
            return self.expression();
        }
        let mut elements = vec![self.nested(Self::initial_value)?];
        while self.eat(",") && self.peek().text != "}" {
            elements.push(self.nested(Self::initial_value)?);
        }
        self.expect("}")?;
        Ok(Written::List(elements).at(position))
    }

    /// <primary> ::= <string> { <string> }
    #[cfg(feature = "strings")]
    pub(super) fn string(&mut self) -> Expression {
        let position = self.peek().position;
        let is_parenthesized = self.tokens[self.next - 1].text == "(";
        let mut bytes = Vec::new();
        while self.peek().kind == lexer::TokenKind::String {
            let contents = lexer::quoted::contents(self.advance().text);
            bytes.extend(contents.expect("the lexer has read it once").0);
        }
        Written::String { bytes, is_parenthesized }.at(position)
    }
}
