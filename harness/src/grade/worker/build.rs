//! Takes a submission from its files to a compiler: unpack, fetch, cut the network, build.

use std::fs;
use std::path::{Path, PathBuf};

use super::project::{self, BuildSystem};
use super::{HOME, Rules, SUBMISSION, files};
use crate::config::{self, Config, shell_job};
use crate::driver::{Compiler, Known};
use crate::grade::record::{Preparation, Setback, Status};
use crate::judge::ends_of;
use crate::process::containment::Plan;
use crate::process::{Ending, Job};
use crate::settings::{Flags, Settings};
use crate::terminal::inert;
use crate::toolchain::Linking;

/// An archive in an archive in an archive.
const DEEPEST_PACKING: usize = 3;
/// The shell's status when there is no such command.
const NOT_FOUND: i32 = 127;
/// If one of these is missing, the fault is the grading machine's.
const USUAL_TOOLS: &str = "cargo rustc make cmake ninja dune ocaml opam menhir python3 node npm ruby perl \
    java javac mvn ghc cabal go zig g++ clang clang++ flex bison lex yacc";

pub struct Built {
    pub compiler: Compiler,
    pub known: Known,
    pub linking: Linking,
    /// It matters only if the compiler then does not work.
    pub failed_fetch: Option<Setback>,
}

pub struct Build<'brief> {
    plan: &'brief Plan,
    rules: &'brief Rules,
    pub preparation: Preparation,
}

impl<'brief> Build<'brief> {
    pub fn new(plan: &'brief Plan, rules: &'brief Rules) -> Build<'brief> {
        Build { plan, rules, preparation: Preparation::default() }
    }

    /// `remarks` are those on copying the submission.
    pub fn run(&mut self, remarks: Vec<String>) -> Result<Built, Setback> {
        self.preparation.remarks = remarks;
        fs::create_dir(self.plan.scratch().join(HOME))?;
        let project = self.unpack()?;
        let is_one_file = files::is_one_file(&self.plan.scratch().join(SUBMISSION));
        let config = self.commands(&project)?;
        let system = BuildSystem::of(&project);
        let failed_fetch = self.fetch(&project, system).err();
        self.plan.cut_network()?;

        // Whoever names a compiler that is there already, and no build, wants none.
        let is_there = config
            .compiler
            .as_ref()
            .is_some_and(|command| Compiler::parse(command, &project).is_ok());
        let usual = system.filter(|_| !is_there).map(BuildSystem::command);
        if let Some(command) = config.build.as_deref().or(usual) {
            let job = shell_job(command, self.rules.limits.build()).in_folder(&project);
            let built = self.step(command, job, Status::BuildFailed);
            built.map_err(|setback| failed_fetch.clone().unwrap_or(setback))?;
        }
        let made_by = system.or(config.build.as_ref().map(|_| BuildSystem::Make));
        let command = match config.compiler.clone() {
            Some(command) => command,
            None => {
                let file = project::compiler(&project, made_by)?;
                self.preparation.is_guess = !files::is_new(&file) && !is_one_file;
                project::command_for(&file, &project)
            }
        };
        self.preparation.compiler = Some(command.clone());

        let flags = Flags {
            stage: stages::Stage::new(self.rules.stage),
            track: self.rules.track.parse().ok(),
            target: self.rules.target,
            ..Flags::default()
        };
        let settings = Settings {
            flags,
            config: Config { build: None, compiler: Some(command.clone()), ..config },
        };
        let compiler = settings
            .build_compiler(settings.stage().unwrap_or(stages::Stage::FIRST))
            .map_err(|error| {
                missing_tool(command.split_whitespace().take(1))
                    .unwrap_or_else(|| Setback::cannot_tell(error.root_cause()))
            })?;
        Ok(Built { compiler, known: settings.known(), linking: settings.linking(), failed_fetch })
    }

    /// Opens archives until a project shows, and returns its folder.
    fn unpack(&mut self) -> Result<PathBuf, Setback> {
        let submission = self.plan.scratch().join(SUBMISSION);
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

    /// The submission's own `stagecheck.toml`, else the rubric's commands. Of the former, only what
    /// says how to drive the compiler is used: never its stage, track, extras or time limit.
    fn commands(&self, project: &Path) -> Result<Config, Setback> {
        let path = project.join(config::FILE_NAME);
        let mut config = Config { folder: project.to_owned(), ..Config::default() };
        if path.is_file() {
            config = Config::read(&path)
                .map_err(|error| Setback::new(Status::BuildFailed, format!("{error:#}")))?;
        }
        if config.compiler.is_none() && config.build.is_none() {
            config.build.clone_from(&self.rules.build);
            config.compiler.clone_from(&self.rules.compiler);
        }
        Ok(config)
    }

    /// The one step that has the network. A submission cannot choose its command.
    fn fetch(&mut self, project: &Path, system: Option<BuildSystem>) -> Result<(), Setback> {
        let quoted =
            |name: &str| shell_words::quote(&project.join(name).to_string_lossy()).into_owned();
        let requirements = "requirements.txt";
        // The usual commands run outside the project, whose settings could name programs to run.
        let (command, folder) = match &self.rules.fetch {
            Some(command) => (command.clone(), project),
            None if system == Some(BuildSystem::Cargo) => {
                let manifest = format!("--manifest-path {}", quoted("Cargo.toml"));
                let read = format!("cargo metadata --no-deps --format-version 1 {manifest}");
                // A manifest that cargo cannot read is the student's fault, and the build will say so.
                if !shell_job(&read, self.rules.limits.build()).run()?.succeeded() {
                    return Ok(());
                }
                (format!("cargo fetch {manifest}"), self.plan.scratch())
            }
            None if files::names_packages(&project.join(requirements)) => {
                let install = r#"python3 -m pip install --quiet --only-binary :all: --target "$PYTHONPATH" -r"#;
                (format!("{install} {}", quoted(requirements)), self.plan.scratch())
            }
            None => return Ok(()),
        };
        if command.trim().is_empty() {
            return Ok(());
        }
        let job = shell_job(&command, self.rules.limits.build())
            .in_folder(folder)
            .env("CARGO_NET_OFFLINE", "false");
        let job = self
            .plan
            .view
            .network_variables
            .iter()
            .fold(job, |job, (name, value)| job.env(name, value));
        self.step(&command, job, Status::FetchFailed)
    }

    fn step(&mut self, command: &str, job: Job, on_failure: Status) -> Result<(), Setback> {
        let finished = job.run()?;
        let printed = ends_of(&finished.text());
        let lines = printed.lines().map(|line| inert(line) + "\n");
        self.preparation.log += &format!("$ {command}\n{}", String::from_iter(lines));
        if finished.succeeded() {
            return Ok(());
        }
        let is_about_a_command = |line: &&str| {
            line.ends_with("not found") || line.ends_with("No such file or directory")
        };
        let complaints =
            printed.lines().filter(is_about_a_command).flat_map(|line| line.split([' ', ':']));
        let may_lack_a_tool =
            finished.ending == Ending::Exited(NOT_FOUND) || printed.contains("Error 127");
        let missing = missing_tool(complaints).filter(|_| may_lack_a_tool);
        Err(missing.unwrap_or_else(|| {
            Setback::new(on_failure, format!("`{command}` {}", finished.ending))
        }))
    }
}

fn missing_tool<'word>(mut words: impl Iterator<Item = &'word str>) -> Option<Setback> {
    let is_usual = |word: &str| USUAL_TOOLS.split_whitespace().any(|tool| tool == word);
    let tool = words.find(|word| is_usual(word) && which::which(word).is_err())?;
    Some(Setback::new(
        Status::MissingTool,
        format!("the grading machine has no `{tool}` that submissions can use"),
    ))
}
