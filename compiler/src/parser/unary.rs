//! Parses an operand, with the operators that bind to it alone.

#![cfg(feature = "unary-ops")]

mod accesses;
mod type_operations;
mod written;

use super::Parser;
use crate::ast::*;
use crate::lexer::{Token, TokenKind};
use crate::source::Result;
#[cfg(not(feature = "longs"))]
use crate::source::error;

impl Parser {
    /// <expression> ::= <unary>
    #[cfg(not(feature = "binary-ops"))]
    pub(super) fn expression(&mut self) -> Result<Expression> {
        self.unary()
    }

    /// <unary> ::= ( "-" | "~" | "!" ) <unary> | <operand>
    pub(super) fn unary(&mut self) -> Result<Expression> {
        // Every operand passes through here, so this is where nesting is limited.
        self.deepen()?;
        let operator = match self.peek().text {
            "-" => UnaryOperator::Negate,
            "~" => UnaryOperator::Complement,
            "!" => UnaryOperator::Not,
            #[cfg(feature = "locals")]
            "++" | "--" => return self.prefix_increment(),
            #[cfg(feature = "longs")]
            _ if self.at_type_operation() => return self.type_operation(),
            #[cfg(feature = "pointers")]
            "&" | "*" => return self.pointer_operation(),
            _ => return self.operand(),
        };
        let position = self.advance().position;
        let operand = Box::new(self.unary()?);
        let kind = ExpressionKind::Unary { operator, operand };
        Ok(Expression { kind, position })
    }

    /// <operand> ::= <primary>
    #[cfg(not(feature = "locals"))]
    fn operand(&mut self) -> Result<Expression> {
        self.primary()
    }

    /// <primary> ::= <constant> | "(" <expression> ")"
    fn primary(&mut self) -> Result<Expression> {
        if self.eat("(") {
            let inner = self.expression()?;
            self.expect(")")?;
            return Ok(inner);
        }
        let token = self.peek();
        let kind = match token.kind {
            TokenKind::Constant => constant_node(token)?,
            // <primary> ::= <identifier>
            #[cfg(feature = "locals")]
            TokenKind::Identifier => ExpressionKind::Variable(token.into()),
            // <primary> ::= <string> { <string> }
            #[cfg(feature = "strings")]
            TokenKind::String => return Ok(self.string()),
            _ => return self.expected("an expression"),
        };
        let position = self.advance().position;
        Ok(Expression { kind, position })
    }
}

#[cfg(not(feature = "longs"))]
fn constant_node(Token { text, position, .. }: Token) -> Result<ExpressionKind> {
    crate::lexer::constant(text).map(ExpressionKind::Constant).or_else(|why| error(position, why))
}

#[cfg(feature = "longs")]
use written::constant_node;

#[cfg(feature = "locals")]
impl Parser {
    /// <operand> ::= <primary> { <postfix> }
    fn operand(&mut self) -> Result<Expression> {
        let mut operand = self.primary()?;
        loop {
            operand = match self.peek().text {
                // <postfix> ::= "++" | "--"
                "++" | "--" => increment(self.advance(), AssignmentOperator::Postfix, operand),
                // <postfix> ::= <arguments>
                #[cfg(feature = "functions")]
                "(" => self.call(operand)?,
                // <postfix> ::= <subscript>
                #[cfg(feature = "arrays")]
                "[" => self.subscript(operand)?,
                // <postfix> ::= <member-access>
                #[cfg(feature = "structs")]
                "." | "->" => self.member(operand)?,
                _ => return Ok(operand),
            };
            self.deepen()?;
        }
    }

    /// <unary> ::= ( "++" | "--" ) <unary>
    fn prefix_increment(&mut self) -> Result<Expression> {
        let token = self.advance();
        Ok(increment(token, AssignmentOperator::Prefix, self.unary()?))
    }
}

/// `++` and `--` are assignments that add or subtract 1.
#[cfg(feature = "locals")]
fn increment(
    token: Token,
    side: fn(BinaryOperator) -> AssignmentOperator,
    target: Expression,
) -> Expression {
    let position = token.position;
    let operator = match token.text {
        "++" => side(BinaryOperator::Add),
        _ => side(BinaryOperator::Subtract),
    };
    let kind = ExpressionKind::Constant(1);
    let (target, value) = (Box::new(target), Box::new(Expression { kind, position }));
    let kind = ExpressionKind::Assignment { operator, target, value };
    Expression { kind, position }
}
