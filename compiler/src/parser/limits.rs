//! Keeps deep nesting from overflowing the stack.
//!
//! The parser recurses, and so does every pass over its tree. So the parser refuses a tree
//! past a certain depth, and the compiler runs on a stack that is ample for that depth.

#![cfg(feature = "unary-ops")]

use std::{panic, thread};

use super::Parser;
#[cfg(feature = "longs")]
use crate::ast::Name;
use crate::source::{Result, error};

const MAXIMUM_DEPTH: usize = 25_000;

/// Only the part that is used takes memory.
const STACK_BYTES: usize = 512 << 20;

pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> std::io::Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

impl Parser {
    /// Counts one more level. Within an expression the count never goes down, because a loop
    /// deepens a tree as surely as recursion does: each operand adds a level to `1-2-3-4`.
    pub(super) fn deepen(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > MAXIMUM_DEPTH {
            let message = format!(
                "too long or too deeply nested: the limit is {MAXIMUM_DEPTH} operands or levels"
            );
            return error(self.peek().position, message);
        }
        Ok(())
    }

    /// Parses a part one level down, and then comes back up to this level.
    #[cfg(feature = "locals")]
    pub(super) fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let depth = self.depth;
        self.deepen()?;
        let part = rule(self)?;
        self.depth = depth;
        Ok(part)
    }
}

#[cfg(feature = "longs")]
impl Parser {
    /// Many more variables, with their temporaries, would not fit on the compiled program's stack.
    const MAXIMUM_NAMES: usize = 200_000;

    /// Counts one more name in the current function or structure.
    pub(super) fn count(&mut self, name: Name) -> Result<()> {
        self.names += 1;
        if self.names > Self::MAXIMUM_NAMES {
            let problem = "too many names in one function or structure";
            let message = format!("{problem}: the limit is {}", Self::MAXIMUM_NAMES);
            return error(name.position, message);
        }
        Ok(())
    }
}
