//! The part of a target's row that is about data: what C leaves each machine to decide.
//!
//! Like the lexer's list of keywords, it is complete from the start.

#![cfg(feature = "longs")]

#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// A number or an address is aligned to its size, but to no more than this.
    pub largest_alignment: u32,
    /// An array variable of this many bytes or more is aligned to as many.
    pub large_array_alignment: Option<u32>,
    /// Whether plain `char` has a sign.
    pub is_char_signed: bool,
    /// The directive that starts the section for constants.
    pub read_only_section: &'static str,
}

pub const X86_64: Rules = Rules {
    largest_alignment: 8,
    large_array_alignment: Some(16),
    is_char_signed: true,
    read_only_section: ".section .rodata",
};

pub const I386: Rules = Rules { largest_alignment: 4, large_array_alignment: None, ..X86_64 };
