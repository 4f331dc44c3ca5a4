//! The rules for turning one type into another.

use super::Checker;
use crate::ast;
use crate::ir::{self, Sign};
use crate::source::{Position, Result, error};
use crate::typecheck::typed::{Expression, Kind};
use crate::types::{Type, TypeKind};

impl Checker {
    /// Makes a conversion that is known to be allowed.
    pub(super) fn convert(&self, value: Expression, ty: Type) -> Expression {
        let position = value.position;
        if value.ty == ty {
            return value;
        }
        // No code is needed to convert a constant.
        if let Kind::Constant(constant) = value.kind
            && let Some(scalar) = ty.scalar(self.target)
            && let Some(converted) =
                ir::evaluate::convert(constant, value.ty.conversion_sign(ty), scalar)
        {
            return Kind::Constant(converted).of(ty, position);
        }
        Kind::Convert(value.into()).of(ty, position)
    }

    pub(super) fn promote(&self, value: Expression) -> Expression {
        let ty = value.ty.promoted();
        self.convert(value, ty)
    }

    /// Checks a value that is assigned, passed or returned as `ty`.
    pub(super) fn assigned(&mut self, value: &ast::Expression, ty: Type) -> Result<Expression> {
        let value = self.value(value)?;
        let is_allowed = value.ty == ty || value.ty.is_arithmetic() && ty.is_arithmetic();
        #[cfg(feature = "pointers")]
        let is_allowed = is_allowed || self.converts_to_pointer(&value, ty);
        if !is_allowed {
            return error(
                value.position,
                format!("`{}` cannot be used where `{ty}` is needed", value.ty),
            );
        }
        Ok(self.convert(value, ty))
    }

    pub(super) fn cast(
        &self,
        value: Expression,
        ty: Type,
        position: Position,
    ) -> Result<Expression> {
        let is_allowed = value.ty.is_arithmetic() && ty.is_arithmetic();
        #[cfg(feature = "pointers")]
        let is_allowed =
            is_allowed || [value.ty, ty].iter().all(|ty| ty.is_integer() || ty.pointee().is_some());
        #[cfg(feature = "void")]
        let is_allowed = is_allowed || ty.is_void();
        if !is_allowed {
            return error(position, format!("`{}` cannot be cast to `{ty}`", value.ty));
        }
        // Any other cast stays in the tree, even one to the same type: it cannot be assigned to.
        Ok(match value.kind {
            Kind::Constant(_) if ty.is_integer() => self.convert(value, ty),
            _ => Kind::Convert(value.into()).of(ty, position),
        })
    }

    /// The type in which two values can be compared, or chosen between.
    pub(super) fn common_type(&self, left: &Expression, right: &Expression) -> Option<Type> {
        #[cfg(feature = "pointers")]
        if left.ty.pointee().or(right.ty.pointee()).is_some() {
            return self.common_pointer_type(left, right);
        }
        self.arithmetic_type(left.ty, right.ty)
    }

    /// The usual arithmetic conversions. `None` unless both types are arithmetic.
    pub(super) fn arithmetic_type(&self, left: Type, right: Type) -> Option<Type> {
        let (left, right) = (left.promoted(), right.promoted());
        match (left.kind, right.kind) {
            (TypeKind::Integer(first, _), TypeKind::Integer(second, _)) => {
                let rank = first.max(second);
                // The result is signed if that type can hold every value of both operands.
                let signed = Type::integer(rank, Sign::Signed);
                let fits = |ty: &Type| {
                    ty.sign() == Sign::Signed || ty.size(self.target) < signed.size(self.target)
                };
                let misfit = [left, right].into_iter().find(|ty| !fits(ty));
                Some(misfit.map_or(signed, |ty| Type::integer(rank, ty.sign())))
            }
            #[cfg(feature = "doubles")]
            _ if left.is_arithmetic() && right.is_arithmetic() => Some(Type::DOUBLE),
            _ => None,
        }
    }
}
