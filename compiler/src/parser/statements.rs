//! Parses statements and blocks.

#![cfg(feature = "locals")]

use super::Parser;
use crate::ast::{Block, BlockItem, Expression, Statement};
use crate::lexer::TokenKind;
use crate::source::Result;

impl Parser {
    /// <block> ::= "{" { <block-item> } "}"
    pub(super) fn block(&mut self) -> Result<Block> {
        self.expect("{")?;
        let mut items = Vec::new();
        while self.peek().text != "}" && self.peek().kind != TokenKind::End {
            items.push(self.block_item()?);
        }
        self.expect("}")?;
        Ok(items)
    }

    /// <block-item> ::= <declaration> | <statement>
    fn block_item(&mut self) -> Result<BlockItem> {
        if self.at_declaration() {
            self.nested(Self::declaration).map(BlockItem::Declaration)
        } else {
            self.statement().map(BlockItem::Statement)
        }
    }

    /// The first token says which kind of statement this is.
    pub(super) fn statement(&mut self) -> Result<Statement> {
        self.nested(|parser| match parser.peek().text {
            "return" => parser.return_statement(),
            #[cfg(feature = "conditionals")]
            "if" => parser.if_statement(),
            #[cfg(feature = "conditionals")]
            "goto" => parser.goto_statement(),
            #[cfg(feature = "conditionals")]
            _ if parser.at_label() => parser.labeled_statement(),
            // <statement> ::= <block>
            #[cfg(feature = "blocks")]
            "{" => parser.block().map(Statement::Block),
            #[cfg(feature = "loops")]
            "while" | "do" | "for" => parser.loop_statement(),
            #[cfg(feature = "loops")]
            "break" | "continue" => parser.break_or_continue(),
            #[cfg(feature = "loops")]
            "switch" | "case" | "default" => parser.switch_statement(),
            _ => parser.expression_statement(),
        })
    }

    /// <statement> ::= [ <expression> ] ";"
    pub(super) fn expression_statement(&mut self) -> Result<Statement> {
        self.optional_expression(";").map(Statement::Expression)
    }

    /// [ <expression> ] `end`
    pub(super) fn optional_expression(&mut self, end: &str) -> Result<Option<Expression>> {
        if self.eat(end) {
            return Ok(None);
        }
        let expression = self.expression()?;
        self.expect(end)?;
        Ok(Some(expression))
    }
}

#[cfg(feature = "conditionals")]
impl Parser {
    /// <statement> ::= "if" <condition> <statement> [ "else" <statement> ]
    fn if_statement(&mut self) -> Result<Statement> {
        self.expect("if")?;
        let condition = self.condition()?;
        let then = Box::new(self.statement()?);
        // The innermost `if` looks for an `else` first, so that is the one it belongs to.
        let otherwise = if self.eat("else") { Some(Box::new(self.statement()?)) } else { None };
        Ok(Statement::If { condition, then, otherwise })
    }

    /// <condition> ::= "(" <expression> ")"
    pub(super) fn condition(&mut self) -> Result<Expression> {
        self.expect("(")?;
        let condition = self.nested(Self::expression)?;
        self.expect(")")?;
        Ok(condition)
    }

    /// <statement> ::= "goto" <identifier> ";"
    fn goto_statement(&mut self) -> Result<Statement> {
        self.expect("goto")?;
        let label = self.identifier()?.into();
        self.expect(";")?;
        Ok(Statement::Goto(label))
    }

    /// It takes two tokens to tell `a: ...` from `a = ...`.
    fn at_label(&self) -> bool {
        self.peek().kind == TokenKind::Identifier && self.tokens[self.next + 1].text == ":"
    }

    /// <statement> ::= <identifier> ":" <statement>
    fn labeled_statement(&mut self) -> Result<Statement> {
        let label = self.identifier()?.into();
        self.expect(":")?;
        let body = Box::new(self.statement()?);
        Ok(Statement::Labeled { label, body })
    }
}
