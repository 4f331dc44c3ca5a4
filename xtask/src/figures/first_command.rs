//! The README's first command, in a clean clone with the crates downloaded.

use anyhow::Result;
use harness_core::checkout;

use super::workbench::{Workbench, time};
use super::{heading, row};

const COMMAND: &str = "cargo run -p harness -- --stage 3";

pub fn measure(workbench: &Workbench) -> Result<()> {
    let origin = checkout::built_in().to_string_lossy();
    workbench.run(&format!("git clone {} clone", shell_words::quote(&origin)))?;
    let in_clone = format!("env --chdir clone CARGO_TARGET_DIR=target {COMMAND}");
    heading(&["command", "in a clean clone", "after that"]);
    let first = workbench.run(&in_clone)?.elapsed;
    let later = workbench.median_of(3, &in_clone)?;
    row(&[&format!("`{COMMAND}`"), &time(first), &time(later)]);
    Ok(())
}
