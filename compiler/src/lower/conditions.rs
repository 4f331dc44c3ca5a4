//! Lowers expressions that decide where control goes. These never compute a 0 or a 1.

use super::Lowerer;
use crate::ir::{BlockId, Comparison, Condition, Constant, Terminator};
use crate::typecheck::typed::{Expression, Kind, LogicalOperator};

impl Lowerer {
    /// Goes to `then` if the expression is true, and to `otherwise` if not.
    pub(super) fn branch(&mut self, expression: &Expression, then: BlockId, otherwise: BlockId) {
        match &expression.kind {
            Kind::Not(operand) => self.branch(operand, otherwise, then),
            Kind::Logical(operator, left, right) => {
                let undecided = self.new_label();
                match operator {
                    LogicalOperator::And => self.branch(left, undecided, otherwise),
                    LogicalOperator::Or => self.branch(left, then, undecided),
                }
                self.place(undecided);
                self.branch(right, then, otherwise);
            }
            _ => {
                let condition = match &expression.kind {
                    Kind::Compare(comparison, left, right) => {
                        self.comparison(*comparison, left, right)
                    }
                    _ => self.with_zero(Comparison::NotEqual, expression),
                };
                self.terminate(Terminator::Branch { condition, then, otherwise });
            }
        }
    }

    pub(super) fn comparison(
        &mut self,
        comparison: Comparison,
        left: &Expression,
        right: &Expression,
    ) -> Condition {
        Condition {
            comparison,
            sign: left.ty.sign(),
            left: self.value(left),
            right: self.value(right),
        }
    }

    pub(super) fn with_zero(
        &mut self,
        comparison: Comparison,
        expression: &Expression,
    ) -> Condition {
        let zero = Kind::Constant(Constant::new(self.scalar(expression.ty), 0));
        self.comparison(comparison, expression, &zero.of(expression.ty, expression.position))
    }

    /// Lowers `if` and `?:`: the first of the two branches runs if the condition is true.
    pub(super) fn choose<T>(
        &mut self,
        condition: &Expression,
        branches: [Option<T>; 2],
        mut lower: impl FnMut(&mut Self, T),
    ) {
        let labels = [self.new_label(), self.new_label()];
        let end = self.new_label();
        self.branch(condition, labels[0], labels[1]);
        for (label, branch) in labels.into_iter().zip(branches) {
            // The first branch steps over the second, if there is one.
            if branch.is_some() {
                self.jump(end);
            }
            self.place(label);
            if let Some(branch) = branch {
                lower(self, branch);
            }
        }
        self.place(end);
    }
}
