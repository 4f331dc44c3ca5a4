//! Checks `goto`. Labels have a name space of their own, and their scope is the whole function.

#![cfg(feature = "conditionals")]

use std::collections::HashSet;

use crate::ast::Name;
use crate::source::{Result, error};

#[derive(Default)]
pub struct Labels {
    defined: HashSet<&'static str>,
    /// A `goto` can jump forward, so these wait for the end of the function.
    wanted: Vec<Name>,
}

impl Labels {
    pub fn define(&mut self, label: Name) -> Result<()> {
        if !self.defined.insert(label.text) {
            let message = format!("this function already has a label `{}`", label.text);
            return error(label.position, message);
        }
        Ok(())
    }

    pub fn jump_to(&mut self, label: Name) {
        self.wanted.push(label);
    }

    pub fn finish_function(&mut self) -> Result<()> {
        let Labels { defined, wanted } = std::mem::take(self);
        match wanted.iter().find(|label| !defined.contains(label.text)) {
            Some(label) => {
                error(label.position, format!("this function has no label `{}`", label.text))
            }
            None => Ok(()),
        }
    }
}
