//! Turns the IR into assembly, a function at a time.
//!
//! What any machine needs is written here once. A folder such as [`x86`] has the rest, and says
//! so by being an [`InstructionSet`].

#![cfg(feature = "longs")]

pub mod allocate;
pub mod code;
mod data;
pub mod homes;
pub mod output;
pub mod registers;
pub mod x86;

use crate::ir;
use crate::target::{Architecture, Target};
use code::Function;
use homes::Home;
use output::Output;

/// What an instruction set does for the back end. One is made for each file.
pub trait InstructionSet {
    #[cfg(not(feature = "registers"))]
    type Instruction;

    /// The register allocator must be told what each one reads and writes.
    #[cfg(feature = "registers")]
    type Instruction: allocate::Effects;

    fn registers(&self) -> &'static registers::RegisterFile;

    /// Picks instructions, still with as many registers as it likes.
    fn select(&mut self, function: &ir::Function) -> Function<Self::Instruction>;

    /// Puts each register's home in its place, and mends what the machine lacks in that form.
    fn legalize(&self, function: &mut Function<Self::Instruction>, homes: &[Home]);

    fn print(&self, function: &Function<Self::Instruction>, output: &mut Output);

    /// Writes the constants that the instructions have put in memory.
    #[cfg(feature = "doubles")]
    fn print_constants(&self, output: &mut Output);
}

pub fn generate(program: &ir::Program, target: &Target) -> String {
    match target.architecture {
        Architecture::X86_64 | Architecture::I386 => {
            assembly(program, target, x86::X86::new(program, target))
        }
    }
}

fn assembly(program: &ir::Program, target: &Target, mut machine: impl InstructionSet) -> String {
    let mut output = Output::new(&program.symbols, target);
    for function in &program.functions {
        let mut function = machine.select(function);
        let homes = homes::assign(&mut function, machine.registers());
        machine.legalize(&mut function, &homes);
        machine.print(&function, &mut output);
    }
    output.data();
    #[cfg(feature = "doubles")]
    machine.print_constants(&mut output);
    output.finish()
}

/// The interference graph of each function, for Graphviz.
#[cfg(feature = "registers")]
pub fn interference_graphs(program: &ir::Program, target: &Target) -> String {
    match target.architecture {
        Architecture::X86_64 | Architecture::I386 => {
            allocate::pictures(program, x86::X86::new(program, target))
        }
    }
}
