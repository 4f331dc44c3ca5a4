//! The programs to time: those in `kernels/`, or the user's own.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use harness_core::contents;
use harness_core::suite::{Suite, Test};
use stages::Stage;
use strum::{Display, EnumIter, IntoEnumIterator};

#[derive(Debug, Clone)]
pub struct Kernel {
    pub group: Group,
    pub test: Test,
}

/// Each group has a mean of its own. A built-in one is a folder of that name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    Tuning,
    /// Nobody tunes on these, so they show what an optimiser does for a program that is new to it.
    HeldOut,
    /// Named on the command line.
    Files,
}

pub fn choose(files: &[PathBuf], filter: Option<&str>, stage: Stage) -> Result<Vec<Kernel>> {
    let mut kernels = match files {
        [] => built_in(stage)?,
        _ => of_files(files, stage)?,
    };
    if let Some(filter) = filter {
        let ids: Vec<_> = kernels.iter().map(|kernel| &*kernel.test.id).collect();
        let choices = ids.join(", ");
        kernels.retain(|kernel| kernel.test.id.to_lowercase().contains(&filter.to_lowercase()));
        ensure!(
            !kernels.is_empty(),
            "no kernel's id contains `{filter}`; the kernels are {choices}"
        );
    }
    Ok(kernels)
}

fn built_in(stage: Stage) -> Result<Vec<Kernel>> {
    let mut kernels = Vec::new();
    for group in Group::iter() {
        for (name, text) in contents::texts_below(&format!("{}/{group}", contents::KERNELS)) {
            let id = format!("{group}/{}", name.trim_end_matches(".c"));
            let test = Test::parse_valid(&id, stage, text).with_context(|| id.clone())?;
            kernels.push(Kernel { group, test });
        }
    }
    Ok(kernels)
}

fn of_files(files: &[PathBuf], stage: Stage) -> Result<Vec<Kernel>> {
    let tests = Suite::of_files(files, stage)?.tests;
    let kernel = |test: &Arc<Test>| Kernel { group: Group::Files, test: Test::clone(test) };
    Ok(tests.iter().map(kernel).collect())
}
