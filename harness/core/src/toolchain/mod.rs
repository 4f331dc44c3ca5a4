//! Everything that the harness asks of gcc: assembling, linking and building companions.

mod checks;
mod libc_stub;
mod prepare;
mod recipe;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use harness_process::{Job, Limits, Scratch, files};
use harness_stand_in::{self as stand_in, Setup, Words};
pub use harness_stand_in::{Orders, SUITS_EITHER};

use crate::suite::{Companion, CompanionKind};
use crate::target::Target;
use crate::{cache, parallel};
pub use checks::{Checks, JUNK};
use prepare::Prepared;
pub use prepare::Runtime;

pub const INSTALL_GCC: &str = "sudo apt install gcc (Fedora: sudo dnf install gcc)";

/// What the tests assume of C that gcc compiles, whatever the host's defaults are.
const C_FLAGS: [&str; 2] = [SUITS_EITHER, "-fno-stack-protector"];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Linking {
    #[default]
    Quick,
    /// The real gcc does all the work.
    PlainGcc,
}

#[derive(Debug)]
pub struct Toolchain {
    /// Holds the stand-in for gcc and what it links with.
    folder: Scratch,
    gcc: PathBuf,
    gcc_version: String,
    /// The user's PATH, behind the stand-in.
    path: String,
    targets: HashMap<Target, Result<Prepared>>,
}

impl Toolchain {
    pub fn new(linking: Linking) -> Result<Toolchain> {
        check_host(env::consts::ARCH)?;
        let gcc = which::which("gcc").map_err(|_| anyhow!("gcc is not on the PATH, and it assembles and links every test. Install it: {INSTALL_GCC}"))?;
        let gcc = std::path::absolute(gcc)?;
        let folder = Scratch::new().context("cannot make a temporary folder")?;
        // First, so that no new child still has the file open by the time that it is run.
        write_stand_in(folder.path()).context("cannot write to the temporary folder")?;
        let all = Vec::from_iter(Target::all());
        let prepared = parallel::map(&all, all.len(), |&target| {
            Ok((target, prepare::prepare(&gcc, folder.path(), target, linking)))
        })?;
        let version =
            Job::new(&gcc, Limits::COMPILER).arg("--version").run().context("cannot start gcc")?;
        let gcc_version = version.text().lines().next().unwrap_or_default().to_owned();
        let user_path = env::var("PATH").unwrap_or_default();
        let path = format!("{}:{user_path}", folder.path().display());
        let toolchain =
            Toolchain { folder, gcc, gcc_version, path, targets: HashMap::from_iter(prepared) };
        toolchain.set_up_stand_in(user_path)?;
        Ok(toolchain)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn gcc_version(&self) -> &str {
        &self.gcc_version
    }

    /// An error says why programs for `target` cannot be built or run here.
    pub fn runtime(&self, target: Target) -> Result<&Runtime> {
        let prepared = self.targets[&target].as_ref();
        prepared.map(|prepared| &prepared.runtime).map_err(|error| anyhow!("{error:#}"))
    }

    /// Whether `target` has only our own start-up code in place of a libc.
    pub fn lacks_libc(&self, target: Target) -> bool {
        matches!(self.runtime(target), Ok(Runtime::Bare))
    }

    /// Whether the C library has `name`. The host's own is asked, since another may be missing.
    pub fn libc_defines(&self, name: &str) -> Result<bool> {
        let folder = Scratch::new()?;
        fs::write(
            folder.path().join("asks.s"),
            format!(".globl main\nmain: .data\n.dc.a {name}\n"),
        )?;
        let link = self.gcc(Target::default()).arg("asks.s").in_folder(folder.path());
        Ok(name != "main" && link.run()?.succeeded())
    }

    /// Makes `job`, and whatever it starts, find the stand-in when it asks for gcc.
    pub fn offer_to(&self, job: Job, orders: &Orders) -> Job {
        job.env("PATH", &self.path).env(stand_in::ORDERS_VARIABLE, orders.to_text())
    }

    /// The job that makes `executable` of an assembly or object file.
    pub fn link(&self, target: Target, input: &Path, executable: &Path, orders: &Orders) -> Job {
        let job =
            Job::new(self.folder().join(stand_in::NAMES[0]), Limits::COMPILER).arg(target.flag());
        // Untranslated, so that the complaints can be explained.
        self.offer_to(job.arg(input).arg("-o").arg(executable).env("LC_ALL", "C"), orders)
    }

    /// The real gcc, set to compile C for `target`.
    pub fn gcc(&self, target: Target) -> Job {
        Job::new(&self.gcc, Limits::COMPILER)
            .arg(target.flag())
            .args(C_FLAGS)
            .args(target.row().c_flags)
    }

    /// The companion's object file.
    pub fn build_companion(&self, companion: &Companion, target: Target) -> Result<Vec<u8>> {
        let (file, flags): (_, &[&str]) = match companion.kind {
            // The instrumentation is what checks the stack's alignment; see `StartUp::hooks`.
            CompanionKind::Strict | CompanionKind::Generated => {
                ("companion.c", &["-O2", "-finstrument-functions"])
            }
            CompanionKind::Plain => ("companion.c", &[]),
            CompanionKind::Assembly => ("companion.s", &[]),
        };
        let build = || {
            let folder = Scratch::new()?;
            fs::write(folder.path().join(file), &companion.source)?;
            let built = self
                .gcc(target)
                .args(flags)
                .args(["-w", "-c", file])
                .in_folder(folder.path())
                .run()?;
            ensure!(
                built.succeeded(),
                "gcc cannot build the companion {}:\n{}",
                companion.name,
                built.text().trim_end()
            );
            Ok(fs::read(folder.path().join("companion.o"))?)
        };
        if companion.kind == CompanionKind::Generated {
            return build();
        }
        let flags = [&C_FLAGS, target.row().c_flags, flags].concat().join(" ");
        cache::get_or_make(
            &[&self.gcc_version, target.flag(), file, &flags, &companion.source],
            build,
        )
    }

    fn set_up_stand_in(&self, path: String) -> Result<()> {
        let setup = Setup {
            gcc: self.gcc.to_string_lossy().into_owned(),
            path,
            usual_target: Target::default().flag().to_owned(),
            support: self.targets.values().flatten().map(|it| it.support.clone()).collect(),
        };
        Ok(fs::write(self.folder().join(stand_in::SETUP_FILE), setup.to_text())?)
    }
}

fn write_stand_in(folder: &Path) -> std::io::Result<()> {
    let [program, alias] = stand_in::NAMES.map(|name| folder.join(name));
    fs::write(&program, stand_in::PROGRAM)?;
    files::open_to_all(&program)?;
    files::symlink(program, alias)
}

/// The names that the linker's `complaint` says nothing defines.
pub fn undefined_symbols(complaint: &str) -> impl Iterator<Item = &str> {
    complaint.split("undefined reference to `").skip(1).filter_map(|rest| rest.split('\'').next())
}

pub fn check_host(architecture: &str) -> Result<()> {
    ensure!(
        architecture == "x86_64",
        "this machine is {architecture}, and the tests are x86 programs. Work in an x86-64 Linux \
         container, which Docker emulates: docker run --platform linux/amd64 -it -v \"$PWD\":/src -w /src rust"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_that_is_not_x86_is_told_what_to_do() {
        assert!(check_host("aarch64").unwrap_err().to_string().contains("--platform linux/amd64"));
        assert!(check_host("x86_64").is_ok());
    }
}
