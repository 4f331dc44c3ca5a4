//! The folder in which a target's tools are tried out, and the few files that each test needs are built.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use harness_process::{Finished, Job, Limits};
use harness_stand_in::{INPUT, OUTPUT, Placement, Recipe, Support};

use super::{Checks, Driver, recipe};
use crate::target::Target;

/// Any program that the tools and this machine can run between them returns this.
pub const TRIAL_RESULT: i32 = 0x1234;

/// What it takes to build and run programs for one target.
#[derive(Debug)]
pub struct Prepared {
    pub runtime: Runtime,
    pub support: Support,
}

/// How a program is started, with the [`Checks`] in place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Runtime {
    /// This library is loaded ahead of libc.
    Preloaded(PathBuf),
    /// They were linked in, for want of a libc.
    Bare,
    /// They were linked in, and this command runs the program.
    Emulated(Vec<String>),
}

impl Runtime {
    pub fn job(&self, program: &Path, limits: Limits) -> Job {
        match self {
            Runtime::Preloaded(library) => Job::new(program, limits).env("LD_PRELOAD", library),
            Runtime::Bare => Job::new(program, limits),
            Runtime::Emulated(command) => job_of(command, limits).arg(program),
        }
    }
}

pub fn job_of(command: &[String], limits: Limits) -> Job {
    Job::new(&command[0], limits).args(&command[1..])
}

pub struct Workshop<'a> {
    pub driver: &'a Driver,
    pub folder: PathBuf,
    pub target: Target,
}

impl Workshop<'_> {
    /// Gives the file's path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<String> {
        let path = self.folder.join(name);
        fs::write(&path, contents)?;
        Ok(path.to_string_lossy().into_owned())
    }

    /// How the driver links [`INPUT`], given `flags`.
    pub fn recipe(
        &self,
        placement: Placement,
        flags: &[impl AsRef<str>],
        libc_stub: Option<&str>,
    ) -> Result<Option<Recipe>> {
        let mut arguments = vec!["-###", INPUT, "-o", OUTPUT];
        arguments.extend(flags.iter().map(AsRef::as_ref));
        Ok(recipe::read(&self.drive(&arguments)?.text(), placement, libc_stub))
    }

    pub fn try_recipe(&self, recipe: &Recipe, runtime: &Runtime) -> Result<()> {
        let object = "trial.o".to_owned();
        for command in [recipe.assemble(INPUT, &object), recipe.link(&[object], OUTPUT)] {
            self.run(job_of(&command, Limits::COMPILER))?;
        }
        self.run_trial(runtime)
    }

    /// Has the driver link [`INPUT`] with `flags`, and runs the program.
    pub fn try_driver(&self, flags: &[impl AsRef<str>], runtime: &Runtime) -> Result<()> {
        let mut arguments = vec![INPUT, "-o", OUTPUT];
        arguments.extend(flags.iter().map(AsRef::as_ref));
        self.drive(&arguments)?;
        self.run_trial(runtime)
    }

    fn run_trial(&self, runtime: &Runtime) -> Result<()> {
        let (target, folder) = (self.target, self.folder.display());
        let finished = runtime.job(&self.folder.join(OUTPUT), Limits::PROGRAM).run().with_context(|| {
            format!("this machine cannot run a program for {target} from {folder}; if that folder is mounted noexec, set TMPDIR to another")
        })?;
        if Checks::read(&finished.stderr, target).returned != Some(TRIAL_RESULT) {
            let (name, printed) = (self.driver.name(), finished.text());
            bail!(
                "a program that {name} built for {target} {}:\n{}",
                finished.ending,
                printed.trim_end()
            );
        }
        Ok(())
    }

    pub fn drive(&self, arguments: &[&str]) -> Result<Finished> {
        let cannot = || format!("{} cannot build {} programs", self.driver.name(), self.target);
        self.run(self.driver.job().args(arguments)).with_context(cannot)
    }

    fn run(&self, job: Job) -> Result<Finished> {
        let finished = job.in_folder(&self.folder).run()?;
        if !finished.succeeded() {
            bail!("it {}:\n{}", finished.ending, finished.text().trim_end());
        }
        Ok(finished)
    }
}
