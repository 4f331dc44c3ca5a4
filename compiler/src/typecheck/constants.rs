//! Works out the constant expressions that C demands for `case` labels and static variables.

use super::*;
use crate::fold::Unknown;
use crate::ir::{BinaryOperator, Datum, Sign, UnaryOperator, evaluate};

type Result<T> = std::result::Result<T, Unknown>;

pub fn evaluate(expression: &Expression, word: usize) -> Result<Datum> {
    #[cfg(feature = "pointers")]
    if let Some((symbol, offset)) = pointers::constant_address(expression, word) {
        return Ok(match symbol {
            Some(symbol) => Datum::Address { symbol, offset },
            None => Datum::Constant(Constant::new(Scalar::word(word), offset)),
        });
    }
    number(expression, word).map(Datum::Constant)
}

/// Where C asks for an integer constant, every part must be an integer: `1.0 < 2.0` will not do.
pub fn integer(expression: &Expression, word: usize) -> Result<Constant> {
    #[cfg(feature = "doubles")]
    if !has_only_integers(expression) {
        return Err(Unknown::NotInteger);
    }
    number(expression, word)
}

/// `(int) 1.5` passes, as C wants, because the cast has made a constant of it already.
#[cfg(feature = "doubles")]
fn has_only_integers(expression: &Expression) -> bool {
    let operands: &[&Expression] = match &expression.kind {
        Kind::Convert(operand) | Kind::Unary(_, operand) | Kind::Not(operand) => &[operand],
        Kind::Binary(_, left, right)
        | Kind::Compare(_, left, right)
        | Kind::Logical(_, left, right) => &[left, right],
        Kind::Conditional { condition, then, otherwise } => &[condition, then, otherwise],
        _ => &[],
    };
    expression.ty.is_integer() && operands.iter().copied().all(has_only_integers)
}

pub fn number(expression: &Expression, word: usize) -> Result<Constant> {
    let ty = expression.ty;
    let scalar = ty.scalar(word).ok_or(Unknown::NotConstant)?;
    // An operand may be undefined, so long as `&&`, `||` or `?:` skips it.
    let operand = |operand| match number(operand, word) {
        Err(Unknown::Undefined) => Ok(None),
        result => result.map(Some),
    };
    let truth = |holds: bool| Constant::new(scalar, holds.into());

    let value = match &expression.kind {
        Kind::Constant(constant) => Some(*constant),
        Kind::Convert(value) => {
            evaluate::convert(number(value, word)?, value.ty.conversion_sign(ty), scalar)
        }
        Kind::Unary(UnaryOperator::Negate, value) if ty.is_integer() => {
            binary(BinaryOperator::Subtract, truth(false), number(value, word)?, ty)
        }
        Kind::Unary(operator, value) => Some(evaluate::unary(*operator, number(value, word)?)),
        Kind::Not(value) => Some(truth(!is_true(number(value, word)?))),
        Kind::Binary(operator, left, right) => {
            let operands = operand(left)?.zip(operand(right)?);
            operands.and_then(|(left, right)| binary(*operator, left, right, ty))
        }
        Kind::Compare(comparison, left, right) => {
            let (sign, operands) = (left.ty.sign(), operand(left)?.zip(operand(right)?));
            operands.map(|(left, right)| truth(evaluate::compare(*comparison, sign, left, right)))
        }
        Kind::Logical(operator, left, right) => {
            let (left, right) = (operand(left)?.map(is_true), operand(right)?.map(is_true));
            let deciding = *operator == LogicalOperator::Or;
            left.and_then(|left| if left == deciding { Some(left) } else { right }).map(truth)
        }
        Kind::Conditional { condition, then, otherwise } => {
            let (condition, then, otherwise) =
                (operand(condition)?, operand(then)?, operand(otherwise)?);
            condition.and_then(|value| if is_true(value) { then } else { otherwise })
        }
        _ => return Err(Unknown::NotConstant),
    };
    value.ok_or(Unknown::Undefined)
}

/// The machine wraps around, but in C a signed result that does not fit is undefined. So is
/// shifting a negative number left.
fn binary(operator: BinaryOperator, left: Constant, right: Constant, ty: Type) -> Option<Constant> {
    let result = evaluate::binary(operator, left, right)?;
    if !ty.is_integer() || ty.sign() != Sign::Signed {
        return Some(result);
    }
    let fits = evaluate::exact(operator, left, right)? == result.signed().into();
    let shifts_sign = operator == BinaryOperator::ShiftLeft && left.signed() < 0;
    (fits && !shifts_sign).then_some(result)
}

pub fn is_true(value: Constant) -> bool {
    let zero = Constant::new(value.scalar, 0);
    evaluate::compare(Comparison::NotEqual, Sign::Signed, value, zero)
}
