//! Data for the variables that last as long as the program.

#![cfg(feature = "globals")]

use crate::ast::Symbol;
use crate::direct::x86::Generator;

impl Generator {
    /// Defines this file's variables.
    pub(super) fn statics(&mut self, symbols: &[Symbol]) {
        for (index, symbol) in symbols.iter().enumerate() {
            let storage = &symbol.storage;
            if storage.is_allocated {
                // What is in .bss starts as zeros, and takes no room in the executable.
                self.emit(if storage.value == 0 { ".bss" } else { ".data" });
                self.emit(".balign 4");
                self.export(index, symbol);
                self.place(&self.calls.symbols[index].clone());
                self.emit(format!(".long {}", storage.value));
            }
        }
    }

    /// Lets other files use the symbol, unless it is `static`.
    pub(super) fn export(&mut self, index: usize, symbol: &Symbol) {
        if symbol.storage.is_external() {
            self.emit(format!(".globl {}", self.calls.symbols[index]));
        }
    }

    /// The operand for a static variable.
    pub(in crate::direct::x86) fn static_address(&self, index: usize) -> String {
        format!("{}{}", self.calls.symbols[index], self.machine().data_suffix)
    }
}
