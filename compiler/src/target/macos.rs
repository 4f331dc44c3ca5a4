//! The row for `--platform macos`: the same instructions, with Mach-O's names and sections.

#![cfg(feature = "course")]

use super::Target;

/// `.text` stands where Linux has its note about the stack, which Mach-O has no need of.
pub const X86_64: Target = Target {
    gcc_flags: &["-arch", "x86_64"],
    symbol_prefix: "_",
    label_prefix: "L",
    footer: ".text",
    #[cfg(feature = "longs")]
    data: super::data::Rules { read_only_section: ".const", ..super::data::X86_64 },
    ..super::X86_64
};
