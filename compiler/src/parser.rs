//! Builds the tree by recursive descent: one function for each rule of the grammar.

mod binary;
mod declarations;
pub mod limits;
mod loops;
mod statements;
mod unary;

use crate::ast::*;
use crate::lexer::{Token, TokenKind};
use crate::source::{Result, error};

/// <program> ::= <function>
#[cfg(not(feature = "functions"))]
pub fn parse(tokens: Vec<Token>) -> Result<Program> {
    let mut parser = Parser { tokens, ..Parser::default() };
    let function = parser.function()?;
    parser.take(TokenKind::End, "the end of the file").and(Ok(Program { function }))
}

#[cfg(feature = "functions")]
pub fn parse(tokens: Vec<Token>) -> Result<Program> {
    Parser { tokens, ..Parser::default() }.program()
}

#[derive(Default)]
struct Parser {
    tokens: Vec<Token>,
    next: usize,
    /// How deep the tree may have grown at this point; see [`limits`].
    #[cfg(feature = "unary-ops")]
    depth: usize,
    /// How many names the current function or structure has declared.
    #[cfg(feature = "longs")]
    names: usize,
}

impl Parser {
    /// <function> ::= "int" <identifier> "(" [ "void" ] ")" "{" <statement> "}"
    #[cfg(not(feature = "locals"))]
    fn function(&mut self) -> Result<Function> {
        self.expect("int")?;
        let name = self.take(TokenKind::Identifier, "an identifier")?.text;
        self.expect("(")?;
        self.eat("void");
        self.expect(")")?;
        self.expect("{")?;
        let body = self.return_statement()?;
        self.expect("}")?;
        Ok(Function { name, body })
    }

    /// <statement> ::= "return" <expression> ";"
    fn return_statement(&mut self) -> Result<Statement> {
        // <statement> ::= "return" ";"
        #[cfg(feature = "void")]
        if self.tokens[self.next + 1].text == ";" {
            self.advance();
            return Ok(Statement::ReturnNothing(self.advance().position));
        }
        self.expect("return")?;
        let value = self.expression()?;
        self.expect(";")?;
        Ok(Statement::Return(value))
    }

    /// <expression> ::= <constant>
    #[cfg(not(feature = "unary-ops"))]
    fn expression(&mut self) -> Result<Expression> {
        let Token { text, position, .. } = self.take(TokenKind::Constant, "an expression")?;
        crate::lexer::constant(text).map(Expression::Constant).or_else(|why| error(position, why))
    }

    /// Takes the next token, which must be of this kind.
    fn take(&mut self, kind: TokenKind, wanted: &str) -> Result<Token> {
        let token = self.tokens[self.next];
        self.next += usize::from(token.kind == kind);
        if token.kind == kind { Ok(token) } else { self.expected(wanted) }
    }

    #[cfg(feature = "locals")]
    fn identifier(&mut self) -> Result<Token> {
        self.take(TokenKind::Identifier, "an identifier")
    }

    #[cfg(feature = "unary-ops")]
    fn peek(&self) -> Token {
        self.tokens[self.next]
    }

    /// Takes the next token, which the caller has seen not to be the end.
    #[cfg(feature = "unary-ops")]
    fn advance(&mut self) -> Token {
        self.next += 1;
        self.tokens[self.next - 1]
    }

    /// Takes the next token if it is `text`, and says whether it was.
    fn eat(&mut self, text: &str) -> bool {
        let found = self.tokens[self.next].text == text;
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    fn expected<T>(&self, wanted: &str) -> Result<T> {
        let Token { text, position, .. } = self.tokens[self.next];
        let seen = if text.is_empty() { "the end of the file" } else { &format!("`{text:.40}`") };
        error(position, format!("expected {wanted}, saw {seen}"))
    }
}
