//! Parses loops and `switch`, and the statements that leave them.

#![cfg(feature = "loops")]

use super::Parser;
use crate::ast::*;
use crate::lexer::Token;
use crate::source::Result;
#[cfg(feature = "functions")]
use crate::source::error;

impl Parser {
    /// <statement> ::= <while> | <do-while> | <for>
    pub(super) fn loop_statement(&mut self) -> Result<Statement> {
        let statement = match self.advance().text {
            "while" => self.while_loop(),
            "do" => self.do_while_loop(),
            _ => self.for_loop(),
        };
        Ok(Statement::Loop(Box::new(statement?)))
    }

    /// <statement> ::= "break" ";" | "continue" ";"
    pub(super) fn break_or_continue(&mut self) -> Result<Statement> {
        let Token { text, position, .. } = self.advance();
        self.expect(";")?;
        Ok(if text == "break" { Statement::Break(position) } else { Statement::Continue(position) })
    }

    /// <while> ::= "while" <condition> <statement>
    fn while_loop(&mut self) -> Result<Loop> {
        let condition = self.condition()?;
        let body = self.statement()?;
        Ok(Loop::While { condition, body })
    }

    /// <do-while> ::= "do" <statement> "while" <condition> ";"
    fn do_while_loop(&mut self) -> Result<Loop> {
        let body = self.statement()?;
        self.expect("while")?;
        let condition = self.condition()?;
        self.expect(";")?;
        Ok(Loop::DoWhile { body, condition })
    }

    /// <for> ::= "for" "(" <for-start> [ <expression> ] ";" [ <expression> ] ")" <statement>
    fn for_loop(&mut self) -> Result<Loop> {
        self.expect("(")?;
        Ok(Loop::For {
            start: Box::new(self.for_start()?),
            condition: self.optional_expression(";")?,
            step: self.optional_expression(")")?,
            body: self.statement()?,
        })
    }

    /// <for-start> ::= <variable-declaration> | [ <expression> ] ";"
    fn for_start(&mut self) -> Result<BlockItem> {
        if !self.at_declaration() {
            return self.expression_statement().map(BlockItem::Statement);
        }
        #[cfg(feature = "functions")]
        let position = self.peek().position;
        let declaration = self.declaration()?;
        #[cfg(feature = "functions")]
        if !matches!(declaration, Declaration::Variable(_)) {
            return error(position, "a `for` loop can declare only a variable");
        }
        Ok(BlockItem::Declaration(declaration))
    }

    /// <statement> ::= "switch" <condition> <statement>
    ///               | "case" <expression> ":" <statement>
    ///               | "default" ":" <statement>
    pub(super) fn switch_statement(&mut self) -> Result<Statement> {
        let Token { text, position, .. } = self.advance();
        let statement = match text {
            "switch" => Switch::Select { value: self.condition()?, body: self.statement()? },
            "case" => {
                let value = self.nested(Self::expression)?;
                self.expect(":")?;
                let body = self.statement()?;
                Switch::Case { value, body }
            }
            _ => {
                self.expect(":")?;
                let body = self.statement()?;
                Switch::Default { position, body }
            }
        };
        Ok(Statement::Switch(Box::new(statement)))
    }
}
