//! Parses a sentence by any context-free grammar, such as the one for a stage's C.
//!
//! A [`language`] is [`rules`] and a way to split a [`sentence`] into words. The [`chart`] parser
//! makes a [`tree`] of those.

pub mod chart;
pub mod language;
pub mod rules;
pub mod sentence;
pub mod spellings;
pub mod tree;
