//! Selects instructions that reach memory.

use super::{Selector, register, width};
use crate::backend::x86::instructions::*;
use crate::ir::{self, Value};

impl Selector<'_> {
    pub(super) fn load(&mut self, address: ir::Address, to: ir::Register) {
        let memory = self.memory(address);
        match width(self.source.scalar(to)) {
            Width::Bits8 => {
                self.emit(Opcode::Movz(Width::Bits8), Width::Bits32, memory, register(to))
            }
            width => self.emit(Opcode::Mov, width, memory, register(to)),
        }
    }

    pub(super) fn store(&mut self, value: Value, address: ir::Address) {
        let (memory, operand) = (self.memory(address), self.operand(value));
        self.emit(Opcode::Mov, width(self.source.scalar(value)), operand, memory);
    }

    pub(super) fn memory(&mut self, address: ir::Address) -> Memory {
        let start = match address.base {
            ir::Base::Symbol(symbol) => Memory::new(Base::Symbol(symbol)),
            #[cfg(feature = "pointers")]
            ir::Base::Slot(slot) => self.slot(slot),
            #[cfg(feature = "pointers")]
            ir::Base::Pointer(pointer) => Memory::at(self.in_register(pointer), 0),
        };
        #[cfg(feature = "arrays")]
        let start = address.index.map_or(start, |index| self.indexed(start, index));
        start.plus(address.offset)
    }

    /// A slot gets its place in the frame when it is first used.
    #[cfg(feature = "pointers")]
    pub(super) fn slot(&mut self, slot: ir::SlotId) -> Memory {
        let ir::Slot { size, alignment } = self.source.slots[slot.0 as usize];
        *self.slots[slot.0 as usize]
            .get_or_insert_with(|| in_frame(&mut self.frame, size, alignment))
    }
}

/// Past this many bytes, a `rep` instruction is better than a move for each word.
#[cfg(feature = "arrays")]
const LONGEST_UNROLLED: u32 = 320;

#[cfg(feature = "arrays")]
impl Selector<'_> {
    fn indexed(&mut self, mut start: Memory, ir::Index { value, scale }: ir::Index) -> Memory {
        // An address that is relative to the instruction cannot have an index.
        if let Base::Symbol(_) = start.base {
            let base = self.temporary(self.machine.word);
            self.emit(Opcode::Lea, self.machine.word, start, base);
            start = Memory::at(base, 0);
        }
        Memory { index: Some((self.in_register(value), scale)), ..start }
    }

    pub(super) fn clear(&mut self, memory: Memory, size: u32) {
        if size > LONGEST_UNROLLED {
            self.emit(Opcode::Lea, self.machine.word, memory, DI);
            self.emit(Opcode::Mov, Width::Bits32, Operand::Immediate(0), AX);
            return self.repeat("rep stosb", size, AX);
        }
        for (offset, width) in self.pieces(size) {
            self.emit(Opcode::Mov, width, Operand::Immediate(0), memory.plus(offset));
        }
    }

    #[cfg(feature = "structs")]
    pub(super) fn copy_bytes(&mut self, from: Memory, to: Memory, size: u32) {
        if size > LONGEST_UNROLLED {
            self.emit(Opcode::Lea, self.machine.word, to, DI);
            self.emit(Opcode::Lea, self.machine.word, from, SI);
            return self.repeat("rep movsb", size, SI);
        }
        for (offset, width) in self.pieces(size) {
            self.emit(Opcode::Mov, width, from.plus(offset), to.plus(offset));
        }
    }

    /// Emits a string instruction, which writes `%ecx` bytes at `%edi` from its source register.
    fn repeat(&mut self, text: &'static str, size: u32, source: Register) {
        self.emit(Opcode::Mov, Width::Bits32, Operand::Immediate(size.into()), CX);
        let registers = RegisterSet::of(&[CX, DI, source]);
        self.instructions.push(Instruction::Implicit { text, reads: registers, writes: registers });
    }

    /// Covers `size` bytes with the widest moves that fit. None may pass the end, where the
    /// next page might not exist.
    fn pieces(&self, size: u32) -> Vec<(i32, Width)> {
        let (mut pieces, mut offset) = (Vec::new(), 0);
        for (width, bytes) in
            [(self.machine.word, self.machine.word_size()), (Width::Bits32, 4), (Width::Bits8, 1)]
        {
            while offset + bytes <= size {
                pieces.push((offset.cast_signed(), width));
                offset += bytes;
            }
        }
        pieces
    }
}
