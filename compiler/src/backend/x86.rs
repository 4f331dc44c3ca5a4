//! The back end for x86-64 and i386.
//!
//! [`instructions`] describes them and [`machine`] has a row for each. [`select`] picks
//! instructions and follows the calling convention, [`legalize`] knows the rules about operands,
//! and [`print`] writes the text.

pub mod instructions;
mod legalize;
pub mod machine;
mod peephole;
mod print;
mod select;

use super::InstructionSet;
use super::homes::Home;
use super::output::Output;
use super::registers::RegisterFile;
use crate::ir;
use crate::target::Target;
use instructions::{Function, Instruction};
use machine::Machine;

pub struct X86 {
    machine: &'static Machine,
    file: select::File,
}

impl X86 {
    #[cfg(not(feature = "registers"))]
    pub fn new(_: &ir::Program, target: &Target) -> X86 {
        X86 { machine: Machine::of(target), file: select::File::default() }
    }

    #[cfg(feature = "registers")]
    pub fn new(program: &ir::Program, target: &Target) -> X86 {
        let mut file = select::File::default();
        file.find_library_functions(program);
        X86 { machine: Machine::of(target), file }
    }
}

impl InstructionSet for X86 {
    type Instruction = Instruction;

    fn registers(&self) -> &'static RegisterFile {
        &self.machine.registers
    }

    fn select(&mut self, function: &ir::Function) -> Function {
        select::select(function, self.machine, &mut self.file)
    }

    fn legalize(&self, function: &mut Function, homes: &[Home]) {
        legalize::legalize(function, homes, self.machine);
        #[cfg(feature = "registers")]
        peephole::tidy(function);
    }

    fn print(&self, function: &Function, output: &mut Output) {
        print::function(function, self.machine, output);
    }

    #[cfg(feature = "doubles")]
    fn print_constants(&self, output: &mut Output) {
        print::doubles(&self.file.doubles, output);
    }
}
