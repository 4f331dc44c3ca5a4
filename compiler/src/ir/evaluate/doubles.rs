//! Operations on constant doubles. Rust's `f64` rounds as SSE does.

#![cfg(feature = "doubles")]

use super::number;
use crate::ir::{BinaryOperator, Constant, Scalar, Sign};

pub fn binary(operator: BinaryOperator, left: f64, right: f64) -> Option<Constant> {
    Some(Constant::from_double(match operator {
        BinaryOperator::Add => left + right,
        BinaryOperator::Subtract => left - right,
        BinaryOperator::Multiply => left * right,
        BinaryOperator::Divide(_) => left / right,
        _ => return None,
    }))
}

pub fn convert(value: Constant, sign: Sign, scalar: Scalar) -> Option<Constant> {
    if value.scalar == scalar {
        return Some(value);
    }
    if scalar == Scalar::F64 {
        return Some(Constant::from_double(number(value, sign) as f64));
    }
    // The fraction is dropped, and what is left must fit.
    let whole = value.double() as i128;
    let result = Constant::new(scalar, whole as i64);
    (number(result, sign) == whole && !value.double().is_nan()).then_some(result)
}
