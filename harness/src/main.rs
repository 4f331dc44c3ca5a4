//! `stagecheck`: parses the arguments and calls the library.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use harness::cli::{self, Arguments, Conclusion};
use harness::grade::worker;
use harness::process::{Guard, supervise_this_process};
use harness::terminal;
use harness::toolchain::stand_in;

fn main() -> ExitCode {
    match run() {
        Ok(Conclusion::Success) => ExitCode::SUCCESS,
        Ok(Conclusion::Failure) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {}", terminal::abridged(&format!("{error:#}")));
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<Conclusion> {
    if stand_in::is_called() {
        return stand_in::run().map(|()| Conclusion::Success);
    }
    if worker::is_called() {
        return worker::run().map(|()| Conclusion::Success);
    }
    let arguments = Arguments::parse();
    let _guard = Guard::post()?;
    supervise_this_process()?;
    cli::run(arguments)
}
