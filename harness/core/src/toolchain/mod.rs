//! Everything that the harness asks of gcc and its kin: assembling, linking, building companions and
//! starting programs.

mod checks;
pub mod complaint;
mod cross;
mod driver;
mod host;
mod libc_stub;
mod recipe;
mod workshop;

use std::collections::HashMap;
use std::path::Path;
use std::sync::OnceLock;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use harness_process::{Job, Limits, Scratch, files};
use harness_stand_in::{self as stand_in, Setup, Words};
pub use harness_stand_in::{Language, Orders, Platform};
use strum::IntoEnumIterator;

use crate::parallel;
use crate::suite::{Companion, CompanionKind};
use crate::target::{Target, Tools};
pub use checks::{Checks, JUNK};
pub use driver::{Driver, Missing, OWN_SOURCE};
pub use libc_stub::functions as libc_functions;
pub use workshop::Runtime;
use workshop::{Prepared, Workshop};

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
    linking: Linking,
    /// The user's PATH, behind the stand-in.
    path: String,
    targets: HashMap<Target, OnFirstUse>,
}

#[derive(Debug, Default)]
struct OnFirstUse {
    driver: OnceLock<Result<Driver>>,
    prepared: OnceLock<Result<Prepared>>,
}

impl Toolchain {
    pub fn new(linking: Linking) -> Result<Toolchain> {
        check_host(env::consts::ARCH)?;
        let folder = Scratch::new().context("cannot make a temporary folder")?;
        // First, so that no new child still has the file open by the time that it is run.
        write_stand_in(folder.path()).context("cannot write to the temporary folder")?;
        let user_path = env::var("PATH").unwrap_or_default();
        let toolchain = Toolchain {
            path: format!("{}:{user_path}", folder.path().display()),
            folder,
            linking,
            targets: Target::iter().map(|target| (target, OnFirstUse::default())).collect(),
        };
        // A compiler may call gcc for any of these before we know its target.
        let native = Vec::from_iter(Target::native());
        parallel::map(&native, native.len(), |&target| Ok(toolchain.prepared(target).is_ok()))?;
        let setup = Setup {
            gcc: toolchain.driver(Target::default())?.command[0].clone(),
            path: user_path,
            usual_target: Target::default().flag(),
        };
        fs::write(toolchain.folder().join(stand_in::SETUP_FILE), setup.to_text())?;
        Ok(toolchain)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn driver(&self, target: Target) -> Result<&Driver> {
        shared(self.targets[&target].driver.get_or_init(|| Driver::find(target)))
    }

    /// An error says why programs for `target` cannot be built or run here.
    pub fn runtime(&self, target: Target) -> Result<&Runtime> {
        Ok(&self.prepared(target)?.runtime)
    }

    /// Whether `target` has only our own start-up code in place of a libc.
    pub fn lacks_libc(&self, target: Target) -> bool {
        self.prepared(target).is_ok_and(|prepared| !prepared.support.has_libc)
    }

    /// Whether the C library has `name`. The host's own is asked, since another may be missing.
    pub fn libc_defines(&self, name: &str) -> Result<bool> {
        let asks = format!(".globl main\nmain: .data\n.dc.a {name}\n");
        Ok(name != "main" && self.driver(Target::default())?.compile(&asks, "s", &[]).is_ok())
    }

    /// Makes `job`, and whatever it starts, find the stand-in when it asks for gcc.
    pub fn offer_to(&self, job: Job, orders: &Orders) -> Job {
        job.env("PATH", &self.path).env(stand_in::ORDERS_VARIABLE, orders.to_text())
    }

    /// The stand-in, set to assemble and link for `target`.
    pub fn stand_in(&self, target: Target, orders: &Orders) -> Job {
        let job = Job::new(self.folder().join(stand_in::NAMES[0]), Limits::COMPILER);
        // Untranslated, so that the complaints can be explained.
        let job = job.args(target.is_native().then(|| target.flag())).env("LC_ALL", "C");
        self.offer_to(job, orders)
    }

    /// The companion's object file.
    pub fn build_companion(&self, companion: &Companion, target: Target) -> Result<Vec<u8>> {
        let (suffix, flags): (_, &[&str]) = match companion.kind {
            // The instrumentation is what checks the stack's alignment; see `StartUp::hooks`.
            CompanionKind::Strict | CompanionKind::Generated => {
                ("c", &["-c", "-O2", "-finstrument-functions"])
            }
            CompanionKind::Plain => ("c", &["-c"]),
            CompanionKind::Assembly => ("s", &["-c"]),
        };
        let driver = self.driver(target)?;
        let built = match companion.kind {
            CompanionKind::Generated => driver.compile(&companion.source, suffix, flags),
            _ => driver.compile_once(&companion.source, suffix, flags),
        };
        built.with_context(|| {
            format!("{} cannot build the companion {}", driver.name(), companion.name)
        })
    }

    fn prepared(&self, target: Target) -> Result<&Prepared> {
        shared(self.targets[&target].prepared.get_or_init(|| self.prepare(target)))
    }

    fn prepare(&self, target: Target) -> Result<Prepared> {
        let folder = self.folder().join(target.to_string());
        fs::create_dir(&folder)?;
        let workshop = Workshop { driver: self.driver(target)?, folder, target };
        let mut prepared = match &target.row().tools {
            Tools::Host(host) => host::prepare(&workshop, host)?,
            Tools::Cross(cross) => cross::prepare(&workshop, cross)?,
        };
        if self.linking == Linking::PlainGcc {
            prepared.support.recipes.clear();
        }
        let file = self.folder().join(stand_in::support_file(&target.flag()));
        fs::write(file, prepared.support.to_text())?;
        Ok(prepared)
    }
}

/// Fails if the tool that reads `language` is not installed.
pub fn check_reader_of(language: Language) -> Result<(), Missing> {
    let Some(tool) = language.reader() else {
        return Ok(());
    };
    let why = format!("it reads the {language} that the compiler writes");
    driver::find(tool, &why, &format!("sudo apt install {tool}")).map(drop)
}

/// A copy of a kept result's error, which still says whether a tool is [`Missing`].
fn shared<T>(kept: &Result<T>) -> Result<&T> {
    kept.as_ref().map_err(|error| match error.downcast_ref::<Missing>() {
        Some(missing) => missing.clone().into(),
        None => anyhow!("{error:#}"),
    })
}

/// It also answers to the name of each cross compiler.
fn write_stand_in(folder: &Path) -> std::io::Result<()> {
    let [program, alias] = stand_in::NAMES.map(|name| folder.join(name));
    fs::write(&program, stand_in::PROGRAM)?;
    files::open_to_all(&program)?;
    let crosses = Target::all().filter_map(|target| target.row().cross());
    let triples = crosses.flat_map(|cross| cross.other_triples.iter().chain([&cross.triple]));
    let mut aliases = Vec::from_iter(triples.map(|triple| folder.join(format!("{triple}-gcc"))));
    aliases.push(alias);
    aliases.sort();
    aliases.dedup();
    aliases.into_iter().try_for_each(|alias| files::symlink(&program, alias))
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
