//! Finds out what gcc can do for one target, and builds the few files that each test needs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use harness_process::{Finished, Job, Limits};
use harness_stand_in::{Bare, INPUT, OUTPUT, Placement, Recipe, Support};

use super::{Checks, Linking, checks, libc_stub, recipe};
use crate::target::Target;

/// Any program that gcc and this machine can run between them returns this.
const TRIAL_RESULT: i32 = 0x1234;
const NO_EXECUTABLE_STACK: &str = ".section .note.GNU-stack, \"\", %progbits\n";

/// What it takes to build and run programs for one target.
#[derive(Debug)]
pub struct Prepared {
    pub runtime: Runtime,
    pub support: Support,
}

/// How the [`Checks`] get into a program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Runtime {
    /// There is a libc, and this library is loaded ahead of it.
    Preloaded(PathBuf),
    /// There is no libc, and they are linked in its place.
    Bare,
}

struct Workshop<'a> {
    gcc: &'a Path,
    folder: PathBuf,
    target: Target,
}

pub fn prepare(gcc: &Path, folder: &Path, target: Target, linking: Linking) -> Result<Prepared> {
    let workshop = Workshop { gcc, folder: folder.join(target.to_string()), target };
    fs::create_dir(&workshop.folder)?;
    let row = target.row();
    let trial = row.start_up.trial;
    let trial = format!(".set RESULT, {TRIAL_RESULT}\n{trial}{NO_EXECUTABLE_STACK}");
    fs::write(workshop.folder.join(INPUT), trial)?;

    let mut prepared = workshop.with_libc(row.placements[0]);
    for &placement in &row.placements[1..] {
        prepared = prepared.or_else(|first| workshop.with_libc(placement).or(Err(first)));
    }
    if let Some((source, flags)) = row.start_up.bare {
        prepared = prepared.or_else(|_| workshop.without_libc(source, flags));
    }
    let mut prepared = prepared?;
    if linking == Linking::PlainGcc {
        prepared.support.recipes.clear();
    }
    Ok(prepared)
}

impl Workshop<'_> {
    fn with_libc(&self, usual: Placement) -> Result<Prepared> {
        let soname = format!("-Wl,-soname,{}", libc_stub::SONAME);
        let stub = self.build(
            "libc-stub.so",
            &libc_stub::source(),
            &["-shared", "-nostdlib", "-fno-use-linker-plugin", &soname],
        )?;
        // Before glibc 2.34, `dlsym` is in a library of its own.
        let preload = self.build(
            "checks.so",
            &checks::with_reporting(self.target, self.target.row().start_up.preloaded),
            &["-shared", "-nostdlib", "-fno-use-linker-plugin", "-ldl"],
        )?;
        let mut placements = vec![usual, Placement::Fixed];
        placements.dedup();
        let mut recipes = Vec::new();
        for placement in placements {
            recipes.extend(self.recipe(placement, &[placement.flag()], &stub)?);
        }
        let runtime = Runtime::Preloaded(preload);
        if recipes.first().is_none_or(|recipe| self.try_recipe(recipe, &runtime).is_err()) {
            recipes.clear();
            self.gcc(&[usual.flag(), INPUT, "-o", OUTPUT])?;
            self.run_trial(&runtime)?;
        }
        Ok(Prepared { runtime, support: self.support(usual, recipes, None)? })
    }

    fn without_libc(&self, source: &str, flags: &[&str]) -> Result<Prepared> {
        let start = self.build("start.o", &checks::with_reporting(self.target, source), &["-c"])?;
        self.gcc(&[flags, &[INPUT, "start.o", "-o", OUTPUT]].concat())?;
        let recipes = Vec::from_iter(self.recipe(Placement::Fixed, flags, &start)?);
        self.run_trial(&Runtime::Bare)?;
        let bare = Bare {
            start: start.to_string_lossy().into_owned(),
            flags: flags.iter().map(|&flag| flag.to_owned()).collect(),
        };
        let support = self.support(Placement::Fixed, recipes, Some(bare))?;
        Ok(Prepared { runtime: Runtime::Bare, support })
    }

    fn support(
        &self,
        placement: Placement,
        recipes: Vec<Recipe>,
        bare: Option<Bare>,
    ) -> Result<Support> {
        let hooks = checks::with_reporting(self.target, self.target.row().start_up.hooks);
        let hooks = self.build("hooks.o", &hooks, &["-c"])?.to_string_lossy().into_owned();
        Ok(Support { target: self.target.flag().to_owned(), placement, recipes, hooks, bare })
    }

    fn build(&self, name: &str, assembly: &str, flags: &[&str]) -> Result<PathBuf> {
        let source = format!("{name}.s");
        fs::write(self.folder.join(&source), assembly)?;
        self.gcc(&[&[&source, "-o", name], flags].concat())?;
        Ok(self.folder.join(name))
    }

    fn recipe(
        &self,
        placement: Placement,
        flags: &[&str],
        libc_stub: &Path,
    ) -> Result<Option<Recipe>> {
        let listing = self.gcc(&[flags, &["-###", INPUT, "-o", OUTPUT]].concat())?;
        Ok(recipe::read(&listing.text(), placement, libc_stub))
    }

    fn try_recipe(&self, recipe: &Recipe, runtime: &Runtime) -> Result<()> {
        let object = "trial.o".to_owned();
        for command in [recipe.assemble(INPUT, &object), recipe.link(&[object], OUTPUT)] {
            self.run(Job::new(&command[0], Limits::COMPILER).args(&command[1..]))?;
        }
        self.run_trial(runtime)
    }

    fn run_trial(&self, runtime: &Runtime) -> Result<()> {
        let job = runtime.attach_to(Job::new(self.folder.join(OUTPUT), Limits::PROGRAM));
        let finished = job.run().with_context(|| {
            format!("this machine cannot run an {} program from {}; if that folder is mounted noexec, set TMPDIR to another", self.target, self.folder.display())
        })?;
        if Checks::read(&finished.stderr, self.target).returned != Some(TRIAL_RESULT) {
            bail!(
                "an {} program that gcc built {}:\n{}",
                self.target,
                finished.ending,
                finished.text().trim_end()
            );
        }
        Ok(())
    }

    fn gcc(&self, arguments: &[&str]) -> Result<Finished> {
        let job = Job::new(self.gcc, Limits::COMPILER).arg(self.target.flag()).args(arguments);
        self.run(job).with_context(|| format!("gcc cannot build {} programs", self.target))
    }

    fn run(&self, job: Job) -> Result<Finished> {
        let finished = job.in_folder(&self.folder).run()?;
        if !finished.succeeded() {
            bail!("it {}:\n{}", finished.ending, finished.text().trim_end());
        }
        Ok(finished)
    }
}

impl Runtime {
    pub fn attach_to(&self, program: Job) -> Job {
        match self {
            Runtime::Preloaded(library) => program.env("LD_PRELOAD", library),
            Runtime::Bare => program,
        }
    }
}
