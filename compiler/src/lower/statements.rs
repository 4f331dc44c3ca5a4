//! Lowers statements.

use std::collections::HashMap;

use super::Lowerer;
use crate::ir::{BlockId, Constant, Terminator};
use crate::typecheck::typed::{Expression, Label, Statement};

/// Where the statements that jump go to. In each list, the innermost is last.
#[derive(Default)]
pub struct Targets {
    named: HashMap<&'static str, BlockId>,
    breaks: Vec<BlockId>,
    continues: Vec<BlockId>,
    switches: Vec<Cases>,
}

struct Cases {
    values: Vec<(Constant, BlockId)>,
    default: BlockId,
}

const CHECKED: &str = "name resolution has found the statement that this one belongs to";

impl Lowerer {
    pub(super) fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Block(statements) => {
                for statement in statements {
                    self.statement(statement);
                }
            }
            Statement::Evaluate(expression) => self.effect(expression),
            #[cfg(feature = "arrays")]
            Statement::Initialize { local, ty, parts } if ty.scalar(self.target).is_none() => {
                self.initialize_aggregate(self.locals[*local], *ty, parts);
            }
            Statement::Initialize { local, parts, .. } => {
                let value = self.value(&parts[0].value);
                self.write(self.locals[*local], value);
            }
            Statement::Return(value) => {
                let result = value.as_ref().map(|value| self.argument(value));
                self.terminate(Terminator::Return(result));
            }
            Statement::If { condition, then, otherwise } => {
                self.choose(condition, [Some(then), otherwise.as_ref()], |lowerer, branch| {
                    lowerer.statement(branch);
                });
            }
            Statement::Loop { tests_first, condition, body, step } => {
                let [test, top, next_turn, end] = [(); 4].map(|()| self.new_label());
                self.place(test);
                if let Some(condition) = condition
                    && *tests_first
                {
                    self.branch(condition, top, end);
                }
                self.place(top);
                self.targets.continues.push(next_turn);
                self.breakable(body, end);
                self.targets.continues.pop();
                self.place(next_turn);
                if let Some(step) = step {
                    self.effect(step);
                }
                match condition {
                    Some(condition) if !tests_first => self.branch(condition, top, end),
                    _ => self.jump(test),
                }
                self.place(end);
            }
            Statement::Switch { value, body } => self.switch(value, body),
            Statement::Labeled(label, body) => {
                let label = self.label(label);
                self.place(label);
                self.statement(body);
            }
            Statement::Goto(name) => {
                let label = self.label(&Label::Named(name));
                self.jump(label);
            }
            Statement::Break => self.jump(*self.targets.breaks.last().expect(CHECKED)),
            Statement::Continue => self.jump(*self.targets.continues.last().expect(CHECKED)),
        }
    }

    fn breakable(&mut self, body: &Statement, end: BlockId) {
        self.targets.breaks.push(end);
        self.statement(body);
        self.targets.breaks.pop();
    }

    fn switch(&mut self, value: &Expression, body: &Statement) {
        let (value, end) = (self.value(value), self.new_label());
        // The cases are known only once the body has been walked, so this jump is a stand-in.
        let dispatch = self.function.blocks.len();
        self.terminate(Terminator::Jump(end));
        self.targets.switches.push(Cases { values: Vec::new(), default: end });
        self.breakable(body, end);
        self.place(end);

        let Cases { values: mut cases, default } = self.targets.switches.pop().expect(CHECKED);
        cases.sort_by_key(|(constant, _)| constant.signed());
        self.function.blocks[dispatch].terminator = Terminator::Switch { value, cases, default };
    }

    fn label(&mut self, label: &Label) -> BlockId {
        let fresh = self.new_label();
        let switch = self.targets.switches.last_mut();
        match *label {
            Label::Named(name) => return *self.targets.named.entry(name).or_insert(fresh),
            Label::Case(value) => switch.expect(CHECKED).values.push((value, fresh)),
            Label::Default => switch.expect(CHECKED).default = fresh,
        }
        fresh
    }
}
