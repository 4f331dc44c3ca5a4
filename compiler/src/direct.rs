//! Writes assembly straight from the tree, with a module for each instruction set.

pub mod x86;
