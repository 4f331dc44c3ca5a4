//! What each operation gives for constants: the same as the machine would.

mod doubles;

use super::{BinaryOperator, Comparison, Constant, Scalar, Sign, UnaryOperator};

pub fn unary(operator: UnaryOperator, value: Constant) -> Constant {
    let bits = match operator {
        #[cfg(feature = "doubles")]
        _ if value.scalar == Scalar::F64 => return Constant::from_double(-value.double()),
        UnaryOperator::Negate => value.signed().wrapping_neg(),
        UnaryOperator::Complement => !value.signed(),
    };
    Constant::new(value.scalar, bits)
}

/// `None` where the machine would trap, and for a shift by too much.
pub fn binary(operator: BinaryOperator, left: Constant, right: Constant) -> Option<Constant> {
    #[cfg(feature = "doubles")]
    if left.scalar == Scalar::F64 {
        return doubles::binary(operator, left.double(), right.double());
    }
    Some(Constant::new(left.scalar, exact(operator, left, right)? as i64))
}

/// The result of an operation on integers, before it is cut down to their type.
pub fn exact(operator: BinaryOperator, left: Constant, right: Constant) -> Option<i128> {
    let width = 8 * left.scalar.size();
    let operands = |sign| (number(left, sign), number(right, sign));
    let (first, second) = operands(Sign::Signed);
    let count = (right.unsigned() < u64::from(width)).then_some(second);
    // The one quotient that does not fit is the smallest signed number over -1.
    let division =
        |sign| Some(operands(sign)).filter(|&pair| pair.1 != 0 && pair != (-1 << (width - 1), -1));
    Some(match operator {
        BinaryOperator::Add => first + second,
        BinaryOperator::Subtract => first - second,
        BinaryOperator::Multiply => first * second,
        BinaryOperator::Divide(sign) => division(sign).map(|(left, right)| left / right)?,
        BinaryOperator::Remainder(sign) => division(sign).map(|(left, right)| left % right)?,
        BinaryOperator::And => first & second,
        BinaryOperator::Or => first | second,
        BinaryOperator::Xor => first ^ second,
        BinaryOperator::ShiftLeft => first << count?,
        BinaryOperator::ShiftRight(sign) => number(left, sign) >> count?,
        #[cfg(feature = "optimizer")]
        BinaryOperator::MultiplyHigh(sign) => {
            number(left, sign).wrapping_mul(number(right, sign)) >> width
        }
    })
}

pub fn compare(comparison: Comparison, sign: Sign, left: Constant, right: Constant) -> bool {
    #[cfg(feature = "doubles")]
    if left.scalar == Scalar::F64 {
        return comparison.holds(left.double(), right.double());
    }
    comparison.holds(number(left, sign), number(right, sign))
}

/// `None` for a value that is outside the new type's range, where C does not say it wraps.
pub fn convert(value: Constant, sign: Sign, scalar: Scalar) -> Option<Constant> {
    #[cfg(feature = "doubles")]
    if value.scalar == Scalar::F64 || scalar == Scalar::F64 {
        return doubles::convert(value, sign, scalar);
    }
    Some(Constant::new(scalar, number(value, sign) as i64))
}

/// The number that an integer's bits stand for. An `i128` holds any of them with room to spare.
pub fn number(value: Constant, sign: Sign) -> i128 {
    match sign {
        Sign::Signed => value.signed().into(),
        #[cfg(feature = "unsigned")]
        Sign::Unsigned => value.unsigned().into(),
    }
}
