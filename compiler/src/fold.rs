//! Works out the value of an expression that is made of `int` constants.

#![cfg(all(feature = "binary-ops", not(feature = "longs")))]

use crate::ast::*;

/// Why an expression has no value that the compiler can know.
#[derive(Debug, PartialEq)]
pub enum Unknown {
    /// Part of it is not an `int` constant.
    #[cfg(feature = "locals")]
    NotConstant,
    /// It overflows or divides by zero, so C gives it no meaning.
    Undefined,
}

pub fn evaluate(expression: &Expression) -> Result<i32, Unknown> {
    match &expression.kind {
        ExpressionKind::Constant(value) => Ok(*value),
        ExpressionKind::Unary { operator, operand } => {
            unary(*operator, evaluate(operand)?).ok_or(Unknown::Undefined)
        }
        ExpressionKind::Binary { operator, left, right } => {
            let (left, right) = (operand(left)?, operand(right)?);
            let result = left.zip(right).and_then(|(left, right)| binary(*operator, left, right));
            result.ok_or(Unknown::Undefined)
        }
        // A side that is skipped may be undefined: `0 && 1 / 0` is 0.
        #[cfg(feature = "comparisons")]
        ExpressionKind::Logical { operator, left, right } => {
            let (left, right) = (operand(left)?, operand(right)?);
            let result = left.and_then(|left| match (operator, left != 0) {
                (LogicalOperator::And, false) => Some(false),
                (LogicalOperator::Or, true) => Some(true),
                _ => right.map(|right| right != 0),
            });
            result.map(i32::from).ok_or(Unknown::Undefined)
        }
        #[cfg(feature = "conditionals")]
        ExpressionKind::Conditional { condition, then, otherwise } => {
            let (condition, then, otherwise) =
                (operand(condition)?, operand(then)?, operand(otherwise)?);
            let result = condition.and_then(|value| if value != 0 { then } else { otherwise });
            result.ok_or(Unknown::Undefined)
        }
        #[cfg(feature = "locals")]
        _ => Err(Unknown::NotConstant),
    }
}

/// An operand's value, or `None` if it is undefined. Only its operator knows whether that matters.
fn operand(expression: &Expression) -> Result<Option<i32>, Unknown> {
    match evaluate(expression) {
        Err(Unknown::Undefined) => Ok(None),
        result => result.map(Some),
    }
}

fn unary(operator: UnaryOperator, operand: i32) -> Option<i32> {
    match operator {
        UnaryOperator::Negate => operand.checked_neg(),
        UnaryOperator::Complement => Some(!operand),
        UnaryOperator::Not => Some(i32::from(operand == 0)),
    }
}

fn binary(operator: BinaryOperator, left: i32, right: i32) -> Option<i32> {
    match operator {
        BinaryOperator::Add => left.checked_add(right),
        BinaryOperator::Subtract => left.checked_sub(right),
        BinaryOperator::Multiply => left.checked_mul(right),
        BinaryOperator::Divide => left.checked_div(right),
        BinaryOperator::Remainder => left.checked_rem(right),
        BinaryOperator::And => Some(left & right),
        BinaryOperator::Or => Some(left | right),
        BinaryOperator::Xor => Some(left ^ right),
        BinaryOperator::ShiftLeft => {
            // C defines `<<` only where it multiplies a value that is not negative, and that fits.
            let is_defined = left >= 0 && (0..32).contains(&right) && left <= i32::MAX >> right;
            is_defined.then(|| left << right)
        }
        BinaryOperator::ShiftRight => left.checked_shr(right.try_into().ok()?),
        #[cfg(feature = "comparisons")]
        BinaryOperator::Compare(comparison) => Some(comparison.holds(left, right).into()),
    }
}

/// The value of an expression in a place where C demands a constant, such as `what`.
#[cfg(feature = "loops")]
pub fn constant(expression: &Expression, what: &str) -> crate::source::Result<i32> {
    let problem = match evaluate(expression) {
        Ok(value) => return Ok(value),
        Err(Unknown::NotConstant) => "must be a constant",
        Err(Unknown::Undefined) => "must not overflow or divide by zero",
    };
    crate::source::error(expression.position, format!("{what} {problem}"))
}
