//! Code for expressions.

#![cfg(feature = "unary-ops")]

use super::Generator;
use crate::ast::{Expression, ExpressionKind, UnaryOperator};

impl Generator {
    pub(super) fn expression(&mut self, expression: &Expression) {
        match &expression.kind {
            ExpressionKind::Constant(value) => self.emit(format!("movl ${value}, %eax")),
            ExpressionKind::Unary { operator, operand } => {
                self.expression(operand);
                self.unary(*operator);
            }
            #[cfg(feature = "binary-ops")]
            ExpressionKind::Binary { operator, left, right } => {
                // The right operand may need every register, so the left one waits on the stack.
                self.expression(left);
                self.push();
                self.expression(right);
                self.emit("movl %eax, %ecx");
                self.pop("ax");
                self.binary(*operator);
            }
            #[cfg(feature = "comparisons")]
            ExpressionKind::Logical { operator, left, right } => {
                self.logical(*operator, left, right)
            }
            #[cfg(feature = "locals")]
            ExpressionKind::Variable(name) => {
                self.emit(format!("movl {}, %eax", self.address(name)));
            }
            #[cfg(feature = "locals")]
            ExpressionKind::Assignment { operator, target, value } => {
                self.assignment(*operator, target, value)
            }
            #[cfg(feature = "conditionals")]
            ExpressionKind::Conditional { condition, then, otherwise } => {
                let (second, end) = (self.new_label(), self.new_label());
                // Only one of the two operands may be evaluated.
                self.jump_unless(condition, &second);
                self.expression(then);
                self.jump(&end);
                self.place(&second);
                self.expression(otherwise);
                self.place(&end);
            }
            #[cfg(feature = "functions")]
            ExpressionKind::Call { function, arguments } => self.call(function, arguments),
        }
    }

    /// Applies the operator to `%eax`.
    fn unary(&mut self, operator: UnaryOperator) {
        match operator {
            UnaryOperator::Negate => self.emit("negl %eax"),
            UnaryOperator::Complement => self.emit("notl %eax"),
            UnaryOperator::Not => {
                self.emit("cmpl $0, %eax");
                self.set_if("e");
            }
        }
    }

    /// Sets `%eax` to 1 if the last comparison met the condition, and to 0 if not.
    pub(super) fn set_if(&mut self, condition: &str) {
        // `set` writes only the low byte, so the other three must be cleared.
        self.emit(format!("set{condition} %al"));
        self.emit("movzbl %al, %eax");
    }
}
