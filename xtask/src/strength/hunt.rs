//! Looks for the first test of a suite that a planted bug fails.
//!
//! Linking and running cost far more than compiling. So a test is run only if it reaches the bug's
//! switch and, with the bug on, compiles to something else than it does without.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, iter};

use anyhow::{Context, Result, ensure};
use harness_core::driver::{Compiler, Input, Known, Produces};
use harness_core::judge::{Outcome, Verdict};
use harness_core::pipeline::{Compilation, Fate, Observation, Options, Pipeline};
use harness_core::suite::{Planned, Selection, Suite, Test};
use harness_core::target::Target;
use harness_core::toolchain::{Linking, Toolchain};
use harness_core::{run, variants};
use harness_process::{Job, Limits, Scratch};
use stages::{Extra, Stage, Track};

use super::planted::{Planted, VARIABLE};

/// Ample CPU time for any test of ours, and short because many bugs loop for ever.
const TIME: Duration = Duration::from_millis(400);

const OPTIMIZE: &str = "-O";

/// What the harness is told of the planted compiler's optimiser.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Optimizer {
    Off,
    ByFlag,
    /// The flag is part of the compiler's command.
    AlwaysOn,
}

/// Which suite to measure.
#[derive(Debug, clap::Args)]
pub struct SuiteChoice {
    /// The suite: a folder in our layout, or a clone of either public suite [default: the corpus]
    #[arg(long, value_name = "DIR")]
    suite: Option<PathBuf>,
}

impl SuiteChoice {
    pub fn load(&self) -> Result<Suite> {
        self.suite.as_deref().map_or_else(Suite::corpus, Suite::load)
    }
}

pub struct Hunt<'a> {
    toolchain: Toolchain,
    planted: &'a Planted,
    target: Target,
    track: Track,
    optimizer: Optimizer,
    /// In the order in which a report shows failures.
    candidates: Vec<Candidate>,
    /// The tests that have been seen to pass with no bug on.
    sound: Mutex<HashSet<(String, Optimizer)>>,
    /// Holds each test's source, named by its place in `candidates`.
    folder: Scratch,
}

/// A test or, with the optimiser on, its variant with hidden constants.
struct Candidate {
    test: Arc<Test>,
    stage: Stage,
    /// How it compiles with no bug on.
    original: Fingerprint,
}

#[derive(Default)]
struct Fingerprint {
    hash: String,
    reached: HashSet<usize>,
}

/// The first failure that a learner with the bug would be shown.
pub struct Catch {
    pub test: Arc<Test>,
    pub stage: Stage,
    pub outcome: Outcome,
    /// What `main` returned, if that is what was wrong.
    pub returned: Option<i32>,
}

impl<'a> Hunt<'a> {
    /// Takes the tests of `suite` up to `stage`, with every extra.
    pub fn new(
        planted: &'a Planted,
        suite: &Suite,
        stage: Stage,
        target: Target,
        optimizer: Optimizer,
    ) -> Result<Hunt<'a>> {
        let selection = Selection {
            extras: Extra::all().collect(),
            track: suite.track.unwrap_or_default(),
            ..Selection::through(stage)
        };
        let mut plan = selection.plan(suite);
        ensure!(!plan.is_empty(), "the suite has no test up to stage {stage}");
        plan.sort_by_key(|planned| planned.test.rank(planned.stage));
        let mut hunt = Hunt {
            toolchain: Toolchain::new(Linking::default())?,
            planted,
            target,
            track: selection.track,
            optimizer,
            candidates: Vec::new(),
            sound: Mutex::default(),
            folder: Scratch::new()?,
        };
        for Planned { test, stage, .. } in plan {
            let test = hunt.preprocessed(test)?;
            let has_variants = optimizer != Optimizer::Off && test.stage < Stage::OPTIMIZER;
            let hidden = has_variants.then(|| variants::hide_constants(&test, target)).flatten();
            for source in iter::once(&test.source).chain(hidden.iter().map(|it| &it.source)) {
                fs::write(hunt.folder.path().join(format!("{}.c", hunt.candidates.len())), source)?;
                let (test, original) = (Arc::clone(&test), Fingerprint::default());
                hunt.candidates.push(Candidate { test, stage, original });
            }
        }
        let all: Vec<_> = (0..hunt.candidates.len()).collect();
        let originals = hunt.fingerprints(None, &all)?;
        if let Some(Candidate { test, .. }) = hunt.candidates.get(originals.len()) {
            anyhow::bail!("with no bug on, the compiler crashes on {}", test.id);
        }
        for (candidate, original) in hunt.candidates.iter_mut().zip(originals) {
            candidate.original = original;
        }
        Ok(hunt)
    }

    /// An export has no preprocessor, so gcc does that for a test that has a directive.
    fn preprocessed(&self, mut test: Arc<Test>) -> Result<Arc<Test>> {
        if (test.source.lines()).any(|line| line.trim_start().starts_with('#')) {
            let path = self.folder.path().join("directives.c");
            fs::write(&path, &test.source)?;
            let gcc = self.toolchain.driver(self.target)?.c_job().args(["-E", "-P"]);
            let preprocessed = gcc.arg(&path).run()?;
            if preprocessed.succeeded() {
                Arc::make_mut(&mut test).source = String::from_utf8(preprocessed.stdout)?;
            }
        }
        Ok(test)
    }

    /// One for each test, up to any that crashes or hangs the compiler.
    fn fingerprints(&self, bug: Option<usize>, tests: &[usize]) -> Result<Vec<Fingerprint>> {
        let job = match bug {
            Some(bug) => Job::new(&self.planted.fingerprints, Limits::COMPILER.with_time(TIME))
                .env(VARIABLE, &self.planted.names[bug]),
            None => Job::new(&self.planted.fingerprints, Limits::BUILD),
        };
        let files = tests.iter().map(|index| format!("{index}.c"));
        let job = job
            .arg(self.target.flag())
            .args((self.optimizer != Optimizer::Off).then_some(OPTIMIZE))
            .args(files);
        let finished = job.in_folder(self.folder.path()).run()?;
        let parse = |line: &str| {
            let mut words = line.split(' ');
            Fingerprint {
                hash: words.next().unwrap_or_default().to_owned(),
                reached: words.filter_map(|word| word.parse().ok()).collect(),
            }
        };
        Ok(String::from_utf8(finished.stdout)?.lines().map(parse).collect())
    }

    pub fn first_failure(&self, bug: usize) -> Result<Option<Catch>> {
        let reaching: Vec<_> = (0..self.candidates.len())
            .filter(|&index| self.candidates[index].original.reached.contains(&bug))
            .collect();
        // Most bugs show at once, so the batches start small.
        let (mut rest, mut size) = (reaching.as_slice(), 4);
        while !rest.is_empty() {
            let batch = &rest[..size.min(rest.len())];
            let fingerprints = self.fingerprints(Some(bug), batch)?;
            let tried = batch.len().min(fingerprints.len() + 1);
            for (place, &index) in batch[..tried].iter().enumerate() {
                let candidate = &self.candidates[index];
                let hash = fingerprints.get(place).map(|changed| &changed.hash);
                if hash != Some(&candidate.original.hash)
                    && let Some(catch) = self.catches(candidate, bug)?
                {
                    return Ok(Some(catch));
                }
            }
            (rest, size) = (&rest[tried..], (size * 2).min(64));
        }
        Ok(None)
    }

    /// Whether the bug fails a test that passes without it.
    pub fn fails(&self, test: &Arc<Test>, bug: usize, optimizer: Optimizer) -> Result<bool> {
        Ok(self.failure(test, bug, optimizer)?.is_some())
    }

    fn catches(&self, candidate: &Candidate, bug: usize) -> Result<Option<Catch>> {
        let Candidate { test, stage, .. } = candidate;
        let Some(outcome) = self.failure(test, bug, self.optimizer)? else {
            return Ok(None);
        };
        let returned = match outcome.verdict {
            Verdict::WrongResult => self.returned(test, bug)?,
            _ => None,
        };
        Ok(Some(Catch { test: Arc::clone(test), stage: *stage, outcome, returned }))
    }

    fn failure(
        &self,
        test: &Arc<Test>,
        bug: usize,
        optimizer: Optimizer,
    ) -> Result<Option<Outcome>> {
        let outcome = self.check(test, Some(bug), optimizer)?;
        if !outcome.verdict.is_failure() {
            return Ok(None);
        }
        let sound = || self.sound.lock().expect("no thread has panicked");
        let key = (test.id.clone(), optimizer);
        if !sound().contains(&key) {
            let Outcome { verdict, explanation, .. } = self.check(test, None, optimizer)?;
            ensure!(
                verdict == Verdict::Pass,
                "{} fails even with no bug on, so it proves nothing: {explanation}",
                test.id
            );
            sound().insert(key);
        }
        Ok(Some(outcome))
    }

    /// Judges a test just as `stagecheck` would.
    fn check(&self, test: &Arc<Test>, bug: Option<usize>, optimizer: Optimizer) -> Result<Outcome> {
        let compiler = self.compiler(bug, optimizer);
        let result = run::check(&self.pipeline(&compiler, bug)?, test);
        Ok(result.with_context(|| test.id.clone())?.outcome)
    }

    fn returned(&self, test: &Test, bug: usize) -> Result<Option<i32>> {
        let compiler = self.compiler(Some(bug), self.optimizer);
        Ok(match self.pipeline(&compiler, Some(bug))?.observe(test)? {
            Observation::Compiled(Compilation { fate: Fate::Ran(run), .. }) => run.checks.returned,
            _ => None,
        })
    }

    fn compiler(&self, bug: Option<usize>, optimizer: Optimizer) -> Compiler {
        let setting = bug.map(|bug| format!("{VARIABLE}={}", self.planted.names[bug]));
        let program = self.planted.compiler.to_string_lossy();
        let command = [&program, "-S", &self.target.flag()].map(str::to_owned);
        let (in_command, flags) = match optimizer {
            Optimizer::Off => (None, None),
            Optimizer::ByFlag => (None, Some(vec![OPTIMIZE.to_owned()])),
            Optimizer::AlwaysOn => (Some(OPTIMIZE.to_owned()), Some(Vec::new())),
        };
        Compiler {
            input: Input::Argument,
            own_target: None,
            description: program.to_string(),
            program: "/usr/bin/env".into(),
            arguments: setting.into_iter().chain(command).chain(in_command).collect(),
            optimizer: flags,
            working_folder: None,
        }
    }

    fn pipeline<'b>(&'b self, compiler: &'b Compiler, bug: Option<usize>) -> Result<Pipeline<'b>> {
        let known = Known {
            produces: Some(Produces::Assembly),
            target: Some(self.target),
            ..Known::default()
        };
        let mut options = Options { track: self.track, ..Options::default() };
        if bug.is_some() && compiler.optimizer.is_none() {
            options.compiler_limits.time = TIME;
        }
        options.program_limits.time = match (self.track, bug) {
            (Track::Stagecc, Some(_)) => TIME,
            // The public suites have programs that work far harder than ours.
            _ => Limits::COMPILER.time,
        };
        Pipeline::new(&self.toolchain, compiler, known, options)
    }
}
