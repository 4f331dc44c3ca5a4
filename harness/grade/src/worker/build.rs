//! Takes a submission from its files to a compiler: unpack, fetch, cut the network, build.

use std::fs;
use std::path::{Path, PathBuf};

use harness_core::config::{self, Config, shell_job};
use harness_core::driver::{Compiler, Known};
use harness_core::judge::ends_of;
use harness_core::pipeline::Pipeline;
use harness_core::run;
use harness_core::settings::{Flags, Settings};
use harness_core::terminal::{abridged, inert};
use harness_core::toolchain::Toolchain;
use harness_process::containment::Plan;

use super::fetch::{self, Fetch};
use super::project::{self, BuildSystem};
use super::{HOME, Rules, SUBMISSION, entry_point, files, lack, own_settings};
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
        let project = &config.folder;
        let is_one_file = files::is_one_file(&self.submission());
        let made = match (&config.build, &config.compiler) {
            (Some(command), _) => {
                self.step(command, project)?;
                let system = BuildSystem::all_in(project).first().copied();
                system.unwrap_or(BuildSystem::Make).products(project)
            }
            // Whoever names a compiler that they handed in, and no build, probably wants none.
            (None, Some(command)) if project::names_a_file(command, project) => {
                self.preparation.is_guess |= !BuildSystem::all_in(project).is_empty();
                Vec::new()
            }
            (None, _) => self.build_as_usual(config)?,
        };
        let settings = self.settings(config, "");
        let toolchain = Toolchain::new(settings.linking())?;
        let command = match &config.compiler {
            Some(command) => command.clone(),
            None if made.is_empty() => {
                self.preparation.is_guess |= !is_one_file;
                self.choose(project::runnable_in(project), config, &toolchain)?
            }
            None => self.choose(made, config, &toolchain)?,
        };
        self.preparation.compiler = Some(command.clone());
        let compiler = self.compiler(config, &command)?;
        Ok(Built { project: project.clone(), toolchain, compiler, known: settings.known() })
    }

    /// Gives what the build made. A makefile is often only there to run tests, so its failure is
    /// final only if there is nothing else to try.
    fn build_as_usual(&mut self, config: &Config) -> Result<Vec<PathBuf>, Setback> {
        let project = &config.folder;
        let mut failure = None;
        for system in BuildSystem::all_in(project) {
            failure = self.step(system.command(), project).err();
            let made = system.products(project);
            if system != BuildSystem::Make {
                return failure.map_or(Ok(made), Err);
            }
            if !made.is_empty() {
                self.preparation.is_guess |= failure.is_some();
                return Ok(made);
            }
        }
        let Some(failure) = failure else {
            return Ok(Vec::new());
        };
        // A program that was handed in may be older than the sources that do not build.
        let scripts = project::scripts_in(project);
        if config.compiler.is_none() && scripts.is_empty() {
            return Err(failure);
        }
        if config.compiler.is_some() || failure.status != Status::BuildFailed {
            self.mishap.get_or_insert(failure);
        }
        self.preparation.is_guess = true;
        Ok(scripts)
    }

    fn step(&mut self, command: &str, project: &Path) -> Result<(), Setback> {
        let finished = shell_job(command, self.rules.limits.build()).in_folder(project).run()?;
        let printed = ends_of(&finished.text());
        let lines = printed.lines().map(|line| inert(line) + "\n");
        self.preparation.log += &format!("$ {command}\n{}", String::from_iter(lines));
        if finished.succeeded() {
            return Ok(());
        }
        Err(lack::shown_by(&printed, &self.submission()).unwrap_or_else(|| {
            Setback::new(Status::BuildFailed, format!("`{command}` {}", finished.ending))
        }))
    }

    /// Gives the command that runs the compiler among `candidates`.
    fn choose(
        &mut self,
        candidates: Vec<PathBuf>,
        config: &Config,
        toolchain: &Toolchain,
    ) -> Result<String, Setback> {
        if candidates.is_empty() {
            return Err(Setback::cannot_tell(match self.preparation.log.is_empty() {
                true => "it has no build file, script or Linux program",
                false => "the build made no program",
            }));
        }
        self.preparation.is_guess |= candidates.len() > 1;
        let command_for = |file: &Path| entry_point::command_for(file, &config.folder);
        let try_out = |file: &Path| {
            let compiler = self.compiler(config, &command_for(file))?;
            let (known, options) = (self.settings(config, "").known(), self.rules.options()?);
            let mut pipeline = Pipeline::new(toolchain, &compiler, Known::default(), options)?;
            Ok::<_, Setback>(run::probe(&mut pipeline, known, stages::Stage::FIRST)?.is_none())
        };
        let works = |file: &Path| try_out(file).unwrap_or(false);
        Ok(command_for(&entry_point::choose(candidates, &config.folder, works)?))
    }

    fn settings(&self, config: &Config, command: &str) -> Settings {
        let flags = Flags {
            stage: stages::Stage::new(self.rules.stage),
            track: self.rules.track.parse().ok(),
            target: self.rules.target,
            ..Flags::default()
        };
        let compiler = Some(command.to_owned());
        Settings { flags, config: Config { build: None, compiler, ..config.clone() } }
    }

    fn compiler(&self, config: &Config, command: &str) -> Result<Compiler, Setback> {
        let settings = self.settings(config, command);
        let built = settings.build_compiler(settings.stage().unwrap_or(stages::Stage::FIRST));
        built.map_err(|error| match command.trim().split_once(' ') {
            Some((tool, _)) if !tool.contains('/') && which::which(tool).is_err() => {
                lack::of(&format!("`{}` is not installed", inert(tool)))
            }
            _ => Setback::cannot_tell(error.root_cause()),
        })
    }
}
