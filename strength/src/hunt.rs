//! Looks for the first test of a suite that a planted bug fails.
//!
//! Linking and running cost far more than compiling. So a test is run only if it reaches the bug's
//! switch and, with the bug on, compiles to something else than it does without.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use harness::driver::{Compiler, Known, Produces};
use harness::judge::{self, Outcome, Verdict};
use harness::pipeline::{Compilation, Fate, Observation, Options, Pipeline};
use harness::process::{Job, Limits, Scratch};
use harness::suite::{Selection, Suite, Test};
use harness::target::Target;
use harness::toolchain::{Linking, Toolchain};
use stages::{Extra, Stage, Track};

use crate::planted::{Planted, VARIABLE};

/// Ample CPU time for any test of ours, and short because many bugs loop for ever.
const TIME: Duration = Duration::from_millis(400);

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
    /// In the order in which a report shows failures.
    candidates: Vec<Candidate>,
    /// Holds each test's source, named by its place in `candidates`.
    folder: Scratch,
}

struct Candidate {
    test: Arc<Test>,
    stage: Stage,
    /// How it compiles with no bug on.
    original: Fingerprint,
    /// How it fares with no bug on, once that matters.
    without_bug: OnceLock<Outcome>,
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
    /// What `main` returned, if the program got that far.
    pub returned: Option<i32>,
}

impl<'a> Hunt<'a> {
    /// Takes the tests of `suite` up to `stage`, with every extra.
    pub fn new(
        planted: &'a Planted,
        suite: &Suite,
        stage: Stage,
        target: Target,
    ) -> Result<Hunt<'a>> {
        let selection = Selection {
            extras: Extra::all().collect(),
            track: suite.track.unwrap_or_default(),
            ..Selection::through(stage)
        };
        let mut plan = selection.plan(suite);
        ensure!(!plan.is_empty(), "the suite has no test up to stage {stage}");
        plan.sort_by_key(|planned| (planned.stage, planned.test.intricacy()));
        let mut hunt = Hunt {
            toolchain: Toolchain::new(Linking::default())?,
            planted,
            target,
            track: selection.track,
            candidates: Vec::new(),
            folder: Scratch::new()?,
        };
        for (index, planned) in plan.into_iter().enumerate() {
            hunt.candidates.push(Candidate {
                test: hunt.write(index, planned.test)?,
                stage: planned.stage,
                original: Fingerprint::default(),
                without_bug: OnceLock::new(),
            });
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
    fn write(&self, index: usize, mut test: Arc<Test>) -> Result<Arc<Test>> {
        let path = self.folder.path().join(format!("{index}.c"));
        fs::write(&path, &test.source)?;
        if (test.source.lines()).any(|line| line.trim_start().starts_with('#')) {
            let gcc = self.toolchain.gcc(self.target).args(["-E", "-P"]);
            let preprocessed = gcc.arg(&path).run()?;
            if preprocessed.succeeded() {
                fs::write(&path, &preprocessed.stdout)?;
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
        let job = job.arg(self.target.flag()).args(files);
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

    fn catches(&self, candidate: &Candidate, bug: usize) -> Result<Option<Catch>> {
        let catch = self.run(candidate, Some(bug))?;
        if !catch.outcome.verdict.is_failure() {
            return Ok(None);
        }
        let outcome = match candidate.without_bug.get() {
            Some(outcome) => outcome,
            None => {
                let outcome = self.run(candidate, None)?.outcome;
                candidate.without_bug.get_or_init(|| outcome)
            }
        };
        ensure!(
            outcome.verdict == Verdict::Pass,
            "{} fails even with no bug on, so it proves nothing: {}",
            candidate.test.id,
            outcome.explanation
        );
        Ok(Some(catch))
    }

    /// Takes a test through the harness's own pipeline and judge.
    fn run(&self, candidate: &Candidate, bug: Option<usize>) -> Result<Catch> {
        let setting = bug.map(|bug| format!("{VARIABLE}={}", self.planted.names[bug]));
        let program = self.planted.compiler.to_string_lossy();
        let command = [&program, "-S", self.target.flag()].map(str::to_owned);
        let compiler = Compiler {
            description: program.to_string(),
            program: "/usr/bin/env".into(),
            arguments: setting.into_iter().chain(command).collect(),
            optimizer: None,
            working_folder: None,
        };
        let known = Known {
            produces: Some(Produces::Assembly),
            target: Some(self.target),
            ..Known::default()
        };
        let mut options = Options { track: self.track, ..Options::default() };
        if bug.is_some() {
            options.compiler_limits.time = TIME;
        }
        options.program_limits.time = match (self.track, bug) {
            (Track::Stagecc, Some(_)) => TIME,
            // The public suites have programs that work far harder than ours.
            _ => Limits::COMPILER.time,
        };
        let pipeline = Pipeline::new(&self.toolchain, &compiler, known, options)?;
        let mut test = Arc::clone(&candidate.test);
        let observation = match pipeline.expectation(&test)? {
            Ok(expectation) => {
                Arc::make_mut(&mut test).expectation = expectation;
                pipeline.observe(&test).with_context(|| test.id.clone())?
            }
            Err(reason) => Observation::Skipped(reason),
        };
        let returned = match &observation {
            Observation::Compiled(Compilation { fate: Fate::Ran(run), .. }) => run.checks.returned,
            _ => None,
        };
        Ok(Catch {
            outcome: judge::judge(&test, &observation, self.track),
            test,
            stage: candidate.stage,
            returned,
        })
    }
}
