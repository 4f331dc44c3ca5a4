//! `cargo xtask`: the maintainers' jobs.

mod figures;
#[cfg(test)]
mod layout;
mod lessons;
mod programs;
mod release;
mod strength;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use harness_core::{Conclusion, checkout};
use harness_process::supervise_this_process;

use strength::{mutants, score};

/// The maintainers' jobs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Job {
    /// Rewrite the lessons' excerpts, listings and transcripts
    Lessons(lessons::Arguments),
    /// Score a suite against the catalogue of learners' bugs
    Score(score::Arguments),
    /// Print each catalogued bug's name, its stage and a compiler command that has it
    Bugs(score::Choice),
    /// Score the corpus against the mutants of cargo-mutants
    Mutants(mutants::Arguments),
    /// Measure the figures in docs/benchmarks.md
    Figures(figures::Arguments),
    /// Build the archive that holds both programs
    Release,
}

fn main() -> ExitCode {
    Conclusion::exit_code(run(Job::parse()))
}

fn run(job: Job) -> Result<Conclusion> {
    supervise_this_process()?;
    match job {
        Job::Lessons(arguments) => lessons::run(&arguments),
        Job::Score(arguments) => score::run(&arguments),
        Job::Bugs(choice) => score::list(&choice),
        Job::Mutants(arguments) => mutants::run(&arguments),
        Job::Figures(arguments) => figures::run(arguments).map(|()| Conclusion::Success),
        Job::Release => {
            let archive = release::archive(&checkout::target_folder()?, &[])?;
            println!("{}", archive.display());
            Ok(Conclusion::Success)
        }
    }
}
