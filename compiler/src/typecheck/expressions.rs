//! Checks expressions.

mod operators;
mod written;

#[cfg(feature = "arrays")]
use super::arrays;
use super::{Checker, declarations};
use crate::ast::{self, AssignmentOperator, ExpressionKind};
use crate::source::{Position, Result, error};
use crate::typecheck::typed::{Binding, Expression, Kind};
use crate::types::{Type, TypeKind};

impl Checker {
    /// Checks an expression for its own sake, where it may name an object.
    pub(super) fn expression(&mut self, expression: &ast::Expression) -> Result<Expression> {
        let position = expression.position;
        match &expression.kind {
            ExpressionKind::Constant(value) => {
                Ok(self.integer((*value).into(), Type::INT, position))
            }
            // Name resolution does not look inside a type.
            #[cfg(feature = "arrays")]
            ExpressionKind::Variable(name) | ExpressionKind::Call { function: name, .. }
                if name.binding == Binding::Unresolved =>
            {
                error(position, "the course does not cover an array's length that has a name in it")
            }
            ExpressionKind::Variable(name) => {
                let ty = self.type_of(name.binding);
                Ok(Kind::Variable(name.binding).of(ty, position))
            }
            ExpressionKind::Unary { operator, operand } => self.unary(*operator, operand, position),
            ExpressionKind::Binary { operator, left, right } => {
                let (left, right) = (self.value(left)?, self.value(right)?);
                self.binary(*operator, left, right, position)
            }
            ExpressionKind::Logical { operator, left, right } => {
                let (left, right) = (self.condition(left)?, self.condition(right)?);
                Ok(Kind::Logical(*operator, left.into(), right.into()).of(Type::INT, position))
            }
            ExpressionKind::Assignment { operator, target, value } => {
                self.assignment(*operator, target, value, position)
            }
            ExpressionKind::Conditional { condition, then, otherwise } => {
                self.conditional(condition, then, otherwise, position)
            }
            ExpressionKind::Call { function, arguments } => self.call(function, arguments),
            ExpressionKind::Written(written) => self.written(written, position),
            ExpressionKind::TypeOperation(operation) => self.type_operation(operation, position),
            #[cfg(feature = "pointers")]
            ExpressionKind::Access(access) => self.access(access, position),
        }
    }

    /// Checks an expression whose value is used.
    pub(super) fn value(&mut self, expression: &ast::Expression) -> Result<Expression> {
        let value = self.expression(expression)?;
        #[cfg(feature = "structs")]
        self.check_has_values(value.ty, value.position)?;
        #[cfg(feature = "arrays")]
        let value = arrays::decay(value);
        Ok(value)
    }

    /// Checks an expression that is compared with zero.
    pub(super) fn condition(&mut self, expression: &ast::Expression) -> Result<Expression> {
        let value = self.value(expression)?;
        if value.ty.scalar(self.target).is_none() {
            return error(value.position, format!("`{}` is neither true nor false", value.ty));
        }
        Ok(self.promote(value))
    }

    pub(super) fn integer_value(
        &mut self,
        expression: &ast::Expression,
        what: &str,
    ) -> Result<Expression> {
        let value = self.value(expression)?;
        if !value.ty.is_integer() {
            return error(value.position, format!("{what} must be an integer, not `{}`", value.ty));
        }
        Ok(value)
    }

    fn type_of(&self, binding: Binding) -> Type {
        match binding {
            Binding::Local(number) => self.locals[number].ty,
            Binding::Symbol(index) => match self.declared[index] {
                Some((ty, _)) => ty,
                None => unreachable!("name resolution has found the declaration"),
            },
            Binding::Unresolved => unreachable!("name resolution binds every name"),
        }
    }

    fn assignment(
        &mut self,
        operator: AssignmentOperator,
        target: &ast::Expression,
        value: &ast::Expression,
        position: Position,
    ) -> Result<Expression> {
        let target = Box::new(self.expression(target)?);
        let ty = target.ty;
        if !target.is_lvalue() {
            return error(position, "only a variable or another object can be assigned to");
        }
        #[cfg(feature = "arrays")]
        if ty.is_array() || ty.size(self.target).is_none() {
            return error(position, format!("`{ty}` cannot be assigned to"));
        }
        let kind = match operator {
            AssignmentOperator::Plain => {
                Kind::Assign { target, value: self.assigned(value, ty)?.into() }
            }
            AssignmentOperator::Compound(arithmetic)
            | AssignmentOperator::Prefix(arithmetic)
            | AssignmentOperator::Postfix(arithmetic) => {
                let yields_old_value = matches!(operator, AssignmentOperator::Postfix(_));
                let value = self.value(value)?;
                let (operator, operand) = self.operation(arithmetic, ty, value, position)?;
                Kind::Update { operator, target, operand: operand.into(), yields_old_value }
            }
        };
        Ok(kind.of(ty, position))
    }

    fn conditional(
        &mut self,
        condition: &ast::Expression,
        then: &ast::Expression,
        otherwise: &ast::Expression,
        position: Position,
    ) -> Result<Expression> {
        let condition = self.condition(condition)?.into();
        let (then, otherwise) = (self.value(then)?, self.value(otherwise)?);
        let same = (then.ty == otherwise.ty).then_some(then.ty);
        let Some(ty) = self.common_type(&then, &otherwise).or(same) else {
            return error(
                position,
                format!("`?:` cannot choose between `{}` and `{}`", then.ty, otherwise.ty),
            );
        };
        let (then, otherwise) = (self.convert(then, ty).into(), self.convert(otherwise, ty).into());
        Ok(Kind::Conditional { condition, then, otherwise }.of(ty, position))
    }

    fn call(&mut self, function: &ast::Name, arguments: &[ast::Expression]) -> Result<Expression> {
        let symbol = declarations::symbol_of(function);
        let TypeKind::Function(signature) = self.type_of(function.binding).kind else {
            unreachable!("name resolution has found the function's declaration");
        };
        #[cfg(feature = "structs")]
        self.check_has_values(signature.returns, function.position)?;
        let pairs = arguments.iter().zip(&signature.parameters);
        let arguments =
            pairs.map(|(argument, &ty)| self.assigned(argument, ty)).collect::<Result<_>>()?;
        Ok(Kind::Call(symbol, arguments).of(signature.returns, function.position))
    }
}
