//! Writes the static objects.

use super::output::Output;
use crate::ir::{Data, Datum, SymbolId};

impl Output<'_> {
    pub fn data(&mut self) {
        for (number, symbol) in (0..).zip(self.symbols) {
            if let Some(data) = &symbol.data {
                self.line(self.section(data));
                self.line(format_args!(".balign {}", data.alignment));
                self.define(SymbolId(number));
                self.contents(data);
            }
        }
    }

    fn section(&self, data: &Data) -> &'static str {
        #[cfg(feature = "strings")]
        if data.is_read_only {
            return self.target.data.read_only_section;
        }
        // What is in .bss starts as zeros, and takes no room in the executable.
        let is_zero = |(_, datum): &(u32, Datum)| matches!(datum, Datum::Constant(value) if value.signed() == 0);
        if data.contents.iter().all(is_zero) { ".bss" } else { ".data" }
    }

    fn contents(&mut self, data: &Data) {
        let mut end = 0;
        for &(offset, datum) in &data.contents {
            self.zeros(offset - end);
            let (size, value) = match datum {
                Datum::Constant(constant) => {
                    (constant.scalar.size(), constant.signed().to_string())
                }
                #[cfg(feature = "pointers")]
                Datum::Address { symbol, offset } => {
                    (self.target.word as u32, format!("{}{offset:+}", self.symbol(symbol)))
                }
            };
            let directive = match size {
                1 => ".byte",
                4 => ".long",
                _ => ".quad",
            };
            self.line(format_args!("{directive} {value}"));
            end = offset + size;
        }
        self.zeros(data.size - end);
    }

    fn zeros(&mut self, count: u32) {
        if count > 0 {
            self.line(format_args!(".zero {count}"));
        }
    }
}
