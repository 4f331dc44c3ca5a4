//! The C library's `fabs` is one instruction. A call would cost far more than that, since no SSE
//! register survives one. `sqrt` has an instruction too, but only the library's sets `errno`.

#![cfg(feature = "registers")]

use super::{File, Selector, register};
use crate::backend::x86::instructions::{Opcode, Width};
use crate::ir::{self, Argument, Destination};

impl File {
    /// C reserves the name, but a file that defines it anyway gets its own.
    pub fn find_library_functions(&mut self, program: &ir::Program) {
        let named = program.symbols.iter().position(|symbol| symbol.name == "fabs");
        self.fabs = named
            .map(|index| ir::SymbolId(index as u32))
            .filter(|&symbol| program.functions.iter().all(|function| function.symbol != symbol));
    }
}

impl Selector<'_> {
    /// Selects an instruction in place of the call, if there is one.
    pub(super) fn library_instruction(&mut self, call: &ir::Call) -> Option<()> {
        self.file.fabs.filter(|&fabs| fabs == call.function)?;
        let (&[Argument::Scalar(value)], Some(Destination::Register(to))) =
            (&call.arguments[..], call.result)
        else {
            return None;
        };
        if [self.width(value), self.width(to.into())] != [Width::Double; 2] {
            return None;
        }
        self.copy(value, register(to));
        let all_but_the_sign = self.double_constant(f64::from_bits(u64::MAX >> 1));
        self.emit(Opcode::And, Width::Double, all_but_the_sign, register(to));
        Some(())
    }
}
