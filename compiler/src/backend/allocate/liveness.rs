//! Finds which virtual registers hold a value that may still be read at the end of each block.
//!
//! It follows each register backwards from its reads to its writes. That costs as much as the
//! answer is large, and nothing for the many temporaries that stay in one block.
//! Selection never leaves a value in a real register at the end of a block.

use super::{Budget, Effects};
use crate::backend::code::{Block, Function};
use crate::backend::registers::Register;

/// The live registers for each block, or `None` if the budget runs out.
pub fn live_out(
    function: &Function<impl Effects>,
    budget: &mut Budget,
) -> Option<Vec<Vec<Register>>> {
    let blocks = function.blocks.len();
    let mut predecessors = vec![Vec::new(); blocks];
    for (number, block) in function.blocks.iter().enumerate() {
        for &successor in &block.successors {
            predecessors[successor].push(number);
        }
    }

    let mut live_out = vec![Vec::new(); blocks];
    // Each block is marked with the register in hand, so the marks never need clearing.
    let (mut writes, mut live_in) = (vec![None; blocks], vec![None; blocks]);
    let mut pending = Vec::new();
    for mentions in mentions(function).chunk_by(|first, second| first.register == second.register) {
        let register = mentions[0].register;
        for &Mention { block, is_write, .. } in mentions {
            if is_write {
                writes[block] = Some(register);
            } else {
                live_in[block] = Some(register);
                pending.push(block);
            }
        }
        while let Some(block) = pending.pop() {
            budget.spend(predecessors[block].len())?;
            for &before in &predecessors[block] {
                if live_out[before].last() != Some(&register) {
                    live_out[before].push(register);
                }
                if writes[before] != Some(register) && live_in[before] != Some(register) {
                    live_in[before] = Some(register);
                    pending.push(before);
                }
            }
        }
    }
    Some(live_out)
}

/// A block writes a register, or reads a value that it had before the block.
struct Mention {
    register: Register,
    block: usize,
    is_write: bool,
}

/// Sorted by register. Those that no block needs from another are left out.
fn mentions(function: &Function<impl Effects>) -> Vec<Mention> {
    let mut mentions = Vec::new();
    let mut written_in = vec![None; function.widths.len()];
    let mut crosses_blocks = vec![false; function.widths.len()];
    for (block, Block { instructions, .. }) in function.blocks.iter().enumerate() {
        for instruction in instructions {
            instruction.for_each_read(|register| {
                if register.is_virtual() && written_in[register.index()] != Some(block) {
                    crosses_blocks[register.index()] = true;
                    mentions.push(Mention { register, block, is_write: false });
                }
            });
            if let Some(register) = instruction.result()
                && written_in[register.index()].replace(block) != Some(block)
            {
                mentions.push(Mention { register, block, is_write: true });
            }
        }
    }
    mentions.retain(|mention| crosses_blocks[mention.register.index()]);
    mentions.sort_unstable_by_key(|mention| mention.register);
    mentions
}
