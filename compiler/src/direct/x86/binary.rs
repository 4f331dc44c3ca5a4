//! Code for binary operators, and the stack on which their operands wait.

#![cfg(feature = "binary-ops")]

use super::Generator;
use crate::ast::*;

impl Generator {
    /// Computes `%eax = %eax operator %ecx`.
    pub(super) fn binary(&mut self, operator: BinaryOperator) {
        match operator {
            BinaryOperator::Add => self.emit("addl %ecx, %eax"),
            BinaryOperator::Subtract => self.emit("subl %ecx, %eax"),
            BinaryOperator::Multiply => self.emit("imull %ecx, %eax"),
            BinaryOperator::Divide => self.divide(),
            BinaryOperator::Remainder => {
                self.divide();
                self.emit("movl %edx, %eax");
            }
            BinaryOperator::And => self.emit("andl %ecx, %eax"),
            BinaryOperator::Or => self.emit("orl %ecx, %eax"),
            BinaryOperator::Xor => self.emit("xorl %ecx, %eax"),
            // A shift's count can be in no register but %cl.
            BinaryOperator::ShiftLeft => self.emit("sall %cl, %eax"),
            BinaryOperator::ShiftRight => self.emit("sarl %cl, %eax"),
            #[cfg(feature = "comparisons")]
            BinaryOperator::Compare(comparison) => {
                // AT&T syntax has the operands backwards: this compares %eax with %ecx.
                self.emit("cmpl %ecx, %eax");
                self.set_if(match comparison {
                    Comparison::Equal => "e",
                    Comparison::NotEqual => "ne",
                    Comparison::Less => "l",
                    Comparison::LessOrEqual => "le",
                    Comparison::Greater => "g",
                    Comparison::GreaterOrEqual => "ge",
                });
            }
        }
    }

    /// Leaves the quotient in `%eax` and the remainder in `%edx`.
    fn divide(&mut self) {
        // idiv divides edx:eax, so edx must hold eax's sign first.
        self.emit("cltd");
        self.emit("idivl %ecx");
    }

    /// Pushes `%eax`. The stack moves only by whole words.
    pub(super) fn push(&mut self) {
        self.emit(format!("push {}", self.whole("ax")));
        #[cfg(feature = "functions")]
        self.stack_grew(self.target.word);
    }

    pub(super) fn pop(&mut self, register: &str) {
        self.emit(format!("pop {}", self.whole(register)));
        #[cfg(feature = "functions")]
        self.stack_shrank(self.target.word);
    }
}
