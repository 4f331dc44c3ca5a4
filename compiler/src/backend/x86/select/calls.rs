//! Passes arguments and results by the System V calling convention.

mod structures;

use super::{Selector, register};
use crate::backend::registers::Lanes;
use crate::backend::x86::instructions::*;
use crate::backend::x86::machine::{Machine, STACK_ALIGNMENT};
use crate::ir::{self, Argument, Destination, Value};

/// Deals out places to a call's arguments. The caller and the callee both do, and so agree.
struct Places {
    free: Lanes,
    /// Where the first argument on the stack is.
    stack: Memory,
    stack_size: u32,
    word_size: u32,
}

impl Places {
    fn new(machine: &Machine, stack: Memory) -> Places {
        Places { free: machine.arguments, stack, stack_size: 0, word_size: machine.word_size() }
    }

    fn scalar(&mut self, width: Width) -> Operand {
        match self.free.take(width) {
            Some(register) => register.into(),
            None => self.on_stack(if width == Width::Bits32 { 4 } else { 8 }).into(),
        }
    }

    fn on_stack(&mut self, size: u32) -> Memory {
        let place = self.stack.plus(self.stack_size.cast_signed());
        self.stack_size = self.stack_size.wrapping_add(size.next_multiple_of(self.word_size));
        place
    }
}

/// A call that is being prepared.
struct Outgoing {
    places: Places,
    /// Registers are filled last, because filling the stack may need them.
    loads: Vec<(Width, Operand, Register)>,
}

impl Selector<'_> {
    pub(super) fn receive_parameters(&mut self) {
        // Above the frame pointer are its saved value, the return address, then the arguments.
        let above = Memory::at(BP, 2 * self.machine.word_size().cast_signed());
        let mut places = Places::new(self.machine, above);
        #[cfg(feature = "structs")]
        self.receive_result_address(&mut places);
        for &parameter in &self.source.parameters {
            match parameter {
                Destination::Register(to) => {
                    let width = self.width(to.into());
                    self.emit(Opcode::Mov, width, places.scalar(width), register(to));
                }
                #[cfg(feature = "structs")]
                Destination::Structure(slot, shape) => {
                    self.receive_structure(slot, shape, &mut places)
                }
            }
        }
        self.frame.has_stack_parameters = places.stack_size > 0;
    }

    pub(super) fn call(&mut self, call: &ir::Call) {
        let start = self.instructions.len();
        let mut outgoing =
            Outgoing { places: Places::new(self.machine, Memory::at(SP, 0)), loads: Vec::new() };
        #[cfg(feature = "structs")]
        let popped = self.pass_result_address(call.result, &mut outgoing);
        for &argument in &call.arguments {
            match argument {
                Argument::Scalar(value) => {
                    let operand = self.operand(value);
                    self.pass(self.width(value), operand, &mut outgoing);
                }
                #[cfg(feature = "structs")]
                Argument::Structure(address, shape) => {
                    self.pass_structure(address, shape, &mut outgoing)
                }
            }
        }

        // Only now is it known how much room the arguments needed.
        let room = i64::from(outgoing.places.stack_size)
            .cast_unsigned()
            .next_multiple_of(STACK_ALIGNMENT.into());
        let word = self.machine.word;
        let move_stack = |opcode, bytes: u64| {
            Instruction::binary(opcode, word, Operand::Immediate(bytes as i64), SP)
        };
        if room > 0 {
            self.instructions.insert(start, move_stack(Opcode::Sub, room));
        }
        let arguments = self.fill_registers(outgoing.loads);
        self.instructions.push(Instruction::Call { function: call.function, arguments });
        #[cfg(feature = "structs")]
        let room = room - u64::from(popped);
        if room > 0 {
            self.instructions.push(move_stack(Opcode::Add, room));
        }

        match call.result {
            Some(Destination::Register(to)) => self.collect_result(register(to)),
            #[cfg(feature = "structs")]
            Some(Destination::Structure(slot, shape)) => self.collect_structure(slot, shape),
            None => {}
        }
    }

    fn pass(&mut self, width: Width, operand: Operand, outgoing: &mut Outgoing) {
        match outgoing.places.scalar(width) {
            Operand::Register(register) => outgoing.loads.push((width, operand, register)),
            on_stack => self.emit(Opcode::Mov, width, operand, on_stack),
        }
    }

    fn fill_registers(&mut self, loads: Vec<(Width, Operand, Register)>) -> RegisterSet {
        let mut filled = RegisterSet::default();
        for (width, operand, register) in loads {
            self.emit(Opcode::Mov, width, operand, register);
            filled.insert(register);
        }
        filled
    }

    fn collect_result(&mut self, to: Register) {
        let width = self.widths[to.index()];
        let result: Operand = match self.machine.results.for_width(width).first() {
            Some(&register) => register.into(),
            // There is no way from the x87 stack to an SSE register but through memory.
            None => {
                let passage = in_frame(&mut self.frame, 8, 8);
                self.instructions.push(Instruction::X87("fstpl", passage));
                passage.into()
            }
        };
        self.emit(Opcode::Mov, width, result, to);
    }

    pub(super) fn leave(&mut self, result: Option<Argument>) {
        let loads = match result {
            Some(Argument::Scalar(value)) => self.return_scalar(value),
            #[cfg(feature = "structs")]
            Some(Argument::Structure(address, shape)) => self.return_structure(address, shape),
            None => Vec::new(),
        };
        let results = self.fill_registers(loads);
        self.instructions.push(Instruction::Return { results });
    }

    fn return_scalar(&mut self, value: Value) -> Vec<(Width, Operand, Register)> {
        let (width, operand) = (self.width(value), self.operand(value));
        let Some(&register) = self.machine.results.for_width(width).first() else {
            let passage = in_frame(&mut self.frame, 8, 8);
            self.emit(Opcode::Mov, width, operand, passage);
            self.instructions.push(Instruction::X87("fldl", passage));
            return Vec::new();
        };
        vec![(width, operand, register)]
    }
}
