//! Register allocation by graph colouring, after Chaitin and Briggs.
//!
//! Two virtual registers interfere if one is written while the other holds a value that is still
//! needed. Giving them real registers is then colouring a graph so that neighbours differ.

#![cfg(feature = "registers")]

mod coalesce;
mod colour;
mod effects;
mod interference;
mod liveness;
mod picture;

pub use effects::Effects;
pub use picture::pictures;

use super::code::Function;
use super::registers::{Register, RegisterFile};
use interference::Graph;

/// A graph can grow with the square of a function's size. Past either of these limits, a function
/// keeps all its values in its frame.
const MAXIMUM_INSTRUCTIONS: usize = 50_000;
const MAXIMUM_STEPS_PER_INSTRUCTION: usize = 128;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Real(Register),
    /// It lives in the frame, in one place with all others that name the same register here.
    Spilled(Register),
}

/// A verdict for each register, by its number.
pub fn allocate(function: &Function<impl Effects>, file: &RegisterFile) -> Vec<Verdict> {
    let Some(mut graph) = build_graph(function, file) else {
        return registers(function).map(Verdict::uncoloured).collect();
    };
    graph.coalesce();
    graph.colour()
}

fn build_graph<'a>(
    function: &'a Function<impl Effects>,
    file: &'a RegisterFile,
) -> Option<Graph<'a>> {
    let size: usize = function.blocks.iter().map(|block| block.instructions.len()).sum();
    if size > MAXIMUM_INSTRUCTIONS {
        return None;
    }
    let mut budget = Budget(MAXIMUM_STEPS_PER_INSTRUCTION * (size + function.blocks.len()));
    let live_out = liveness::live_out(function, &mut budget)?;
    Graph::build(function, &live_out, file, &mut budget)
}

fn registers(function: &Function<impl Effects>) -> impl Iterator<Item = Register> {
    (0..function.widths.len() as u32).map(Register)
}

impl Verdict {
    fn uncoloured(register: Register) -> Verdict {
        if register.is_virtual() { Verdict::Spilled(register) } else { Verdict::Real(register) }
    }
}

/// How many more steps the analysis may take.
struct Budget(usize);

impl Budget {
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }
}
