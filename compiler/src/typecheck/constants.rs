//! Works out constant expressions, wherever C demands one.
//!
//! What each operation gives is in [`crate::ir::evaluate`], which the optimiser shares. This adds
//! C's rules about what is constant, and what is undefined.

mod addresses;

#[cfg(feature = "pointers")]
use crate::ir::Scalar;
use crate::ir::{BinaryOperator, Constant, Datum, Sign, UnaryOperator, evaluate};
use crate::source::Position;
use crate::target::Target;
use crate::typecheck::typed::{Comparison, Expression, Kind, LogicalOperator};
use crate::types::Type;
use crate::{ast, source};

/// Why an expression has no value that the compiler can know.
pub enum Unknown {
    /// Part of it is a variable, a call or an assignment.
    NotConstant,
    /// Part of it has another type, in a place where C allows only integers.
    #[cfg(feature = "doubles")]
    NotInteger,
    /// It overflows or divides by zero, so C gives it no meaning.
    Undefined,
}

impl Unknown {
    /// The error for a place that demands a constant, such as `what`.
    pub fn error<T>(self, position: Position, what: &str) -> source::Result<T> {
        let problem = match self {
            Unknown::NotConstant => "must be a constant",
            #[cfg(feature = "doubles")]
            Unknown::NotInteger => "must be made of integer constants",
            Unknown::Undefined => "must not overflow or divide by zero",
        };
        source::error(position, format!("{what} {problem}"))
    }
}

type Result<T> = std::result::Result<T, Unknown>;

pub fn evaluate(expression: &Expression, target: &Target) -> Result<Datum> {
    #[cfg(feature = "pointers")]
    if let Some((symbol, offset)) = addresses::constant_address(expression, target) {
        return Ok(match symbol {
            Some(symbol) => Datum::Address { symbol, offset },
            None => Datum::Constant(Constant::new(Scalar::word(target.word), offset)),
        });
    }
    number(expression, target).map(Datum::Constant)
}

/// Where C asks for an integer constant, every part must be an integer: `1.0 < 2.0` will not do.
pub fn integer(expression: &Expression, target: &Target) -> Result<Constant> {
    #[cfg(feature = "doubles")]
    if !has_only_integers(expression) {
        return Err(Unknown::NotInteger);
    }
    number(expression, target)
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

pub fn number(expression: &Expression, target: &Target) -> Result<Constant> {
    let ty = expression.ty;
    let scalar = ty.scalar(target).ok_or(Unknown::NotConstant)?;
    // An operand may be undefined, so long as `&&`, `||` or `?:` skips it.
    let operand = |operand| match number(operand, target) {
        Err(Unknown::Undefined) => Ok(None),
        result => result.map(Some),
    };
    let truth = |holds: bool| Constant::new(scalar, holds.into());

    let value = match &expression.kind {
        Kind::Constant(constant) => Some(*constant),
        Kind::Convert(value) => {
            evaluate::convert(number(value, target)?, value.ty.conversion_sign(ty), scalar)
        }
        Kind::Unary(UnaryOperator::Negate, value) if ty.is_integer() => {
            binary(BinaryOperator::Subtract, truth(false), number(value, target)?, ty)
        }
        Kind::Unary(operator, value) => Some(evaluate::unary(*operator, number(value, target)?)),
        Kind::Not(value) => Some(truth(!is_true(number(value, target)?))),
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

/// Whether it has nothing in it but `int` constants, and operators on them.
pub fn has_only_ints(expression: &ast::Expression) -> bool {
    use ast::ExpressionKind::{Binary, Conditional, Constant, Logical, Unary};
    match &expression.kind {
        Constant(_) => true,
        #[cfg(feature = "strings")]
        ast::ExpressionKind::Written(written) => {
            matches!(**written, ast::Written::Literal(crate::lexer::Literal::Character(_)))
        }
        Unary { operand, .. } => has_only_ints(operand),
        Binary { left, right, .. } | Logical { left, right, .. } => {
            has_only_ints(right) && has_only_ints(left)
        }
        Conditional { condition, then, otherwise } => {
            [condition, then, otherwise].into_iter().all(|operand| has_only_ints(operand))
        }
        _ => false,
    }
}
