//! A function as machine instructions, of whichever instruction set.

use super::registers::{RegisterSet, Width};
use crate::ir::SymbolId;

#[derive(Clone, Copy, PartialEq)]
pub struct Label(pub u32);

pub struct Function<Instruction> {
    pub symbol: SymbolId,
    /// The prologue, which moves the parameters to their registers, and then the IR's blocks.
    pub blocks: Vec<Block<Instruction>>,
    /// The width of each register, by its number.
    pub widths: Vec<Width>,
    pub frame: Frame,
}

pub struct Block<Instruction> {
    pub label: Label,
    pub instructions: Vec<Instruction>,
    /// The blocks that control can go to next, by their numbers.
    pub successors: Vec<usize>,
}

#[derive(Default)]
pub struct Frame {
    /// How many bytes below the frame pointer are taken.
    pub size: u32,
    /// Whether the frame pointer is needed to reach parameters above it.
    pub has_stack_parameters: bool,
    /// How many bytes of arguments the function removes as it returns.
    pub popped: u32,
    /// The real registers that the function writes.
    pub written: RegisterSet,
}

impl Frame {
    /// Takes a whole number of eight-byte units, so that a register can be stored in any of them.
    /// Returns their offset from the frame pointer.
    pub fn allocate(&mut self, size: u32, alignment: u32) -> i32 {
        self.size = self.size.saturating_add(size).min(1 << 31).next_multiple_of(alignment.max(8));
        self.size.cast_signed().wrapping_neg()
    }
}
