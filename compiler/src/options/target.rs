//! Which target the command line asks for.

#![cfg(any(feature = "unary-ops", feature = "course"))]

use super::Options;
use crate::target::{self, Target};

impl Options {
    pub fn target(&self) -> &'static Target {
        #[cfg(feature = "course")]
        if self.course.platform == super::course::Platform::Macos {
            return &target::macos::X86_64;
        }
        match self.bits.as_str() {
            "32" => &target::I386,
            _ => &target::X86_64,
        }
    }
}
