//! Checks the arithmetic and comparison operators.

use crate::ast::{self, BinaryOperator, UnaryOperator};
use crate::ir;
use crate::source::{Position, Result, error};
use crate::typecheck::typed::{Comparison, Expression, Kind};
use crate::typecheck::{Checker, constants};
use crate::types::Type;

impl Checker {
    pub(super) fn unary(
        &mut self,
        operator: UnaryOperator,
        operand: &ast::Expression,
        position: Position,
    ) -> Result<Expression> {
        let (operation, accepts): (_, fn(Type) -> bool) = match operator {
            UnaryOperator::Not => {
                return Ok(Kind::Not(self.condition(operand)?.into()).of(Type::INT, position));
            }
            UnaryOperator::Negate => (ir::UnaryOperator::Negate, Type::is_arithmetic),
            UnaryOperator::Complement => (ir::UnaryOperator::Complement, Type::is_integer),
        };
        let operand = self.value(operand)?;
        if !accepts(operand.ty) {
            return error(
                position,
                format!("`{}` cannot be applied to `{}`", operator.symbol(), operand.ty),
            );
        }
        let operand = self.promote(operand);
        let ty = operand.ty;
        Ok(Kind::Unary(operation, operand.into()).of(ty, position))
    }

    pub(in crate::typecheck) fn binary(
        &self,
        operator: BinaryOperator,
        left: Expression,
        right: Expression,
        position: Position,
    ) -> Result<Expression> {
        match operator {
            BinaryOperator::Compare(comparison) => {
                self.comparison(comparison, left, right, position)
            }
            #[cfg(feature = "arrays")]
            _ if left.ty.pointee().or(right.ty.pointee()).is_some() => {
                self.pointer_arithmetic(operator, left, right, position)
            }
            _ => {
                let (operator, right) = self.operation(operator, left.ty, right, position)?;
                let ty = right.ty;
                Ok(Kind::Binary(operator, self.convert(left, ty).into(), right.into())
                    .of(ty, position))
            }
        }
    }

    /// Works out the type in which `left operator right` is computed, and converts `right` to it.
    pub(in crate::typecheck) fn operation(
        &self,
        operator: BinaryOperator,
        left: Type,
        right: Expression,
        position: Position,
    ) -> Result<(ir::BinaryOperator, Expression)> {
        use BinaryOperator::*;
        let integers = left.is_integer() && right.ty.is_integer();
        let ty = match operator {
            #[cfg(feature = "arrays")]
            Add | Subtract if left.pointee().is_some() && right.ty.is_integer() => {
                return Ok((in_the_ir(operator, left), self.in_bytes(right, left, position)?));
            }
            Add | Subtract | Multiply | Divide => self.arithmetic_type(left, right.ty),
            // The count has no say in the type of a shift.
            ShiftLeft | ShiftRight if integers => Some(left.promoted()),
            _ if integers => self.arithmetic_type(left, right.ty),
            _ => None,
        };
        match ty {
            Some(ty) if matches!(operator, ShiftLeft | ShiftRight) => {
                Ok((in_the_ir(operator, ty), self.shift_count(right, ty)))
            }
            Some(ty) => Ok((in_the_ir(operator, ty), self.convert(right, ty))),
            None => mismatch(operator, left, right.ty, position),
        }
    }

    /// A constant count that is out of range must stay so, though `1L << 32` is 0 as an `int`.
    fn shift_count(&self, count: Expression, ty: Type) -> Expression {
        let is_narrowed = count.ty.size(self.target) > ty.size(self.target);
        if is_narrowed
            && constants::number(&count, self.target).is_ok_and(|count| count.unsigned() >= 64)
        {
            return self.integer(-1, ty, count.position);
        }
        self.convert(count, ty)
    }

    fn comparison(
        &self,
        comparison: Comparison,
        left: Expression,
        right: Expression,
        position: Position,
    ) -> Result<Expression> {
        let ty = self.common_type(&left, &right);
        // Only two pointers of one type have an order.
        #[cfg(feature = "pointers")]
        let ty = ty.filter(|ty| {
            let is_equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual);
            is_equality || ty.is_arithmetic() || left.ty == right.ty
        });
        let Some(ty) = ty else {
            return mismatch(BinaryOperator::Compare(comparison), left.ty, right.ty, position);
        };
        let (left, right) = (self.convert(left, ty).into(), self.convert(right, ty).into());
        Ok(Kind::Compare(comparison, left, right).of(Type::INT, position))
    }
}

fn in_the_ir(operator: BinaryOperator, ty: Type) -> ir::BinaryOperator {
    match operator {
        BinaryOperator::Add => ir::BinaryOperator::Add,
        BinaryOperator::Subtract => ir::BinaryOperator::Subtract,
        BinaryOperator::Multiply => ir::BinaryOperator::Multiply,
        BinaryOperator::Divide => ir::BinaryOperator::Divide(ty.sign()),
        BinaryOperator::Remainder => ir::BinaryOperator::Remainder(ty.sign()),
        BinaryOperator::And => ir::BinaryOperator::And,
        BinaryOperator::Or => ir::BinaryOperator::Or,
        BinaryOperator::Xor => ir::BinaryOperator::Xor,
        BinaryOperator::ShiftLeft => ir::BinaryOperator::ShiftLeft,
        BinaryOperator::ShiftRight => ir::BinaryOperator::ShiftRight(ty.sign()),
        BinaryOperator::Compare(_) => unreachable!("a comparison is an instruction of its own"),
    }
}

fn mismatch<T>(operator: BinaryOperator, left: Type, right: Type, position: Position) -> Result<T> {
    error(position, format!("`{}` cannot be applied to `{left}` and `{right}`", operator.symbol()))
}
