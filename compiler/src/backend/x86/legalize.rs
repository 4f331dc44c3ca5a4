//! Puts each virtual register's home in its place, and mends what x86 then cannot encode.
//!
//! An instruction can have at most one operand in memory, many need their destination in a
//! register, an address is made only of registers, and few take a constant of 64 bits. Each
//! fault is mended by going through a scratch register.

use super::instructions::*;
use super::machine::Machine;
use crate::backend::homes::Home;

pub fn legalize(function: &mut Function, homes: &[Home], machine: &Machine) {
    let mut legalizer =
        Legalizer { homes, machine, output: Vec::new(), written: RegisterSet::default() };
    for block in &mut function.blocks {
        block.instructions.drain(..).for_each(|instruction| legalizer.instruction(instruction));
        block.instructions.append(&mut legalizer.output);
    }
    function.frame.written = legalizer.written;
}

struct Legalizer<'a> {
    homes: &'a [Home],
    machine: &'a Machine,
    output: Vec<Instruction>,
    written: RegisterSet,
}

impl Legalizer<'_> {
    fn instruction(&mut self, instruction: Instruction) {
        let scratch = self.machine.scratch.value;
        let mended = match instruction {
            Instruction::Binary { opcode, width, source, destination } => {
                return self.binary(opcode, width, source, destination);
            }
            Instruction::Unary(mnemonic, width, operand) => {
                Instruction::Unary(mnemonic, width, self.operand(operand))
            }
            Instruction::Wide(mnemonic, width, operand) => match self.operand(operand) {
                constant @ Operand::Immediate(_) => {
                    Instruction::Wide(mnemonic, width, self.load(width, constant, scratch))
                }
                operand => Instruction::Wide(mnemonic, width, operand),
            },
            Instruction::Set(code, operand) => match self.operand(operand) {
                Operand::Register(register) if self.has_low_byte(register) => {
                    Instruction::Set(code, register.into())
                }
                operand => {
                    self.output.push(Instruction::Set(code, scratch.into()));
                    Instruction::binary(Opcode::Mov, Width::Bits32, scratch, operand)
                }
            },
            Instruction::JumpThrough { address, table, entries } => {
                Instruction::JumpThrough { address: self.operand(address), table, entries }
            }
            Instruction::Implicit { writes, .. } => {
                writes.iter().for_each(|register| self.written.insert(register));
                instruction
            }
            _ => instruction,
        };
        self.output.push(mended);
    }

    fn binary(&mut self, opcode: Opcode, width: Width, source: Operand, destination: Operand) {
        let scratch = &self.machine.scratch;
        let scratch_for = |width| {
            if width == Width::Double { scratch.double } else { scratch.value }
        };
        let home = self.home(destination);
        if opcode == Opcode::Mov && self.home(source) == home {
            return;
        }
        let is_in_register = matches!(home, Operand::Register(_));
        let needs_register = !is_in_register && !opcode.works_on_memory(width);

        let source_width = opcode.source_width(width);
        let source = match self.operand(source) {
            source @ Operand::Memory(_) if !is_in_register && !needs_register => {
                self.load(source_width, source, scratch_for(source_width))
            }
            source @ Operand::Immediate(value)
                if i32::try_from(value).is_err() && !(opcode == Opcode::Mov && is_in_register) =>
            {
                // Leave the usual scratch register for the destination, if that needs it.
                self.load(
                    width,
                    source,
                    if needs_register { scratch.address } else { scratch.value },
                )
            }
            Operand::Register(register)
                if source_width == Width::Bits8 && !self.has_low_byte(register) =>
            {
                self.load(Width::Bits32, register.into(), scratch.value)
            }
            source => source,
        };

        let destination = self.operand(destination);
        if !needs_register {
            return self.output.push(Instruction::binary(opcode, width, source, destination));
        }
        let stand_in = scratch_for(width);
        if opcode.reads_destination() {
            self.load(width, destination, stand_in);
        }
        self.output.push(Instruction::binary(opcode, width, source, stand_in));
        if opcode.writes_destination() {
            self.output.push(Instruction::binary(Opcode::Mov, width, stand_in, destination));
        }
    }

    fn home(&self, operand: Operand) -> Operand {
        match operand {
            Operand::Register(register) => match self.homes[register.index()] {
                Home::Register(real) => real.into(),
                Home::Frame(offset) => Memory::at(BP, offset).into(),
            },
            other => other,
        }
    }

    /// The operand with no virtual register left in it.
    fn operand(&mut self, operand: Operand) -> Operand {
        if let Operand::Memory(memory) = operand {
            return self.address(memory).into();
        }
        let home = self.home(operand);
        if let Operand::Register(register) = home {
            self.written.insert(register);
        }
        home
    }

    fn address(&mut self, memory: Memory) -> Memory {
        let Base::Register(base) = memory.base else {
            return memory;
        };
        let (word, scratch) = (self.machine.word, self.machine.scratch.address);
        let base = self.home(base.into());
        let index = memory.index.map(|(index, scale)| (self.home(index.into()), scale));
        if let (Operand::Memory(_), Some((index @ Operand::Memory(_), scale))) = (base, index) {
            // One scratch register must do for both, so work out their sum in it.
            self.load(word, index, scratch);
            if scale > 1 {
                let shift = Operand::Immediate(scale.ilog2().into());
                self.output.push(Instruction::binary(Opcode::Shl, word, shift, scratch));
            }
            self.output.push(Instruction::binary(Opcode::Add, word, base, scratch));
            return Memory::at(scratch, memory.offset);
        }
        let mut in_register = |home| match home {
            Operand::Register(register) => register,
            _ => {
                self.load(word, home, scratch);
                scratch
            }
        };
        Memory {
            base: Base::Register(in_register(base)),
            index: index.map(|(index, scale)| (in_register(index), scale)),
            offset: memory.offset,
        }
    }

    fn load(&mut self, width: Width, source: Operand, register: Register) -> Operand {
        self.output.push(Instruction::binary(Opcode::Mov, width, source, register));
        register.into()
    }

    fn has_low_byte(&self, register: Register) -> bool {
        !self.machine.without_low_byte.contains(&register)
    }
}
