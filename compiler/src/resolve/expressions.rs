//! Resolves expressions.

mod operands;

use super::Resolver;
use crate::ast::{Expression, ExpressionKind};
use crate::source::Result;
#[cfg(not(feature = "longs"))]
use crate::source::error;

impl Resolver {
    pub(super) fn expression(&mut self, expression: &mut Expression) -> Result<()> {
        match &mut expression.kind {
            ExpressionKind::Constant(_) => Ok(()),
            ExpressionKind::Unary { operand, .. } => self.expression(operand),
            ExpressionKind::Binary { left, right, .. }
            | ExpressionKind::Logical { left, right, .. } => {
                self.expression(left)?;
                self.expression(right)
            }
            ExpressionKind::Variable(name) => {
                self.look_up(name)?;
                #[cfg(feature = "functions")]
                self.check_is_variable(name)?;
                Ok(())
            }
            ExpressionKind::Assignment { target, value, .. } => {
                #[cfg(not(feature = "longs"))]
                if !matches!(target.kind, ExpressionKind::Variable(_)) {
                    return error(expression.position, "only a variable can be assigned to");
                }
                self.expression(target)?;
                self.expression(value)
            }
            #[cfg(feature = "conditionals")]
            ExpressionKind::Conditional { condition, then, otherwise } => {
                self.expression(condition)?;
                self.expression(then)?;
                self.expression(otherwise)
            }
            #[cfg(feature = "functions")]
            ExpressionKind::Call { function, arguments } => {
                self.look_up(function)?;
                self.check_call(function, arguments.len())?;
                arguments.iter_mut().try_for_each(|argument| self.expression(argument))
            }
            #[cfg(feature = "longs")]
            ExpressionKind::Written(written) => self.written(written),
            #[cfg(feature = "longs")]
            ExpressionKind::TypeOperation(operation) => self.type_operation(operation),
            #[cfg(feature = "pointers")]
            ExpressionKind::Access(access) => self.access(access),
        }
    }

    pub(super) fn optional_expression(
        &mut self,
        expression: &mut Option<Expression>,
    ) -> Result<()> {
        match expression {
            Some(expression) => self.expression(expression),
            None => Ok(()),
        }
    }
}
