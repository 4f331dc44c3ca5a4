//! A row for x86-64 and one for i386: their registers, and the System V rules for using them.

use super::instructions::*;
use crate::backend::registers::{Lanes, RegisterFile};
use crate::target::{Architecture, Target};

pub struct Machine {
    /// The width of an address.
    pub word: Width,
    /// The registers that carry arguments, in order. Other arguments go on the stack.
    pub arguments: Lanes,
    pub results: Lanes,
    /// A larger structure than this is never passed or returned in registers.
    pub largest_in_registers: u32,
    pub registers: RegisterFile,
    /// Registers that never hold a variable, so that mending an instruction can use them.
    pub scratch: Scratch,
    /// The integer registers whose lowest byte has no name.
    pub without_low_byte: &'static [Register],
    /// What follows the name of static data in an operand.
    pub data_suffix: &'static str,
}

pub struct Scratch {
    pub value: Register,
    pub address: Register,
    pub double: Register,
}

#[rustfmt::skip]
const SSE: [Register; 14] = [
    xmm(0), xmm(1), xmm(2), xmm(3), xmm(4), xmm(5), xmm(6),
    xmm(7), xmm(8), xmm(9), xmm(10), xmm(11), xmm(12), xmm(13),
];

#[rustfmt::skip]
const X86_64: Machine = Machine {
    word: Width::Bits64,
    arguments: Lanes { integers: &[DI, SI, DX, CX, r(8), r(9)], doubles: SSE.split_at(8).0 },
    results: Lanes { integers: &[AX, DX], doubles: &[xmm(0), xmm(1)] },
    largest_in_registers: 16,
    registers: RegisterFile {
        allocatable: Lanes {
            integers: &[AX, CX, DX, SI, DI, r(8), r(9), BX, r(12), r(13), r(14), r(15)],
            doubles: &SSE,
        },
        callee_saved: &[BX, r(12), r(13), r(14), r(15)],
    },
    scratch: Scratch { value: r(10), address: r(11), double: xmm(15) },
    without_low_byte: &[],
    // The code may be loaded anywhere, so it finds data by its distance from the instruction.
    data_suffix: "(%rip)",
};

#[rustfmt::skip]
const I386: Machine = Machine {
    word: Width::Bits32,
    arguments: Lanes { integers: &[], doubles: &[] },
    // A double comes back on the x87 stack.
    results: Lanes { integers: &[AX], doubles: &[] },
    largest_in_registers: 0,
    registers: RegisterFile {
        allocatable: Lanes { integers: &[AX, BX, SI, DI], doubles: SSE.split_at(7).0 },
        callee_saved: &[BX, SI, DI],
    },
    // Shifts and division name these two as well, but never while they are being mended.
    scratch: Scratch { value: CX, address: DX, double: xmm(7) },
    without_low_byte: &[SI, DI],
    data_suffix: "",
};

/// The stack pointer must be a multiple of this at every call.
pub const STACK_ALIGNMENT: u32 = 16;

impl Machine {
    pub fn of(target: &Target) -> &'static Machine {
        match target.architecture {
            Architecture::X86_64 => &X86_64,
            Architecture::I386 => &I386,
        }
    }

    pub fn word_size(&self) -> u32 {
        if self.word == Width::Bits64 { 8 } else { 4 }
    }
}
