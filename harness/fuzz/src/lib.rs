//! `stagecheck fuzz`: tests a compiler on random programs, and shrinks those that it gets wrong.
//!
//! The first half starts no process. [`generate`] writes a [`program`] in a [`language`], `check`
//! and [`evaluate`] say whether it is valid and what it does, and [`shrink`] makes it smaller.
//! The second half puts a `case` on `trial`, and `search` decides what to spend the time on.

mod check;
pub mod evaluate;
pub mod generate;
pub mod language;
pub mod program;
pub mod shrink;

mod breakage;
mod case;
mod command;
mod needs;
mod referee;
mod save;
mod search;
mod secret;
mod trial;

pub use command::{Arguments, run};
pub use secret::secret_tests;
