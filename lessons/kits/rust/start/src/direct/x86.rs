//! Code for x86-64 and i386. Every expression leaves its value in `%eax`.

use crate::ast::*;

/// The last line of an assembly file. Without it the linker warns, and makes the stack executable.
pub const FOOTER: &str = ".section .note.GNU-stack,\"\",@progbits";

/// The text of an assembly file, which ends with [`FOOTER`] and a newline.
pub fn generate(_program: &Program) -> String {
    // YOUR CODE GENERATOR GOES HERE.
    todo!("last, write generate() in src/direct/x86.rs")
}
