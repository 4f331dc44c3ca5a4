//! Liveness. A register is live where some path from there reads it before writing it.

use super::bits::Bits;
use super::dataflow::{self, Analysis, Direction};
use crate::ir::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Liveness {
    /// Every read counts.
    Plain,
    /// A read does not count if the instruction is itself dead, for a pass that will remove it.
    Strong,
}

impl Liveness {
    /// The registers that are live at the top of each block.
    pub fn at_tops(self, function: &Function) -> Vec<Bits> {
        let at_bottoms = function.block_ids().zip(dataflow::solve(&self, function));
        let at_top = |(block, live): (BlockId, Option<Bits>)| {
            let mut live = live.unwrap_or_default();
            self.transfer(function, block, &mut live);
            live
        };
        at_bottoms.map(at_top).collect()
    }

    /// Turns what is live after an instruction into what is live before it.
    pub fn step_back(self, instruction: &Instruction, live: &mut Bits) {
        if self == Liveness::Strong && is_dead(instruction, live) {
            return;
        }
        if let Some(result) = instruction.result() {
            live.remove(result.index());
        }
        instruction.for_each_register(|register| live.insert(register.index()));
    }
}

pub fn step_back_over_terminator(terminator: &Terminator, live: &mut Bits) {
    terminator.for_each_value(|value| {
        if let Value::Register(register) = value {
            live.insert(register.index());
        }
    });
}

pub fn is_dead(instruction: &Instruction, live_after: &Bits) -> bool {
    let result = instruction.only_result();
    result.is_some_and(|result| !live_after.contains(result.index()))
}

impl Analysis for Liveness {
    type State = Bits;
    const DIRECTION: Direction = Direction::Backward;

    fn start(&self, function: &Function) -> Bits {
        Bits::below(function.registers.len())
    }

    fn worst(&self, function: &Function) -> Bits {
        Bits::all_below(function.registers.len())
    }

    fn transfer(&self, function: &Function, block: BlockId, live: &mut Bits) {
        step_back_over_terminator(&function[block].terminator, live);
        for instruction in function[block].instructions.iter().rev() {
            self.step_back(instruction, live);
        }
    }

    fn meet(&self, live: &mut Bits, other: &Bits) -> bool {
        live.unite(other)
    }
}
