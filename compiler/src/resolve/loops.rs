//! Checks that `break`, `continue`, `case` and `default` are inside what they belong to.

#![cfg(feature = "loops")]

use super::Resolver;
use crate::ast::{Loop, Statement, Switch};
use crate::source::{Position, Result, error};

/// The statements around the one that is being resolved.
#[derive(Default)]
pub struct Enclosing {
    loops: usize,
    /// The innermost is last.
    switches: Vec<SwitchLabels>,
}

#[derive(Default)]
struct SwitchLabels {
    #[cfg(not(feature = "longs"))]
    cases: std::collections::HashSet<i32>,
    has_default: bool,
}

impl Enclosing {
    pub fn check_break(&self, position: Position) -> Result<()> {
        if self.loops == 0 && self.switches.is_empty() {
            return error(position, "`break` is outside any loop or `switch`");
        }
        Ok(())
    }

    pub fn check_continue(&self, position: Position) -> Result<()> {
        if self.loops == 0 { error(position, "`continue` is outside any loop") } else { Ok(()) }
    }
}

impl Resolver {
    pub(super) fn loop_statement(&mut self, statement: &mut Loop) -> Result<()> {
        match statement {
            Loop::While { condition, body } => {
                self.expression(condition)?;
                self.loop_body(body)
            }
            Loop::DoWhile { body, condition } => {
                self.loop_body(body)?;
                self.expression(condition)
            }
            Loop::For { start, condition, step, body } => {
                #[cfg(feature = "globals")]
                super::globals::check_loop_variable(start)?;
                // The header is a scope, and a block for a body is another inside it.
                self.names.enter();
                self.items(std::slice::from_mut(start))?;
                self.optional_expression(condition)?;
                self.optional_expression(step)?;
                self.loop_body(body)?;
                self.names.leave();
                Ok(())
            }
        }
    }

    fn loop_body(&mut self, body: &mut Statement) -> Result<()> {
        self.enclosing.loops += 1;
        self.statement(body)?;
        self.enclosing.loops -= 1;
        Ok(())
    }

    pub(super) fn switch_statement(&mut self, statement: &mut Switch) -> Result<()> {
        match (statement, self.enclosing.switches.last_mut()) {
            (Switch::Select { value, body }, _) => {
                self.expression(value)?;
                self.enclosing.switches.push(SwitchLabels::default());
                self.statement(body)?;
                self.enclosing.switches.pop();
                Ok(())
            }
            #[cfg(not(feature = "longs"))]
            (Switch::Case { value, body }, Some(labels)) => {
                let constant = crate::fold::constant(value, "a `case` label")?;
                if !labels.cases.insert(constant) {
                    let message = format!("this `switch` already has a case {constant}");
                    return error(value.position, message);
                }
                self.statement(body)
            }
            // Whether two cases are equal depends on their types.
            #[cfg(feature = "longs")]
            (Switch::Case { value, body }, Some(_)) => {
                self.expression(value)?;
                self.statement(body)
            }
            (Switch::Default { position, body }, Some(labels)) => {
                if std::mem::replace(&mut labels.has_default, true) {
                    return error(*position, "this `switch` already has a `default`");
                }
                self.statement(body)
            }
            (Switch::Case { value, .. }, None) => {
                error(value.position, "`case` is outside any `switch`")
            }
            (Switch::Default { position, .. }, None) => {
                error(*position, "`default` is outside any `switch`")
            }
        }
    }
}
