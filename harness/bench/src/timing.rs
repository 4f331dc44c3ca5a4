//! Compiles and runs one kernel with every compiler, checking each result.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use harness_core::judge::{self, Outcome, Verdict};
use harness_core::pipeline::{Compilation, Fate, Observation, Pipeline};
use harness_core::suite::{Expectation, Need, Test};
use stages::Extra;

use crate::kernel::Kernel;
use crate::results::{Row, Times, Timings};

/// CPU time comes in these steps. None is less, so that every ratio is finite.
const RESOLUTION: Duration = Duration::from_micros(1);

pub struct Stopwatch<'a> {
    pub subject: &'a Pipeline<'a>,
    pub rivals: Vec<Pipeline<'a>>,
    /// Those that the compiler under test has.
    pub extras: Vec<Extra>,
    pub runs: NonZeroUsize,
}

impl Stopwatch<'_> {
    pub fn time(&self, mut kernel: Kernel) -> Result<Row> {
        let skip = |reason: String| Err(Outcome::new(Verdict::Skipped, reason));
        let timings =
            match (self.missing_extra(&kernel.test), self.subject.expectation(&kernel.test)?) {
                (Some(extra), _) => skip(format!("it needs --extras={extra}")),
                (_, Err(reason)) => skip(reason),
                (_, Ok(Expectation::Rejected { .. })) => skip("gcc refuses it".to_owned()),
                (None, Ok(expectation)) => {
                    kernel.test.expectation = expectation;
                    self.best_of_all_runs(&kernel.test)?
                }
            };
        Ok(Row { kernel, timings })
    }

    fn missing_extra(&self, test: &Test) -> Option<Extra> {
        test.needs.iter().find_map(|need| match *need {
            Need::Extra(extra) if !self.extras.contains(&extra) => Some(extra),
            _ => None,
        })
    }

    /// The compilers take turns, so that a busy spell on the machine does not fall on one alone.
    fn best_of_all_runs(&self, test: &Test) -> Result<Result<Timings, Outcome>> {
        let mut best = Timings {
            subject: Times::ENDLESS,
            rivals: vec![Ok(Times::ENDLESS); self.rivals.len()],
        };
        for _ in 0..self.runs.get() {
            match time_once(self.subject, test)? {
                Ok(times) => best.subject = best.subject.shorter(times),
                Err(outcome) => return Ok(Err(outcome)),
            }
            for (rival, best) in self.rivals.iter().zip(&mut best.rivals) {
                if let Ok(so_far) = *best {
                    *best = time_once(rival, test)?.map(|times| so_far.shorter(times));
                }
            }
        }
        Ok(Ok(best))
    }
}

/// A program that goes wrong has no time.
fn time_once(pipeline: &Pipeline<'_>, test: &Test) -> Result<Result<Times, Outcome>> {
    let observation = pipeline.observe(test)?;
    let outcome = judge::judge(test, &observation, pipeline.options.track);
    Ok(match observation {
        Observation::Compiled(Compilation { compiler, fate: Fate::Ran(run), .. })
            if outcome.verdict == Verdict::Pass =>
        {
            Ok(Times {
                run: run.program.cpu_time.max(RESOLUTION),
                compile: compiler.cpu_time.max(RESOLUTION),
            })
        }
        _ => Err(outcome),
    })
}

impl Times {
    const ENDLESS: Times = Times { run: Duration::MAX, compile: Duration::MAX };

    fn shorter(self, other: Times) -> Times {
        Times { run: self.run.min(other.run), compile: self.compile.min(other.compile) }
    }
}
