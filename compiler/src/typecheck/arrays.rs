//! The rules for arrays, and for arithmetic on pointers.

#![cfg(feature = "arrays")]

mod initializers;
mod strings;

use super::{Checker, constants, pointers};
use crate::ast::{self, BinaryOperator};
use crate::ir;
use crate::source::{Position, Result, error};
use crate::typecheck::typed::{Expression, Kind};
use crate::types::Type;

/// An array that is used as a value becomes the address of its first element.
pub fn decay(value: Expression) -> Expression {
    let (ty, position) = (value.ty.decayed(), value.position);
    if value.ty.is_array() { Kind::AddressOf(value.into()).of(ty, position) } else { value }
}

impl Checker {
    /// The type that is written `element [length]`.
    pub(super) fn array_type(
        &mut self,
        element: &ast::TypeName,
        length: &ast::Expression,
    ) -> Result<Type> {
        let (what, position) = ("an array's length", length.position);
        let length = self.integer_value(length, what)?;
        let constant = constants::integer(&length, self.target)
            .or_else(|unknown| unknown.error(position, what))?;
        let array = match ir::evaluate::number(constant, length.ty.sign()) {
            ..0 => return error(position, "an array's length cannot be negative"),
            0 => return error(position, "an array must have at least one element"),
            length => self.written_type(element)?.array_of(length as u64),
        };
        // The distance between its two ends must fit a `long`.
        if self.size(array, position)? >> (8 * self.target.word - 1) != 0 {
            return error(position, format!("`{array}` is too large for this target"));
        }
        Ok(array)
    }

    /// `a[i]` means `*(a + i)`.
    pub(super) fn subscript(
        &mut self,
        left: &ast::Expression,
        right: &ast::Expression,
        position: Position,
    ) -> Result<Expression> {
        let (left, right) = (self.value(left)?, self.value(right)?);
        let indexes = |pointer: &Expression, index: &Expression| {
            pointer.ty.pointee().is_some() && index.ty.is_integer()
        };
        if !indexes(&left, &right) && !indexes(&right, &left) {
            let message = format!(
                "`[]` needs a pointer and an integer, not `{}` and `{}`",
                left.ty, right.ty
            );
            return error(position, message);
        }
        pointers::dereference(self.binary(BinaryOperator::Add, left, right, position)?, position)
    }

    /// At least one of the operands is a pointer.
    pub(super) fn pointer_arithmetic(
        &self,
        operator: BinaryOperator,
        left: Expression,
        right: Expression,
        position: Position,
    ) -> Result<Expression> {
        let ty = left.ty;
        match operator {
            BinaryOperator::Add if ty.is_integer() => {
                self.pointer_arithmetic(operator, right, left, position)
            }
            // The difference of two pointers counts elements, not bytes.
            BinaryOperator::Subtract if ty == right.ty => {
                let size = self.element_size(ty, position)?;
                let size = self.integer(size, Type::LONG, position);
                let bytes = Kind::Binary(ir::BinaryOperator::Subtract, left.into(), right.into());
                self.binary(BinaryOperator::Divide, bytes.of(Type::LONG, position), size, position)
            }
            _ => {
                let (operator, bytes) = self.operation(operator, ty, right, position)?;
                Ok(Kind::Binary(operator, left.into(), bytes.into()).of(ty, position))
            }
        }
    }

    /// The distance that `count` elements take up, for a pointer of this type.
    pub(super) fn in_bytes(
        &self,
        count: Expression,
        pointer: Type,
        position: Position,
    ) -> Result<Expression> {
        let size = self.element_size(pointer, position)?;
        let count = self.convert(count, Type::LONG);
        match count.kind {
            _ if size == 1 => Ok(count),
            Kind::Constant(count) => {
                Ok(self.integer(count.signed().wrapping_mul(size), Type::LONG, position))
            }
            _ => self.binary(
                BinaryOperator::Multiply,
                count,
                self.integer(size, Type::LONG, position),
                position,
            ),
        }
    }

    fn element_size(&self, pointer: Type, position: Position) -> Result<i64> {
        let element = pointer.pointee().expect("the caller has checked that it is a pointer");
        Ok(self.size(element, position)?.cast_signed())
    }
}
