//! Takes a submission from its files to a compiler: unpack, fetch, cut the network, build.

use std::fs;
use std::path::{Path, PathBuf};

use harness_core::config::{self, Config, shell_job};
use harness_core::driver::{Compiler, Known};
use harness_core::judge::ends_of;
use harness_core::terminal::{abridged, inert};
use harness_core::toolchain::Toolchain;
use harness_process::containment::Plan;
use harness_process::{Ending, Limit};

use super::choice::Choice;
use super::fetch::{self, Fetch};
use super::project::{self, BuildSystem};
use super::{HOME, Rules, SUBMISSION, files, lack, own_settings};
use crate::intake::is_script;
use crate::record::{Preparation, Setback, Status};

/// An archive in an archive in an archive.
const DEEPEST_PACKING: usize = 3;

pub struct Built {
    pub project: PathBuf,
    pub toolchain: Toolchain,
    pub compiler: Compiler,
    pub known: Known,
}

pub struct Build<'brief> {
    plan: &'brief Plan,
    rules: &'brief Rules,
    pub preparation: Preparation,
    /// Something that went wrong and that matters only if the compiler then does not work.
    pub mishap: Option<Setback>,
}

impl<'brief> Build<'brief> {
    pub fn new(plan: &'brief Plan, rules: &'brief Rules) -> Build<'brief> {
        Build { plan, rules, preparation: Preparation::default(), mishap: None }
    }

    /// `remarks` are those on copying the submission.
    pub fn run(&mut self, remarks: Vec<String>) -> Result<Built, Setback> {
        self.preparation.remarks = remarks;
        fs::create_dir(self.plan.scratch().join(HOME))?;
        let project = self.unpack()?;
        let config = self.commands(&project)?;
        self.mishap = self.fetch(&project).err();
        self.plan.cut_network()?;
        let may_be_misread = self.preparation.is_guess;
        self.build(&config).map_err(|setback| match self.mishap.take() {
            Some(mishap) => mishap,
            None if may_be_misread && setback.status == Status::BuildFailed => {
                Setback::cannot_tell(setback.reason)
            }
            None => setback,
        })
    }

    fn submission(&self) -> PathBuf {
        self.plan.scratch().join(SUBMISSION)
    }

    /// Opens archives until a project shows, and returns its folder.
    fn unpack(&mut self) -> Result<PathBuf, Setback> {
        let submission = self.submission();
        let room = self.rules.limits.room();
        for _ in 0..DEEPEST_PACKING {
            let archives = files::archives_in(&submission);
            if archives.is_empty() || project::is_in_sight(&submission) {
                break;
            }
            self.preparation.remarks.extend(files::unpack(&archives, room)?);
        }
        if files::is_empty(&submission) {
            return Err(Setback::new(Status::Empty, "nothing was handed in"));
        }
        self.preparation.remarks.extend(files::tidy(&submission)?);
        let found = project::find(&submission, room);
        let has_config =
            matches!(&found, Ok(Some(folder)) if folder.join(config::FILE_NAME).is_file());
        let named =
            self.rules.compiler.as_ref().filter(|_| !has_config && self.rules.build.is_none());
        match named.and_then(|command| project::find_for(command, &submission)) {
            Some(folder) => Ok(folder),
            None => Ok(found?.unwrap_or_else(|| project::innermost(&submission))),
        }
    }

    /// The submission's own `stagecheck.toml`, else the rubric's commands.
    fn commands(&mut self, project: &Path) -> Result<Config, Setback> {
        let path = project.join(config::FILE_NAME);
        let mut config = Config { folder: project.to_owned(), ..Config::default() };
        if path.is_file() {
            let unknown;
            (config, unknown) = own_settings::read(&path)?;
            // One of them may be a misspelling of something that matters.
            self.preparation.is_guess = !unknown.is_empty();
            let remark = |key| format!("`{key}` in {} was passed over", config::FILE_NAME);
            self.preparation.remarks.extend(unknown.iter().map(remark));
        }
        if config.compiler.is_none() && config.build.is_none() {
            config.build.clone_from(&self.rules.build);
            config.compiler.clone_from(&self.rules.compiler);
        }
        Ok(config)
    }

    /// The one step that has the network. What it prints may hold the grader's addresses and
    /// passwords, so none of that goes into the log, which the student sees.
    fn fetch(&mut self, project: &Path) -> Result<(), Setback> {
        let (Fetch { command, refused }, folder) = match self.rules.fetch.clone() {
            Some(command) => (Fetch { command: Some(command), refused: Vec::new() }, project),
            None => (self.usual_fetch(project)?, self.plan.scratch()),
        };
        let failed = |reason| Err(Setback::new(Status::FetchFailed, reason));
        if let Some(command) = command.filter(|command| !command.trim().is_empty()) {
            let job = shell_job(&command, self.rules.limits.build()).in_folder(folder);
            let finished = self.plan.run_with_network(job.env("CARGO_NET_OFFLINE", "false"))?;
            if !finished.succeeded() {
                let printed = self.plan.view.without_secrets(&finished.text());
                let last: Vec<_> = printed.trim().lines().rev().take(5).collect();
                let last = Vec::from_iter(last.into_iter().rev().map(str::trim)).join(" ");
                self.preparation.fetch_complaint = Some(abridged(&inert(&last)));
                return failed(format!("the download of its packages {}", finished.ending));
            }
        }
        match refused.first() {
            Some(first) => failed(format!("{} is not from a public registry", inert(first))),
            None => Ok(()),
        }
    }

    fn usual_fetch(&self, project: &Path) -> Result<Fetch, Setback> {
        if BuildSystem::all_in(project).first() != Some(&BuildSystem::Cargo) {
            let submission = self.submission().canonicalize()?;
            return Ok(fetch::wheels(&project.join("requirements.txt"), &submission));
        }
        let manifest = project.join("Cargo.toml");
        // A manifest that is not TOML is the student's fault, and the build will say so.
        let is_toml =
            fs::read_to_string(&manifest).is_ok_and(|it| it.parse::<toml::Table>().is_ok());
        Ok(if is_toml { fetch::crates(&manifest, &self.submission()) } else { Fetch::default() })
    }

    fn build(&mut self, config: &Config) -> Result<Built, Setback> {
        let (project, submission) = (&config.folder, self.submission());
        let made = match &config.build {
            Some(command) => {
                self.step(command, project)?;
                let system = BuildSystem::all_in(project).first().copied();
                system.unwrap_or(BuildSystem::Make).products(project)
            }
            None => self.build_as_usual(config)?,
        };
        let is_plain = made.len() == 1 && project::possible_compilers(&submission).is_empty();
        let is_certain = config.compiler.is_some() || is_plain || files::is_one_file(&submission);
        self.preparation.is_guess |= !is_certain;

        let choice = Choice::new(self.rules, config, &submission)?;
        let command = choice.command(made)?.ok_or_else(|| {
            Setback::cannot_tell(match self.preparation.log.is_empty() {
                true => "it has no build file, script or Linux program",
                false => "the build made no program",
            })
        })?;
        self.preparation.compiler = Some(command.clone());
        let (compiler, known) = (choice.compiler(&command)?, choice.known());
        Ok(Built { project: project.clone(), toolchain: choice.toolchain, compiler, known })
    }

    /// Gives what the build made. A makefile is often only there to run tests, and a compiler that
    /// is named may need no build, so a failure is final only if there is nothing else to try.
    fn build_as_usual(&mut self, config: &Config) -> Result<Vec<PathBuf>, Setback> {
        let project = &config.folder;
        let (mut made, mut failure, mut is_make) = (Vec::new(), None, true);
        for system in BuildSystem::all_in(project) {
            failure = self.step(system.command(), project).err();
            (made, is_make) = (system.products(project), system == BuildSystem::Make);
            if !is_make || !made.is_empty() {
                break;
            }
        }
        let Some(failure) = failure else {
            return Ok(made);
        };
        let has_more =
            !made.is_empty() || !project::possible_compilers(&self.submission()).is_empty();
        if config.compiler.is_none() && !(is_make && has_more) {
            return Err(failure);
        }
        if config.compiler.is_none() {
            // A program that was handed in may be older than the sources that do not build.
            let programs = project::runnable_in(project).into_iter();
            let mut stale = programs.filter(|file| !files::is_new(file) && !is_script(file));
            stale.try_for_each(fs::remove_file)?;
        }
        if config.compiler.is_some() || failure.status != Status::BuildFailed {
            self.mishap.get_or_insert(failure);
        }
        self.preparation.is_guess = true;
        Ok(made)
    }

    fn step(&mut self, command: &str, project: &Path) -> Result<(), Setback> {
        let finished = shell_job(command, self.rules.limits.build()).in_folder(project).run()?;
        let printed = ends_of(&finished.text());
        let lines = printed.lines().map(|line| inert(line) + "\n");
        self.preparation.log += &format!("$ {command}\n{}", String::from_iter(lines));
        if finished.succeeded() {
            return Ok(());
        }
        let reason = format!("`{command}` {}", finished.ending);
        Err(match finished.ending {
            Ending::OverLimit(Limit::CpuTime(_) | Limit::IdleTime(_)) => {
                Setback::new(Status::OutOfTime, reason)
            }
            Ending::OverLimit(Limit::Memory(_)) => lack::of(&reason),
            _ => lack::shown_by(&printed, &self.submission())
                .unwrap_or(Setback::new(Status::BuildFailed, reason)),
        })
    }
}
