//! Code for loops and `switch`.

#![cfg(feature = "loops")]

use std::mem::{replace, take};

use crate::ast::{Expression, Loop, Statement, Switch};
use crate::direct::x86::Generator;

/// Where the innermost loop and `switch` want control to go.
#[derive(Default)]
pub struct Exits {
    pub on_break: String,
    pub on_continue: String,
    cases: Cases,
}

/// The labels that have been met so far in the body of a `switch`.
#[derive(Default)]
struct Cases {
    values: Vec<(i32, String)>,
    default: Option<String>,
}

impl Generator {
    pub(super) fn loop_statement(&mut self, statement: &Loop) {
        match statement {
            Loop::While { condition, body } => self.repeat(Some(condition), body, None),
            Loop::For { start, condition, step, body } => {
                self.items(std::slice::from_ref(start));
                self.repeat(condition.as_ref(), body, step.as_ref());
            }
            Loop::DoWhile { body, condition } => {
                let (top, end) = (self.new_label(), self.new_label());
                self.place(&top);
                self.loop_body(body, &end);
                self.jump_if(condition, &top);
                self.place(&end);
            }
        }
    }

    /// A loop that tests before each turn.
    fn repeat(
        &mut self,
        condition: Option<&Expression>,
        body: &Statement,
        step: Option<&Expression>,
    ) {
        let (top, end) = (self.new_label(), self.new_label());
        self.place(&top);
        if let Some(condition) = condition {
            self.jump_unless(condition, &end);
        }
        self.loop_body(body, &end);
        if let Some(step) = step {
            self.expression(step);
        }
        self.jump(&top);
        self.place(&end);
    }

    /// In every kind of loop, `continue` goes to the end of the body.
    fn loop_body(&mut self, body: &Statement, end: &str) {
        let next_turn = self.new_label();
        let outer = replace(&mut self.labels.exits.on_continue, next_turn.clone());
        self.breakable(body, end);
        self.labels.exits.on_continue = outer;
        self.place(&next_turn);
    }

    fn breakable(&mut self, body: &Statement, end: &str) {
        let outer = replace(&mut self.labels.exits.on_break, end.to_owned());
        self.statement(body);
        self.labels.exits.on_break = outer;
    }

    pub(super) fn switch_statement(&mut self, statement: &Switch) {
        match statement {
            Switch::Select { value, body } => self.select(value, body),
            Switch::Case { value, body } => {
                let value = crate::fold::evaluate(value).expect("name resolution has checked it");
                let label = self.new_label();
                self.place(&label);
                self.labels.exits.cases.values.push((value, label));
                self.statement(body);
            }
            Switch::Default { body, .. } => {
                let label = self.new_label();
                self.place(&label);
                self.labels.exits.cases.default = Some(label);
                self.statement(body);
            }
        }
    }

    /// The cases are known only once the body has been walked, so the tests come after it.
    fn select(&mut self, value: &Expression, body: &Statement) {
        let (tests, end) = (self.new_label(), self.new_label());
        self.expression(value);
        self.jump(&tests);

        let outer = take(&mut self.labels.exits.cases);
        self.breakable(body, &end);
        let cases = replace(&mut self.labels.exits.cases, outer);
        self.jump(&end);

        self.place(&tests);
        for (value, label) in cases.values {
            self.emit(format!("cmpl ${value}, %eax"));
            self.emit(format!("je {label}"));
        }
        if let Some(label) = cases.default {
            self.jump(&label);
        }
        self.place(&end);
    }
}
