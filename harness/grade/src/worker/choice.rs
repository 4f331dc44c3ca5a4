//! Settles which command is a built submission's compiler, by trying those that it might be.

use std::path::{Path, PathBuf};

use harness_core::config::Config;
use harness_core::driver::{Compiler, Known};
use harness_core::pipeline::Pipeline;
use harness_core::run;
use harness_core::settings::{Flags, Settings};
use harness_core::terminal::inert;
use harness_core::toolchain::Toolchain;
use stages::Stage;

use super::entry_point::{self, Trial};
use super::{Rules, lack, project};
use crate::record::Setback;

pub struct Choice<'a> {
    rules: &'a Rules,
    config: &'a Config,
    submission: &'a Path,
    pub toolchain: Toolchain,
}

impl<'a> Choice<'a> {
    pub fn new(
        rules: &'a Rules,
        config: &'a Config,
        submission: &'a Path,
    ) -> Result<Choice<'a>, Setback> {
        let toolchain = Toolchain::new(settings(rules, config, "").linking())?;
        Ok(Choice { rules, config, submission, toolchain })
    }

    pub fn known(&self) -> Known {
        settings(self.rules, self.config, "").known()
    }

    /// `made` is what the build made. Gives nothing if there is nothing to run.
    pub fn command(&self, made: Vec<PathBuf>) -> Result<Option<String>, Setback> {
        let project = &self.config.folder;
        let (inside, outside): (Vec<_>, Vec<_>) = (project::possible_compilers(self.submission))
            .into_iter()
            .partition(|file| file.starts_with(project));
        let handed_in = entry_point::plausible([project::runnable_in(project), inside].concat());
        let rivals = self.rivals(outside, &handed_in)?;
        if let Some(named) = &self.config.compiler {
            return match rivals.first() {
                Some(rival) => Err(Setback::cannot_tell(format!(
                    "the compiler may be `{}` or {}",
                    inert(named),
                    project::listed(std::slice::from_ref(rival), self.submission)
                ))),
                None => Ok(Some(named.clone())),
            };
        }
        let made = entry_point::plausible(made);
        let likely = if made.is_empty() { &handed_in } else { &made };
        let file = match (&likely[..], &rivals[..]) {
            ([], []) => return Ok(None),
            ([only], []) if made.is_empty() || handed_in.iter().all(|file| file == only) => {
                only.clone()
            }
            _ => {
                // A makefile's only product may be a test program.
                let mut working = self.working(&made)?;
                if working.is_empty() {
                    working = self.working(&handed_in)?;
                }
                working.extend(rivals);
                match working.is_empty() {
                    true => entry_point::likeliest(likely.clone(), self.submission)?,
                    false => entry_point::the_only(&working, self.submission)?,
                }
            }
        };
        Ok(Some(entry_point::command_for(&file, project)))
    }

    pub fn compiler(&self, command: &str) -> Result<Compiler, Setback> {
        let settings = settings(self.rules, self.config, command);
        let built = settings.build_compiler(settings.stage().unwrap_or(Stage::FIRST));
        built.map_err(|error| match command.trim().split_once(' ') {
            Some((tool, _)) if !tool.contains('/') && which::which(tool).is_err() => {
                lack::of(&format!("`{}` is not installed", inert(tool)))
            }
            _ => Setback::cannot_tell(error.root_cause()),
        })
    }

    /// Those scripts `outside` the project that work, and neither start it nor are copies of `own`.
    fn rivals(&self, mut outside: Vec<PathBuf>, own: &[PathBuf]) -> Result<Vec<PathBuf>, Setback> {
        outside.retain(|file| !entry_point::calls(file, &self.config.folder));
        let mut distinct = entry_point::plausible([own, &outside].concat());
        distinct.retain(|file| outside.contains(file));
        self.working(&distinct)
    }

    fn working(&self, candidates: &[PathBuf]) -> Result<Vec<PathBuf>, Setback> {
        let try_out = |file: &Path| self.try_out(file).unwrap_or(Trial::Fails);
        entry_point::working(candidates, self.submission, &try_out)
    }

    fn try_out(&self, file: &Path) -> Result<Trial, Setback> {
        let compiler = self.compiler(&entry_point::command_for(file, &self.config.folder))?;
        let options = self.rules.options()?;
        let mut pipeline = Pipeline::new(&self.toolchain, &compiler, Known::default(), options)?;
        Ok(match run::probe(&mut pipeline, self.known(), Stage::FIRST)? {
            None => Trial::Works,
            Some(failure) => {
                lack::behind(&failure.outcome, pipeline.habits.target, self.submission)
                    .map_or(Trial::Fails, Trial::Lacks)
            }
        })
    }
}

/// The submission's settings, under the rubric's stage, track and target.
fn settings(rules: &Rules, config: &Config, command: &str) -> Settings {
    let flags = Flags {
        stage: Stage::new(rules.stage),
        track: rules.track.parse().ok(),
        target: rules.targets.first().copied().filter(|_| rules.targets.len() == 1),
        ..Flags::default()
    };
    let compiler = Some(command.to_owned());
    let (link, run) = (rules.link.clone(), rules.run.clone());
    Settings { flags, config: Config { build: None, compiler, link, run, ..config.clone() } }
}
