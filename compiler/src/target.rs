//! The machines that we compile for. Each is a row of data.

#![cfg(any(feature = "unary-ops", feature = "course"))]

pub mod data;
pub mod macos;

#[derive(Clone, Copy, Default)]
pub struct Target {
    pub architecture: Architecture,
    /// The size in bytes of an address, and of what `push` pushes.
    pub word: usize,
    /// What gcc needs to assemble and link for this machine.
    pub gcc_flags: &'static [&'static str],
    /// What stands before a C name in assembly.
    pub symbol_prefix: &'static str,
    /// What starts a label that the assembler keeps out of the object file.
    pub label_prefix: &'static str,
    /// The last line of an assembly file.
    pub footer: &'static str,

    /// How it lays out C's types.
    #[cfg(feature = "longs")]
    pub data: data::Rules,

    /// Whether it pays to keep more values alive, so as to save instructions.
    #[cfg(feature = "optimizer")]
    pub has_spare_registers: bool,
}

/// Which instructions and registers a machine has.
#[derive(Clone, Copy, Default)]
pub enum Architecture {
    #[default]
    X86_64,
    I386,
}

/// Its code is position-independent, as gcc expects of an executable by default.
pub const X86_64: Target = Target {
    architecture: Architecture::X86_64,
    word: 8,
    gcc_flags: &[],
    symbol_prefix: "",
    label_prefix: ".L",
    // Without this section the linker warns, and makes the stack executable.
    footer: ".section .note.GNU-stack,\"\",@progbits",
    #[cfg(feature = "longs")]
    data: data::X86_64,
    #[cfg(feature = "optimizer")]
    has_spare_registers: true,
};

/// Its code uses absolute addresses, so it must be linked with `-no-pie`.
pub const I386: Target = Target {
    architecture: Architecture::I386,
    word: 4,
    gcc_flags: &["-m32", "-no-pie"],
    #[cfg(feature = "longs")]
    data: data::I386,
    #[cfg(feature = "optimizer")]
    has_spare_registers: false,
    ..X86_64
};
