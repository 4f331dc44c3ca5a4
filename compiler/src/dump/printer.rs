//! Prints a tree of any depth.

#![cfg(feature = "unary-ops")]

mod operands;
mod statements;
mod types;

use crate::ast::*;

#[derive(Default)]
pub struct Printer {
    pub text: String,
    pub depth: usize,

    /// If it is there and gives an expression's value, that is printed in the expression's place.
    #[cfg(feature = "binary-ops")]
    pub fold: Option<fn(&Expression) -> Option<i32>>,
}

impl Printer {
    fn node(&mut self, label: &str, children: impl FnOnce(&mut Self)) {
        self.text += &format!("{}{label}\n", "  ".repeat(self.depth));
        self.depth += 1;
        children(self);
        self.depth -= 1;
    }

    #[cfg(not(feature = "locals"))]
    pub fn program(mut self, Program { function }: &Program) -> String {
        let Statement::Return(value) = &function.body;
        self.node("program", |printer| {
            printer.node(&format!("function {}", function.name), |printer| {
                printer.operator("return", &[value]);
            });
        });
        self.text
    }

    fn expression(&mut self, expression: &Expression) {
        // Going from the top down finds the largest parts that are constant.
        #[cfg(feature = "binary-ops")]
        if let Some(value) = self.fold.and_then(|fold| fold(expression)) {
            return self.operator(&format!("constant {value}"), &[]);
        }
        match &expression.kind {
            ExpressionKind::Constant(value) => self.operator(&format!("constant {value}"), &[]),
            ExpressionKind::Unary { operator, operand } => {
                self.operator(&format!("unary {}", operator.symbol()), &[operand]);
            }
            #[cfg(feature = "binary-ops")]
            ExpressionKind::Binary { operator, left, right } => {
                self.operator(&format!("binary {}", operator.symbol()), &[left, right]);
            }
            #[cfg(feature = "comparisons")]
            ExpressionKind::Logical { operator, left, right } => match operator {
                LogicalOperator::And => self.operator("binary &&", &[left, right]),
                LogicalOperator::Or => self.operator("binary ||", &[left, right]),
            },
            #[cfg(feature = "locals")]
            ExpressionKind::Variable(name) => {
                self.operator(&format!("variable {}", name.text), &[])
            }
            #[cfg(feature = "locals")]
            ExpressionKind::Assignment { operator, target, value } => match operator {
                AssignmentOperator::Plain => self.operator("assign =", &[target, value]),
                AssignmentOperator::Compound(operator) => {
                    self.operator(&format!("assign {}=", operator.symbol()), &[target, value]);
                }
                AssignmentOperator::Prefix(operator) => {
                    self.operator(&format!("prefix {0}{0}", operator.symbol()), &[target]);
                }
                AssignmentOperator::Postfix(operator) => {
                    self.operator(&format!("postfix {0}{0}", operator.symbol()), &[target]);
                }
            },
            #[cfg(feature = "conditionals")]
            ExpressionKind::Conditional { condition, then, otherwise } => {
                self.operator("conditional", &[condition, then, otherwise]);
            }
            #[cfg(feature = "functions")]
            ExpressionKind::Call { function, arguments } => {
                let arguments: Vec<_> = arguments.iter().collect();
                self.operator(&format!("call {}", function.text), &arguments);
            }

            #[cfg(feature = "longs")]
            ExpressionKind::Written(written) => self.written(written),

            #[cfg(feature = "longs")]
            ExpressionKind::TypeOperation(operation) => self.type_operation(operation),

            #[cfg(feature = "pointers")]
            ExpressionKind::Access(access) => self.access(access),
        }
    }

    /// A node whose children are all expressions.
    fn operator(&mut self, label: &str, operands: &[&Expression]) {
        self.node(label, |printer| {
            operands.iter().for_each(|inner| printer.expression(inner));
        });
    }
}
