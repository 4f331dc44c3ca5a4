//! Whether an executable may be loaded anywhere.
//!
//! Debian's gcc makes such executables unless told otherwise, and Fedora's does not. No verdict may
//! depend on that, so every link says which it wants.

use serde::{Deserialize, Serialize};

use crate::target::Target;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Placement {
    Anywhere,
    Fixed,
}

/// Makes gcc compile C into code that suits either placement.
pub const SUITS_EITHER: &str = "-fPIE";

impl Placement {
    /// What the lessons teach: `total(%rip)` on x86-64, and the plain address `total` on i386.
    pub fn usual(target: Target) -> Placement {
        match target {
            Target::X86_64 => Placement::Anywhere,
            Target::I386 => Placement::Fixed,
        }
    }

    pub fn flag(self) -> &'static str {
        match self {
            Placement::Anywhere => "-pie",
            Placement::Fixed => "-no-pie",
        }
    }
}
