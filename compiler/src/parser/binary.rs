//! Parses the operators that stand between operands, by precedence climbing.

#![cfg(feature = "binary-ops")]

use super::Parser;
use crate::ast::*;
use crate::source::Result;

/// The kinds of operator that can follow an operand.
enum Infix {
    Binary(BinaryOperator),
    #[cfg(feature = "comparisons")]
    Logical(LogicalOperator),
    #[cfg(feature = "locals")]
    Assignment(AssignmentOperator),
    #[cfg(feature = "conditionals")]
    Conditional,
}

/// The operator that is spelt `text`, and its precedence. Higher binds tighter.
fn infix(text: &str) -> Option<(Infix, u8)> {
    use BinaryOperator::*;
    let (operator, precedence) = match text {
        "*" => (Multiply, 12),
        "/" => (Divide, 12),
        "%" => (Remainder, 12),
        "+" => (Add, 11),
        "-" => (Subtract, 11),
        "<<" => (ShiftLeft, 10),
        ">>" => (ShiftRight, 10),
        "&" => (And, 7),
        "^" => (Xor, 6),
        "|" => (Or, 5),
        #[cfg(feature = "locals")]
        "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "&=" | "|=" | "^=" | "<<=" | ">>=" => {
            // Before the `=` stands the operator to apply, if any.
            let operator = match infix(&text[..text.len() - 1]) {
                Some((Infix::Binary(operator), _)) => AssignmentOperator::Compound(operator),
                _ => AssignmentOperator::Plain,
            };
            return Some((Infix::Assignment(operator), 1));
        }
        #[cfg(feature = "conditionals")]
        "?" => return Some((Infix::Conditional, 2)),
        #[cfg(feature = "comparisons")]
        _ => return comparison_or_logical(text),
        #[cfg(not(feature = "comparisons"))]
        _ => return None,
    };
    Some((Infix::Binary(operator), precedence))
}

/// The rows of [`infix`] for the operators that give 0 or 1.
#[cfg(feature = "comparisons")]
fn comparison_or_logical(text: &str) -> Option<(Infix, u8)> {
    let compare = |comparison| Infix::Binary(BinaryOperator::Compare(comparison));
    Some(match text {
        "<" => (compare(Comparison::Less), 9),
        "<=" => (compare(Comparison::LessOrEqual), 9),
        ">" => (compare(Comparison::Greater), 9),
        ">=" => (compare(Comparison::GreaterOrEqual), 9),
        "==" => (compare(Comparison::Equal), 8),
        "!=" => (compare(Comparison::NotEqual), 8),
        "&&" => (Infix::Logical(LogicalOperator::And), 4),
        "||" => (Infix::Logical(LogicalOperator::Or), 3),
        _ => return None,
    })
}

impl Parser {
    /// <expression> ::= <unary> { <infix> <unary> }
    pub(super) fn expression(&mut self) -> Result<Expression> {
        self.climb(0)
    }

    /// Parses an expression whose operators all have at least the `minimum` precedence.
    fn climb(&mut self, minimum: u8) -> Result<Expression> {
        let mut left = self.unary()?;
        while let Some((operator, precedence)) = infix(self.peek().text)
            && precedence >= minimum
        {
            let position = self.advance().position;
            let kind = self.right_side(Box::new(left), operator, precedence)?;
            left = Expression { kind, position };
        }
        Ok(left)
    }

    /// Parses what follows an operator.
    fn right_side(
        &mut self,
        left: Box<Expression>,
        operator: Infix,
        precedence: u8,
    ) -> Result<ExpressionKind> {
        Ok(match operator {
            // The right operand takes only tighter operators, so equal ones group to the left.
            Infix::Binary(operator) => ExpressionKind::Binary {
                operator,
                left,
                right: Box::new(self.climb(precedence + 1)?),
            },
            #[cfg(feature = "comparisons")]
            Infix::Logical(operator) => ExpressionKind::Logical {
                operator,
                left,
                right: Box::new(self.climb(precedence + 1)?),
            },
            // The value may hold another assignment, so assignments group to the right.
            #[cfg(feature = "locals")]
            Infix::Assignment(operator) => ExpressionKind::Assignment {
                operator,
                target: left,
                value: Box::new(self.climb(precedence)?),
            },
            // <infix> ::= "?" <expression> ":"
            #[cfg(feature = "conditionals")]
            Infix::Conditional => {
                let then = Box::new(self.expression()?);
                self.expect(":")?;
                ExpressionKind::Conditional {
                    condition: left,
                    then,
                    otherwise: Box::new(self.climb(precedence)?),
                }
            }
        })
    }
}
