//! Which registers each instruction reads and writes.

#![cfg(feature = "registers")]

use super::{
    AX, Base, DX, Instruction, Memory, Opcode, Operand, Register, RegisterSet, Width, register_name,
};
use crate::backend::allocate::Effects;

impl Operand {
    /// Visits the register that it is, or those that make up its address.
    pub fn for_each_register(self, mut visit: impl FnMut(Register)) {
        match self {
            Operand::Immediate(_) => {}
            Operand::Register(register) => visit(register),
            Operand::Memory(Memory { base, index, .. }) => {
                if let Base::Register(base) = base {
                    visit(base);
                }
                if let Some((index, _)) = index {
                    visit(index);
                }
            }
        }
    }
}

impl Effects for Instruction {
    fn for_each_read(&self, mut visit: impl FnMut(Register)) {
        match *self {
            Instruction::Binary { opcode, source, destination, .. } => {
                source.for_each_register(&mut visit);
                // To write to memory is to read the registers of its address.
                if opcode.reads_destination() || matches!(destination, Operand::Memory(_)) {
                    destination.for_each_register(visit);
                }
            }
            Instruction::Unary(_, _, operand)
            | Instruction::JumpThrough { address: operand, .. } => {
                operand.for_each_register(visit);
            }
            Instruction::Wide(mnemonic, _, operand) => {
                operand.for_each_register(&mut visit);
                visit(AX);
                if mnemonic.ends_with("div") {
                    visit(DX);
                }
            }
            Instruction::Implicit { reads: set, .. }
            | Instruction::Call { arguments: set, .. }
            | Instruction::Return { results: set } => set.iter().for_each(visit),
            Instruction::X87(..)
            | Instruction::Set(..)
            | Instruction::Label(_)
            | Instruction::Jump(_)
            | Instruction::JumpIf(..) => {}
        }
    }

    /// The operand that it writes, if that is a register.
    fn result(&self) -> Option<Register> {
        match *self {
            Instruction::Binary { opcode, destination: Operand::Register(register), .. } => {
                opcode.writes_destination().then_some(register)
            }
            Instruction::Unary(_, _, Operand::Register(register))
            | Instruction::Set(_, Operand::Register(register)) => Some(register),
            _ => None,
        }
    }

    /// The real registers that it writes without naming them.
    fn clobbers(&self, callee_saved: &[Register]) -> RegisterSet {
        match *self {
            Instruction::Wide(..) => RegisterSet::of(&[AX, DX]),
            Instruction::Implicit { writes, .. } => writes,
            Instruction::Call { .. } => RegisterSet(!RegisterSet::of(callee_saved).0),
            _ => RegisterSet::default(),
        }
    }

    fn as_copy(&self) -> Option<(Register, Register, Width)> {
        match *self {
            Instruction::Binary {
                opcode: Opcode::Mov,
                source: Operand::Register(from),
                destination: Operand::Register(to),
                width,
            } => Some((from, to, width)),
            _ => None,
        }
    }

    fn is_call(&self) -> bool {
        matches!(self, Instruction::Call { .. })
    }

    fn register_name(register: Register, width: Width) -> &'static str {
        register_name(register, width)
    }
}
