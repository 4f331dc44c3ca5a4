//! Replaces a few neighbouring instructions with fewer or cheaper ones.

#![cfg(feature = "registers")]

mod forms;
mod loads;

pub use forms::tidy;
pub use loads::fold_loads;

use super::instructions::*;

/// Shows `rule` the list from each instruction on. It may change those further ahead, and says
/// how many at the front it has made needless.
fn rewrite(instructions: &mut Vec<Instruction>, mut rule: impl FnMut(&mut [Instruction]) -> usize) {
    let (mut kept, mut next) = (0, 0);
    while next < instructions.len() {
        match rule(&mut instructions[next..]) {
            0 => {
                instructions.swap(kept, next);
                (kept, next) = (kept + 1, next + 1);
            }
            needless => next += needless,
        }
    }
    instructions.truncate(kept);
}
