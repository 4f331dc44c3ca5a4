//! The rules for pointers.

#![cfg(feature = "pointers")]

use super::{Checker, constants};
use crate::ast::{self, Access};
use crate::source::{Position, Result, error};
use crate::typecheck::typed::{Binding, Expression, Kind};
use crate::types::Type;

impl Checker {
    pub(super) fn access(&mut self, access: &Access, position: Position) -> Result<Expression> {
        match access {
            Access::AddressOf(operand) => self.address_of(operand, position),
            Access::Dereference(operand) => dereference(self.value(operand)?, position),
            #[cfg(feature = "arrays")]
            Access::Subscript { left, right } => self.subscript(left, right, position),
            #[cfg(feature = "structs")]
            Access::Member { operand, is_arrow, name } => self.member(operand, *is_arrow, name),
        }
    }

    fn address_of(&mut self, operand: &ast::Expression, position: Position) -> Result<Expression> {
        let operand = self.expression(operand)?;
        if !operand.is_lvalue() {
            return error(position, "only a variable or another object has an address");
        }
        // `&*pointer` is just `pointer`, even if that is a `void *`.
        #[cfg(feature = "void")]
        if operand.ty.is_void() && !matches!(operand.kind, Kind::Dereference(_)) {
            return error(position, "a `void` variable is no object, so it has no address");
        }
        if let Kind::Variable(Binding::Local(number)) = operand.kind {
            self.locals[number].is_addressed = true;
        }
        let ty = operand.ty.pointer_to();
        Ok(Kind::AddressOf(operand.into()).of(ty, position))
    }

    /// Whether `value` becomes the pointer type `ty` without a cast.
    pub(super) fn converts_to_pointer(&self, value: &Expression, ty: Type) -> bool {
        #[cfg(feature = "void")]
        if let (Some(from), Some(to)) = (value.ty.pointee(), ty.pointee()) {
            return from.is_void() || to.is_void();
        }
        ty.pointee().is_some() && self.is_null_constant(value)
    }

    /// At least one of the two is a pointer.
    pub(super) fn common_pointer_type(
        &self,
        left: &Expression,
        right: &Expression,
    ) -> Option<Type> {
        match (left.ty.pointee(), right.ty.pointee()) {
            (first, second) if first == second => Some(left.ty),
            (Some(_), _) if self.is_null_constant(right) => Some(left.ty),
            (_, Some(_)) if self.is_null_constant(left) => Some(right.ty),
            #[cfg(feature = "void")]
            (Some(first), Some(_)) if first.is_void() => Some(left.ty),
            #[cfg(feature = "void")]
            (Some(_), Some(second)) if second.is_void() => Some(right.ty),
            _ => None,
        }
    }

    /// A constant 0 is the null pointer of every type. No other integer is a pointer.
    fn is_null_constant(&self, value: &Expression) -> bool {
        // It may have been cast to `void *`.
        #[cfg(feature = "void")]
        let value = match &value.kind {
            Kind::Convert(operand) if value.ty.pointee().is_some_and(Type::is_void) => operand,
            _ => value,
        };
        constants::integer(value, self.target).is_ok_and(|number| number.signed() == 0)
    }
}

pub fn dereference(pointer: Expression, position: Position) -> Result<Expression> {
    match pointer.ty.pointee() {
        Some(ty) => Ok(Kind::Dereference(pointer.into()).of(ty, position)),
        None => error(position, format!("`{}` is not a pointer", pointer.ty)),
    }
}
