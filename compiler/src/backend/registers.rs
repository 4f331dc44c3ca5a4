//! Registers, real and virtual, on any machine.

/// The first are the machine's own, numbered as its instruction set likes. The rest are virtual.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Register(pub u32);

/// How many registers are not virtual: as many as a [`RegisterSet`] has bits.
pub const REAL_REGISTERS: usize = 32;

impl Register {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_virtual(self) -> bool {
        self.index() >= REAL_REGISTERS
    }
}

/// Some real registers, a bit for each.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct RegisterSet(pub u32);

impl RegisterSet {
    pub fn of(registers: &[Register]) -> RegisterSet {
        RegisterSet(registers.iter().fold(0, |bits, register| bits | 1 << register.0))
    }

    pub fn insert(&mut self, register: Register) {
        self.0 |= 1 << register.0;
    }

    pub fn contains(self, register: Register) -> bool {
        !register.is_virtual() && self.0 >> register.0 & 1 == 1
    }

    pub fn iter(mut self) -> impl Iterator<Item = Register> {
        std::iter::from_fn(move || {
            let lowest = Register(self.0.trailing_zeros());
            self.0 &= self.0.checked_sub(1)?;
            Some(lowest)
        })
    }
}

/// How much of a register, or of memory, an instruction touches.
#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    Bits8,
    Bits32,
    Bits64,
    /// 64 bits, in a register for doubles.
    Double,
}

/// Which real registers may hold a variable, and at what price.
pub struct RegisterFile {
    /// The cheapest first.
    pub allocatable: Lanes,
    /// Those that a function must leave as it found them.
    pub callee_saved: &'static [Register],
}

/// Integers and doubles have separate registers.
#[derive(Clone, Copy)]
pub struct Lanes {
    pub integers: &'static [Register],
    pub doubles: &'static [Register],
}

impl Lanes {
    pub fn for_width(self, width: Width) -> &'static [Register] {
        if width == Width::Double { self.doubles } else { self.integers }
    }

    /// Takes the next free register for a value of this width, if there is one.
    pub fn take(&mut self, width: Width) -> Option<Register> {
        let lane = if width == Width::Double { &mut self.doubles } else { &mut self.integers };
        lane.split_off_first().copied()
    }
}
