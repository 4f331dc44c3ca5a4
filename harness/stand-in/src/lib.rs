//! The `gcc` that a compiler under test finds first on its PATH.
//!
//! It keeps a copy of the assembly, and assembles and links by a quick [`Recipe`]. Whatever it does
//! not recognise, and whatever fails that way, goes to the real gcc, which has the last word.
//!
//! It starts once or twice for every test, and students' code can read it. So it is a small program
//! of its own, which `build.rs` makes from this same source with nothing but the standard library.

mod conversion;
mod invocation;
mod language;
mod placement;
mod platform;
mod program;
mod recipe;
mod setup;
mod words;

pub use language::Language;
pub use placement::{Placement, SUITS_EITHER};
pub use platform::Platform;
pub use program::main;
pub use recipe::{INPUT, OUTPUT, Recipe};
pub use setup::{
    NAMES, ORDERS_VARIABLE, ORIGIN_SUFFIX, Orders, SETUP_FILE, Setup, Support, support_file,
};
pub use words::Words;

#[cfg(not(program))]
pub static PROGRAM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/gcc"));
