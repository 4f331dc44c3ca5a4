//! Builds the tree by recursive descent: one function for each rule of the grammar.

#[cfg(feature = "binary-ops")]
mod binary;
#[cfg(feature = "locals")]
mod declarations;
#[cfg(feature = "unary-ops")]
pub mod limits;
#[cfg(feature = "loops")]
mod loops;
#[cfg(feature = "locals")]
mod statements;
#[cfg(feature = "unary-ops")]
mod unary;

use crate::ast::*;
use crate::lexer::{Token, TokenKind};
use crate::source::{Result, error};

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
    /// <program> ::= <function>
    #[cfg(not(feature = "functions"))]
    fn program(&mut self) -> Result<Program> {
        let function = self.function()?;
        match self.peek().kind {
            TokenKind::End => Ok(Program { function }),
            _ => self.expected("the end of the file"),
        }
    }

    /// <function> ::= "int" <identifier> "(" [ "void" ] ")" "{" <statement> "}"
    #[cfg(not(feature = "locals"))]
    fn function(&mut self) -> Result<Function> {
        self.expect("int")?;
        let name = self.identifier()?.text;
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
        let TokenKind::Constant(value) = self.peek().kind else {
            return self.expected("an expression");
        };
        let (kind, position) = (ExpressionKind::Constant(value), self.advance().position);
        Ok(Expression { kind, position })
    }

    fn identifier(&mut self) -> Result<Token> {
        match self.peek().kind {
            TokenKind::Identifier => Ok(self.advance()),
            _ => self.expected("an identifier"),
        }
    }

    fn peek(&self) -> Token {
        self.tokens[self.next]
    }

    /// Takes the next token, which the caller has seen not to be the end.
    fn advance(&mut self) -> Token {
        self.next += 1;
        self.tokens[self.next - 1]
    }

    /// Takes the next token if it is `text`, and says whether it was.
    fn eat(&mut self, text: &str) -> bool {
        let found = self.peek().text == text;
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    fn expected<T>(&self, wanted: &str) -> Result<T> {
        let Token { kind, text, position } = self.peek();
        match kind {
            TokenKind::End => {
                error(position, format!("expected {wanted}, saw the end of the file"))
            }
            _ => error(position, format!("expected {wanted}, saw `{text:.40}`")),
        }
    }
}
