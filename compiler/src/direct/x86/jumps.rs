//! Labels, jumps, and the operators that skip an operand.

#![cfg(feature = "comparisons")]

use super::Generator;
use crate::ast::*;

#[derive(Default)]
pub struct Labels {
    /// How many have been made.
    count: usize,
    /// The label for each name that a `goto` in this function can use.
    #[cfg(feature = "conditionals")]
    pub named: std::collections::HashMap<&'static str, String>,
    #[cfg(feature = "loops")]
    pub exits: super::statements::Exits,
}

impl Generator {
    /// A label that no other part of the file uses.
    pub(super) fn new_label(&mut self) -> String {
        self.labels.count += 1;
        format!("{}{}", self.target.label_prefix, self.labels.count)
    }

    /// The label for a name in the source. It is made by the first `goto` or definition to ask.
    #[cfg(feature = "conditionals")]
    pub(super) fn named_label(&mut self, name: &Name) -> String {
        let fresh = self.new_label();
        self.labels.named.entry(name.text).or_insert(fresh).clone()
    }

    /// Makes `label` stand for the next instruction.
    pub(super) fn place(&mut self, label: &str) {
        self.text.extend([label, ":\n"]);
    }

    #[cfg(feature = "conditionals")]
    pub(super) fn jump(&mut self, label: &str) {
        self.emit(format!("jmp {label}"));
    }

    pub(super) fn jump_if(&mut self, condition: &Expression, label: &str) {
        self.test(condition);
        self.emit(format!("jne {label}"));
    }

    pub(super) fn jump_unless(&mut self, condition: &Expression, label: &str) {
        self.test(condition);
        self.emit(format!("je {label}"));
    }

    /// Sets the flags by comparing the expression with 0.
    fn test(&mut self, expression: &Expression) {
        self.expression(expression);
        self.emit("cmpl $0, %eax");
    }

    pub(super) fn logical(
        &mut self,
        operator: LogicalOperator,
        left: &Expression,
        right: &Expression,
    ) {
        let decided = self.new_label();
        match operator {
            LogicalOperator::And => self.jump_unless(left, &decided),
            LogicalOperator::Or => self.jump_if(left, &decided),
        }
        self.test(right);
        // Either way, the flags now tell whether the last operand to be evaluated was 0.
        self.place(&decided);
        self.set_if("ne");
    }
}
