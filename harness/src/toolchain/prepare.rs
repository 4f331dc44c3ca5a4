//! Finds out what gcc can do for one target, and builds the few files that each test needs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::placement::Placement;
use super::recipe::{self, Recipe};
use super::{Checks, Linking, checks, libc_stub};
use crate::process::{Finished, Job, Limits};
use crate::target::Target;

/// Any program that gcc and this machine can run between them returns this.
const TRIAL_RESULT: i32 = 0x1234;

/// Link an i386 program with no libc. `musl-gcc` does not tell the linker what `-m32` means.
pub const BARE_FLAGS: [&str; 3] = ["-nostdlib", "-static", "-Wl,-melf_i386"];

/// What it takes to build and run programs for one target.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Support {
    pub runtime: Runtime,
    /// For a link that does not choose its own.
    pub placement: Placement,
    pub recipes: Vec<(Placement, Recipe)>,
    /// The object that companions need.
    pub hooks: PathBuf,
}

/// How the [`Checks`] get into a program.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Runtime {
    /// There is a libc, and this library is loaded ahead of it.
    Preloaded(PathBuf),
    /// There is no libc, and this object is linked in its place.
    Bare(PathBuf),
}

struct Workshop<'a> {
    gcc: &'a Path,
    folder: PathBuf,
    target: Target,
}

pub fn prepare(gcc: &Path, folder: &Path, target: Target, linking: Linking) -> Result<Support> {
    let workshop = Workshop { gcc, folder: folder.join(target.to_string()), target };
    fs::create_dir(&workshop.folder)?;
    let trial = format!(
        ".globl main\nmain: movl ${TRIAL_RESULT}, %eax\nret\ncall exit\n.section .note.GNU-stack, \"\", @progbits\n"
    );
    fs::write(workshop.folder.join(recipe::INPUT), trial)?;
    let mut support = match (workshop.with_libc(Placement::usual(target)), target) {
        (Ok(support), _) => support,
        (Err(_), Target::I386) => workshop.without_libc()?,
        // Before binutils 2.31, the lessons' plain `call` of libc links only at a fixed address.
        (Err(error), Target::X86_64) => workshop.with_libc(Placement::Fixed).or(Err(error))?,
    };
    if linking == Linking::PlainGcc {
        support.recipes.clear();
    }
    Ok(support)
}

impl Workshop<'_> {
    fn with_libc(&self, usual: Placement) -> Result<Support> {
        let soname = format!("-Wl,-soname,{}", libc_stub::SONAME);
        let stub = self.build(
            "libc-stub.so",
            &libc_stub::source(),
            &["-shared", "-nostdlib", "-fno-use-linker-plugin", &soname],
        )?;
        // Before glibc 2.34, `dlsym` is in a library of its own.
        let preload = self.build(
            "checks.so",
            &checks::preload_source(self.target),
            &["-shared", "-nostdlib", "-fno-use-linker-plugin", "-ldl"],
        )?;
        let mut placements = vec![usual, Placement::Fixed];
        placements.dedup();
        let mut recipes = Vec::new();
        for placement in placements {
            let recipe = self.recipe(&[placement.flag()], &stub)?;
            recipes.extend(recipe.map(|recipe| (placement, recipe)));
        }
        let runtime = Runtime::Preloaded(preload);
        if recipes.first().is_none_or(|(_, recipe)| self.try_recipe(recipe, &runtime).is_err()) {
            recipes.clear();
            self.gcc(&[usual.flag(), recipe::INPUT, "-o", recipe::OUTPUT])?;
            self.run_trial(&runtime)?;
        }
        Ok(Support { runtime, placement: usual, recipes, hooks: self.hooks()? })
    }

    fn without_libc(&self) -> Result<Support> {
        let start = self.build("start.o", &checks::bare_source(), &["-c"])?;
        self.gcc(&[&BARE_FLAGS[..], &[recipe::INPUT, "start.o", "-o", recipe::OUTPUT]].concat())?;
        let recipe = self.recipe(&BARE_FLAGS, &start)?;
        let runtime = Runtime::Bare(start);
        self.run_trial(&runtime)?;
        let recipes = Vec::from_iter(recipe.map(|recipe| (Placement::Fixed, recipe)));
        Ok(Support { runtime, placement: Placement::Fixed, recipes, hooks: self.hooks()? })
    }

    fn hooks(&self) -> Result<PathBuf> {
        self.build("hooks.o", &checks::hooks_source(self.target), &["-c"])
    }

    fn build(&self, name: &str, assembly: &str, flags: &[&str]) -> Result<PathBuf> {
        let source = format!("{name}.s");
        fs::write(self.folder.join(&source), assembly)?;
        self.gcc(&[&[&source, "-o", name], flags].concat())?;
        Ok(self.folder.join(name))
    }

    fn recipe(&self, flags: &[&str], libc_stub: &Path) -> Result<Option<Recipe>> {
        let listing =
            self.gcc(&[flags, &["-###", recipe::INPUT, "-o", recipe::OUTPUT]].concat())?;
        Ok(Recipe::read(&listing.text(), libc_stub))
    }

    fn try_recipe(&self, recipe: &Recipe, runtime: &Runtime) -> Result<()> {
        let object = "trial.o".to_owned();
        for command in
            [recipe.assemble(recipe::INPUT, &object), recipe.link(&[object], recipe::OUTPUT)]
        {
            self.run(Job::new(&command[0], Limits::COMPILER).args(&command[1..]))?;
        }
        self.run_trial(runtime)
    }

    fn run_trial(&self, runtime: &Runtime) -> Result<()> {
        let job = runtime.attach_to(Job::new(self.folder.join(recipe::OUTPUT), Limits::PROGRAM));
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
            Runtime::Bare(_) => program,
        }
    }
}
