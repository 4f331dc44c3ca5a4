//! What differs between x86-64 and i386. Each is a row of data.

#![cfg(feature = "binary-ops")]

use super::Generator;
use crate::target::Architecture;

pub struct Machine {
    /// What starts the name of a whole register.
    pub register_prefix: &'static str,

    /// The registers for the first arguments, each as [`Generator::whole`] takes it and as an
    /// `int`. The other arguments go on the stack.
    #[cfg(feature = "functions")]
    pub arguments: &'static [(&'static str, &'static str)],

    /// What follows the name of a static variable in an operand.
    #[cfg(feature = "globals")]
    pub data_suffix: &'static str,
}

#[rustfmt::skip]
const X86_64: Machine = Machine {
    register_prefix: "%r",

    #[cfg(feature = "functions")]
    arguments: &[
        ("di", "%edi"), ("si", "%esi"), ("dx", "%edx"), ("cx", "%ecx"), ("8", "%r8d"), ("9", "%r9d"),
    ],

    // The code may be loaded anywhere, so it finds data by its distance from the instruction.
    #[cfg(feature = "globals")]
    data_suffix: "(%rip)",
};

const I386: Machine = Machine {
    register_prefix: "%e",
    #[cfg(feature = "functions")]
    arguments: &[],
    #[cfg(feature = "globals")]
    data_suffix: "",
};

impl Generator {
    pub(super) fn machine(&self) -> &'static Machine {
        match self.target.architecture {
            Architecture::X86_64 => &X86_64,
            Architecture::I386 => &I386,
        }
    }

    /// The whole of a register: `ax` is `%rax` on x86-64 and `%eax` on i386.
    pub(super) fn whole(&self, register: &str) -> String {
        [self.machine().register_prefix, register].concat()
    }
}
