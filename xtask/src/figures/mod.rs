//! Measures the figures in `docs/benchmarks.md`, and prints them as Markdown tables.

mod code;
mod commands;
mod compiler;
mod emulated;
mod first_command;
mod fuzzing;
mod grading;
mod programs;
mod runners;
mod workbench;

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use workbench::Workbench;

#[derive(clap::Args)]
pub struct Arguments {
    /// What to measure [default: everything, which takes half an hour]
    sections: Vec<Section>,
    /// A clone of nlsandler/write_a_c_compiler
    #[arg(long, value_name = "DIR")]
    blog: Option<PathBuf>,
    /// A clone of nlsandler/writing-a-c-compiler-tests
    #[arg(long, value_name = "DIR")]
    book: Option<PathBuf>,
    /// Use debug builds, which shows only that the benchmark works
    #[arg(long)]
    debug: bool,
}

#[derive(Clone, Copy, ValueEnum, strum::Display)]
#[strum(serialize_all = "kebab-case")]
enum Section {
    /// Every command on a trivial job
    Small,
    /// Every command on a large job
    Large,
    /// The README's first command, in a clean clone
    FirstCommand,
    /// The harness beside the public suites' runners
    Runners,
    /// The harness beside a shell loop, under qemu
    Emulated,
    /// A class of 200, and what containment costs
    Grading,
    /// `stagecc` beside gcc, and how its cost grows
    Compiling,
    /// `stagecc` at and past its limits
    Limits,
    /// The speed of the code from `stagecc -O`
    Code,
    /// What each optimisation pass buys
    Passes,
    /// The fuzzer against the catalogue of planted bugs
    Fuzzing,
}

pub fn run(Arguments { mut sections, blog, book, debug }: Arguments) -> Result<()> {
    if sections.is_empty() {
        sections = Section::value_variants().to_vec();
    }
    let absolute = |path: Option<PathBuf>| path.map(std::path::absolute).transpose();
    let (blog, book) = (absolute(blog)?, absolute(book)?);
    for section in sections {
        println!("\n## {section}");
        let workbench = Workbench::new(!debug)?;
        match section {
            Section::Small => commands::small(&workbench),
            Section::Large => commands::large(&workbench),
            Section::FirstCommand => first_command::measure(&workbench),
            Section::Runners => runners::measure(&workbench, blog.as_deref(), book.as_deref()),
            Section::Emulated => emulated::measure(&workbench),
            Section::Grading => grading::measure(&workbench),
            Section::Compiling => compiler::speed(&workbench),
            Section::Limits => compiler::limits(&workbench),
            Section::Code => code::beside_rivals(&workbench),
            Section::Passes => code::passes(&workbench),
            Section::Fuzzing => fuzzing::measure(&workbench),
        }?;
    }
    Ok(())
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n{}|", columns.join(" | "), "|---".repeat(columns.len()));
}

fn row(cells: &[&dyn std::fmt::Display]) {
    let cells: Vec<_> = cells.iter().map(ToString::to_string).collect();
    println!("| {} |", cells.join(" | "));
}

/// The lower one, if there are two.
fn median<T: Ord>(mut values: Vec<T>) -> T {
    values.sort();
    values.swap_remove((values.len() - 1) / 2)
}
