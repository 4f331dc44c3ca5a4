//! Everything that the harness asks of gcc: assembling, linking and building companions.

mod checks;
mod invocation;
mod libc_stub;
mod placement;
mod prepare;
mod recipe;
pub mod stand_in;

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};

use crate::process::{Job, Limits, Scratch};
use crate::suite::{Companion, CompanionKind};
use crate::target::Target;
use crate::{cache, parallel};
pub use checks::{Checks, JUNK};
pub use placement::SUITS_EITHER;
pub use prepare::Runtime;
use prepare::Support;
pub use stand_in::Orders;
use stand_in::Setup;

pub const INSTALL_GCC: &str = "sudo apt install gcc (Fedora: sudo dnf install gcc)";
pub const INSTALL_MULTILIB: &str =
    "sudo apt install gcc-multilib (Fedora: sudo dnf install glibc-devel.i686)";

/// What the tests assume of C that gcc compiles, whatever the host's defaults are.
const C_FLAGS: [&str; 4] = [SUITS_EITHER, "-fno-stack-protector", "-msse2", "-mfpmath=sse"];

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
    x86_64: Result<Support>,
    i386: Result<Support>,
}

impl Toolchain {
    /// For use inside `stagecheck`.
    pub fn new(linking: Linking) -> Result<Toolchain> {
        Toolchain::with_stand_in(&env::current_exe()?, linking)
    }

    /// `stagecheck` is the path of that program, which also stands in for gcc.
    pub fn with_stand_in(stagecheck: &Path, linking: Linking) -> Result<Toolchain> {
        check_host(env::consts::ARCH)?;
        let gcc = which::which("gcc").map_err(|_| anyhow!("gcc is not on the PATH, and it assembles and links every test. Install it: {INSTALL_GCC}"))?;
        let gcc = std::path::absolute(gcc)?;
        let folder = Scratch::new().context("cannot make a temporary folder")?;
        let prepare = |target| prepare::prepare(&gcc, folder.path(), target, linking);
        let (x86_64, i386) = parallel::both(|| prepare(Target::X86_64), || prepare(Target::I386));
        let version =
            Job::new(&gcc, Limits::COMPILER).arg("--version").run().context("cannot start gcc")?;
        let gcc_version = version.text().lines().next().unwrap_or_default().to_owned();
        let user_path = env::var("PATH").unwrap_or_default();
        let path = format!("{}:{user_path}", folder.path().display());
        let toolchain = Toolchain { folder, gcc, gcc_version, path, x86_64, i386 };
        toolchain.install_stand_in(stagecheck, user_path)?;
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
        self.support(target).map(|support| &support.runtime).map_err(|error| anyhow!("{error:#}"))
    }

    /// Whether `target` has only our own start-up code in place of a libc.
    pub fn lacks_libc(&self, target: Target) -> bool {
        matches!(self.runtime(target), Ok(Runtime::Bare(_)))
    }

    /// Whether the C library has `name`. The 64-bit one is asked, since the other may be missing.
    pub fn libc_defines(&self, name: &str) -> Result<bool> {
        let folder = Scratch::new()?;
        fs::write(
            folder.path().join("asks.s"),
            format!(".globl main\nmain: .data\n.quad {name}\n"),
        )?;
        let link = self.gcc(Target::X86_64).arg("asks.s").in_folder(folder.path());
        Ok(name != "main" && link.run()?.succeeded())
    }

    /// Makes `job`, and whatever it starts, find the stand-in when it asks for gcc.
    pub fn offer_to(&self, job: Job, orders: &Orders) -> Result<Job> {
        Ok(job
            .env("PATH", &self.path)
            .env(stand_in::ORDERS_VARIABLE, serde_json::to_string(orders)?))
    }

    /// The job that makes `executable` of an assembly or object file.
    pub fn link(
        &self,
        target: Target,
        input: &Path,
        executable: &Path,
        orders: &Orders,
    ) -> Result<Job> {
        let job =
            Job::new(self.folder().join(stand_in::NAMES[0]), Limits::COMPILER).arg(target.flag());
        // Untranslated, so that the complaints can be explained.
        self.offer_to(job.arg(input).arg("-o").arg(executable).env("LC_ALL", "C"), orders)
    }

    /// The real gcc, set to compile C for `target`.
    pub fn gcc(&self, target: Target) -> Job {
        Job::new(&self.gcc, Limits::COMPILER).arg(target.flag()).args(C_FLAGS)
    }

    /// The companion's object file.
    pub fn build_companion(&self, companion: &Companion, target: Target) -> Result<Vec<u8>> {
        let (file, flags): (_, &[&str]) = match companion.kind {
            // The instrumentation is what checks the stack's alignment; see `runtime/hooks.s`.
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
        let flags = [&C_FLAGS, flags].concat().join(" ");
        cache::get_or_make(
            &[&self.gcc_version, target.flag(), file, &flags, &companion.source],
            build,
        )
    }

    fn support(&self, target: Target) -> Result<&Support, &anyhow::Error> {
        match target {
            Target::I386 => self.i386.as_ref(),
            Target::X86_64 => self.x86_64.as_ref(),
        }
    }

    fn install_stand_in(&self, stagecheck: &Path, path: String) -> Result<()> {
        let supported = |target| Some((target, self.support(target).ok()?.clone()));
        let support = Target::BOTH.into_iter().filter_map(supported).collect();
        let setup = Setup { gcc: self.gcc.clone(), path, support };
        fs::write(self.folder().join(stand_in::SETUP_FILE), serde_json::to_vec(&setup)?)?;
        Ok(stand_in::NAMES
            .iter()
            .try_for_each(|name| symlink(stagecheck, self.folder().join(name)))?)
    }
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
