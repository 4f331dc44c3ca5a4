//! Copied into a planted compiler as a second program, which compiles many files in one process.
//!
//! Its arguments are `-m32` or `-m64`, then the files. For each it prints a line: a hash of the
//! assembly, then the numbers of the switches that were reached.

use std::hash::{DefaultHasher, Hash, Hasher};

use clap::Parser;
use stagecc::options::Options;
use stagecc::parser::limits::on_deep_stack;
use stagecc::source::Source;

fn main() {
    let options = Options::parse();
    for input in &options.inputs {
        let compile = || {
            let text = std::fs::read_to_string(input).expect("the test was just written");
            let source = Box::leak(Box::new(Source { name: String::new(), text }));
            let mut hasher = DefaultHasher::new();
            let assembly = stagecc::compile(source, &options).ok();
            assembly.hash(&mut hasher);
            (hasher.finish(), stagecc::switches::REACHED.take())
        };
        let (hash, reached) = on_deep_stack(compile).expect("a thread can be started");
        let numbers: String = reached.iter().map(|number| format!(" {number}")).collect();
        println!("{hash}{numbers}");
    }
}
