//! A whole file, and what has a name in its assembly.

#![cfg(feature = "functions")]

use super::Declaration;

pub struct Program {
    pub declarations: Vec<Declaration>,
    /// Everything that has a name in the assembly. Filled in by name resolution.
    pub symbols: Vec<Symbol>,
}

/// What all the declarations of one name, in whatever scope, say between them.
pub struct Symbol {
    /// Its name in the assembly.
    pub name: String,
    pub kind: SymbolKind,
    /// Whether this file has given it a body or a value.
    pub is_defined: bool,
    #[cfg(feature = "globals")]
    pub storage: Storage,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SymbolKind {
    Function {
        parameters: usize,
    },
    #[cfg(feature = "globals")]
    Variable,
}

/// What `static`, `extern` and initializers have said about a symbol.
#[cfg(feature = "globals")]
#[derive(Default)]
pub struct Storage {
    /// `None` for a `static` variable in a block, which no other declaration can name.
    pub linkage: Option<Linkage>,
    /// Whether this file holds the variable. If no declaration gives it a value, that is 0.
    pub is_allocated: bool,
    /// What the variable starts with.
    #[cfg(not(feature = "longs"))]
    pub value: i32,
}

#[cfg(feature = "globals")]
#[derive(Clone, Copy, PartialEq)]
pub enum Linkage {
    /// The name means the same thing throughout this file.
    Internal,
    /// The name means the same thing in every file of the program.
    External,
}

#[cfg(feature = "globals")]
impl Storage {
    pub fn is_external(&self) -> bool {
        self.linkage == Some(Linkage::External)
    }
}
