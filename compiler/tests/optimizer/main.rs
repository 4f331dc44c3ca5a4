//! Tests the optimiser: that each pass does its job, and that none changes what a program does.
#![cfg(all(feature = "optimizer", feature = "course"))]

mod batch;
mod corpus;
mod division;
mod flags;
mod passes;
mod size;

use clap::Parser;
use stagecc::options::Options;
use stagecc::source::Source;
use stagecc::{ir, lexer, lower, optimizer, parser, resolve, typecheck};

fn options(flags: &str) -> Options {
    Options::parse_from(["stagecc", "p.c"].into_iter().chain(flags.split_whitespace()))
}

/// The program as the back end would get it.
fn optimized(source: &str, options: &Options) -> ir::Program {
    let target = options.target();
    let file = Source { name: "test.c".into(), text: source.into() };
    let lowered = lexer::lex(Box::leak(Box::new(file)))
        .and_then(parser::parse)
        .and_then(resolve::resolve)
        .and_then(|program| typecheck::check(program, target))
        .map(|program| lower::lower(program, target));
    let Ok(lowered) = lowered else { panic!("this does not compile:\n{source}") };
    optimizer::optimize(lowered, &options.passes, target)
}

/// The text of the function `f`.
fn ir_of(source: &str, flags: &str) -> String {
    let program = optimized(source, &options(flags));
    let is_f = |function: &&ir::Function| program.symbols[function.symbol.index()].name == "f";
    let function = program.functions.iter().find(is_f).expect("there is an f");
    program.printer(function).to_string()
}
