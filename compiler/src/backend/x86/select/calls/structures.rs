//! Passes and returns structures.
//!
//! On x86-64, one of up to 16 bytes travels as one or two groups of eight bytes, each in the kind
//! of register that suits what it holds. Any other is copied to the stack, or returned by writing
//! to an address that the caller passes as a hidden first argument.

#![cfg(feature = "structs")]

use super::{Outgoing, Places};
use crate::backend::registers::Lanes;
use crate::backend::x86::instructions::*;
use crate::backend::x86::machine::Machine;
use crate::backend::x86::select::Selector;
use crate::ir::{self, Destination, Shape};

/// The registers for a structure's groups of eight bytes. It gets all of them or none.
fn take_registers(
    free: &mut Lanes,
    shape: Shape,
    machine: &Machine,
) -> Option<Vec<(Width, Register)>> {
    if shape.size > machine.largest_in_registers {
        return None;
    }
    let mut rest = *free;
    let groups = shape.is_double.iter().take(shape.size.div_ceil(8) as usize);
    let widths = groups.map(|&is_double| if is_double { Width::Double } else { Width::Bits64 });
    let registers = widths.map(|width| Some((width, rest.take(width)?))).collect::<Option<_>>()?;
    *free = rest;
    Some(registers)
}

impl Selector<'_> {
    fn result_registers(&self, shape: Shape) -> Option<Vec<(Width, Register)>> {
        take_registers(&mut self.machine.results.clone(), shape, self.machine)
    }

    pub(super) fn receive_result_address(&mut self, places: &mut Places) {
        if self.source.returned_shape.is_some_and(|shape| self.result_registers(shape).is_none()) {
            let (word, address) = (self.machine.word, self.temporary(self.machine.word));
            self.emit(Opcode::Mov, word, places.scalar(word), address);
            self.result_address = Some(address);
            // Where the address comes on the stack, it is the callee that removes it.
            self.frame.popped = places.stack_size;
        }
    }

    /// Returns how many bytes the callee will remove from the stack.
    pub(super) fn pass_result_address(
        &mut self,
        result: Option<Destination>,
        outgoing: &mut Outgoing,
    ) -> u32 {
        if let Some(Destination::Structure(slot, shape)) = result
            && self.result_registers(shape).is_none()
        {
            let (word, memory) = (self.machine.word, self.slot(slot));
            let address = self.temporary(word);
            self.emit(Opcode::Lea, word, memory, address);
            self.pass(word, address.into(), outgoing);
        }
        outgoing.places.stack_size
    }

    pub(super) fn receive_structure(
        &mut self,
        slot: ir::SlotId,
        shape: Shape,
        places: &mut Places,
    ) {
        match take_registers(&mut places.free, shape, self.machine) {
            Some(registers) => self.store_groups(registers, slot),
            // The caller's copy is ours to change, so it can serve as the variable.
            None => self.slots[slot.0 as usize] = Some(places.on_stack(shape.size)),
        }
    }

    pub(super) fn pass_structure(
        &mut self,
        address: ir::Address,
        shape: Shape,
        outgoing: &mut Outgoing,
    ) {
        let memory = self.memory(address);
        match take_registers(&mut outgoing.places.free, shape, self.machine) {
            Some(registers) => outgoing.loads.extend(self.load_groups(memory, shape, registers)),
            None => self.copy_bytes(memory, outgoing.places.on_stack(shape.size), shape.size),
        }
    }

    pub(super) fn collect_structure(&mut self, slot: ir::SlotId, shape: Shape) {
        if let Some(registers) = self.result_registers(shape) {
            self.store_groups(registers, slot);
        }
    }

    pub(super) fn return_structure(
        &mut self,
        address: ir::Address,
        shape: Shape,
    ) -> Vec<(Width, Operand, Register)> {
        let memory = self.memory(address);
        if let Some(registers) = self.result_registers(shape) {
            return self.load_groups(memory, shape, registers);
        }
        let to = self.result_address.expect("the prologue has received it");
        self.copy_bytes(memory, Memory::at(to, 0), shape.size);
        vec![(self.machine.word, to.into(), AX)]
    }

    /// A slot is a whole number of groups long, so the last may be stored whole.
    fn store_groups(&mut self, registers: Vec<(Width, Register)>, slot: ir::SlotId) {
        let memory = self.slot(slot);
        for ((width, register), offset) in registers.into_iter().zip([0, 8]) {
            self.emit(Opcode::Mov, width, register, memory.plus(offset));
        }
    }

    fn load_groups(
        &mut self,
        memory: Memory,
        shape: Shape,
        registers: Vec<(Width, Register)>,
    ) -> Vec<(Width, Operand, Register)> {
        let load = |((width, register), offset): (_, u32)| {
            let group = memory.plus(offset.cast_signed());
            match shape.size - offset {
                8.. => (width, group.into(), register),
                4 => (Width::Bits32, group.into(), register),
                // To read eight bytes here could run off the end of a page.
                size => {
                    let padded = in_frame(&mut self.frame, 8, 8);
                    self.copy_bytes(group, padded, size);
                    (width, padded.into(), register)
                }
            }
        };
        registers.into_iter().zip([0, 8]).map(load).collect()
    }
}
