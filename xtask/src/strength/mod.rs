//! Measures a test suite by the bugs that it catches.
//!
//! The bugs come from the [`catalogue`] or from cargo-mutants ([`mutants`]). Either way each becomes
//! a [`switch`] in an export of the reference compiler, so one build ([`planted`]) holds them all.
//! A [`hunt`] then turns on one at a time and looks for a test that fails. [`score`] does that at
//! each bug's own stage, and [`last_stage`] with the optimiser on.

mod catalogue;
mod hunt;
mod last_stage;
pub mod mutants;
mod planted;
pub mod score;
mod switch;
mod syntax;
#[cfg(test)]
mod tests;
