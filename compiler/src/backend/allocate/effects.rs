//! All that the allocator needs to know about an instruction.

use crate::backend::registers::{Register, RegisterSet, Width};

pub trait Effects {
    fn for_each_read(&self, visit: impl FnMut(Register));

    /// The operand that it writes, if that is a register.
    fn result(&self) -> Option<Register>;

    /// The real registers that it writes without naming them.
    fn clobbers(&self, callee_saved: &[Register]) -> RegisterSet;

    /// The source, the destination and the width, if it only copies one register to another.
    fn as_copy(&self) -> Option<(Register, Register, Width)>;

    fn is_call(&self) -> bool;

    /// What assembly calls so much of a real register.
    fn register_name(register: Register, width: Width) -> &'static str;
}
