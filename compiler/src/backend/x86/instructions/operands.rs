//! Registers, and the other operands of x86 instructions.

use crate::backend::code::{Frame, Label};
use crate::backend::registers::{Register, Width};
use crate::ir::SymbolId;

// The first 16 real registers are the integer ones, and the next 16 are SSE's.
pub const AX: Register = Register(0);
pub const CX: Register = Register(1);
pub const DX: Register = Register(2);
pub const BX: Register = Register(3);
pub const SP: Register = Register(4);
pub const BP: Register = Register(5);
pub const SI: Register = Register(6);
pub const DI: Register = Register(7);

/// `%r8` to `%r15`.
pub const fn r(number: u32) -> Register {
    Register(number)
}

pub const fn xmm(number: u32) -> Register {
    Register(16 + number)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operand {
    Immediate(i64),
    Register(Register),
    Memory(Memory),
}

/// `offset(base, index, scale)`
#[derive(Clone, Copy, PartialEq)]
pub struct Memory {
    pub base: Base,
    pub index: Option<(Register, u8)>,
    pub offset: i32,
}

/// Only a register can have an index beside it.
#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    Register(Register),
    Symbol(SymbolId),
    Label(Label),
}

impl From<Register> for Operand {
    fn from(register: Register) -> Operand {
        Operand::Register(register)
    }
}

impl From<Memory> for Operand {
    fn from(memory: Memory) -> Operand {
        Operand::Memory(memory)
    }
}

impl Memory {
    pub fn new(base: Base) -> Memory {
        Memory { base, index: None, offset: 0 }
    }

    pub fn at(base: Register, offset: i32) -> Memory {
        Memory::new(Base::Register(base)).plus(offset)
    }

    pub fn plus(self, bytes: i32) -> Memory {
        Memory { offset: self.offset.wrapping_add(bytes), ..self }
    }
}

/// Takes room in the frame, and gives the operand for it.
pub fn in_frame(frame: &mut Frame, size: u32, alignment: u32) -> Memory {
    Memory::at(BP, frame.allocate(size, alignment))
}

pub fn suffix(width: Width) -> &'static str {
    match width {
        Width::Bits8 => "b",
        Width::Bits32 => "l",
        Width::Bits64 => "q",
        Width::Double => "sd",
    }
}

/// What assembly calls so much of a real register.
#[rustfmt::skip]
pub fn register_name(register: Register, width: Width) -> &'static str {
    const INTEGER: [[&str; 3]; 16] = [
        ["%al", "%eax", "%rax"], ["%cl", "%ecx", "%rcx"], ["%dl", "%edx", "%rdx"],
        ["%bl", "%ebx", "%rbx"], ["%spl", "%esp", "%rsp"], ["%bpl", "%ebp", "%rbp"],
        ["%sil", "%esi", "%rsi"], ["%dil", "%edi", "%rdi"], ["%r8b", "%r8d", "%r8"],
        ["%r9b", "%r9d", "%r9"], ["%r10b", "%r10d", "%r10"], ["%r11b", "%r11d", "%r11"],
        ["%r12b", "%r12d", "%r12"], ["%r13b", "%r13d", "%r13"], ["%r14b", "%r14d", "%r14"],
        ["%r15b", "%r15d", "%r15"],
    ];
    const SSE: [&str; 16] = [
        "%xmm0", "%xmm1", "%xmm2", "%xmm3", "%xmm4", "%xmm5", "%xmm6", "%xmm7",
        "%xmm8", "%xmm9", "%xmm10", "%xmm11", "%xmm12", "%xmm13", "%xmm14", "%xmm15",
    ];
    match width {
        Width::Double => SSE[register.index() - INTEGER.len()],
        _ => INTEGER[register.index()][width as usize],
    }
}
