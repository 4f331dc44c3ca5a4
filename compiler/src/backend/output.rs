//! The text of an assembly file, with names spelt as the target wants them.

use std::fmt::{Display, Write};

use super::code::Label;
use crate::ir;
use crate::target::Target;

pub struct Output<'a> {
    pub symbols: &'a [ir::Symbol],
    pub target: &'a Target,
    pub text: String,
}

impl<'a> Output<'a> {
    pub fn new(symbols: &'a [ir::Symbol], target: &'a Target) -> Output<'a> {
        Output { symbols, target, text: String::new() }
    }

    pub fn finish(mut self) -> String {
        self.line(self.target.footer);
        self.text
    }

    /// Starts a function or a static object.
    pub fn define(&mut self, symbol: ir::SymbolId) {
        if self.symbols[symbol.index()].is_external {
            self.line(format_args!(".globl {}", self.symbol(symbol)));
        }
        self.write(format_args!("{}:\n", self.symbol(symbol)));
    }

    pub fn place(&mut self, label: Label) {
        self.write(format_args!("{}:\n", self.label(label)));
    }

    pub fn symbol(&self, symbol: ir::SymbolId) -> Prefixed<&'a str> {
        Prefixed(self.target.symbol_prefix, &self.symbols[symbol.index()].name)
    }

    pub fn label(&self, label: Label) -> Prefixed<u32> {
        Prefixed(self.target.label_prefix, label.0)
    }

    pub fn line(&mut self, text: impl Display) {
        self.write(format_args!("\t{text}\n"));
    }

    pub fn write(&mut self, text: impl Display) {
        write!(self.text, "{text}").expect("a string has room for anything");
    }
}

/// A name with the target's prefix.
pub struct Prefixed<T>(&'static str, T);

impl<T: Display> Display for Prefixed<T> {
    fn fmt(&self, output: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(output, "{}{}", self.0, self.1)
    }
}
