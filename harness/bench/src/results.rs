//! What a benchmark run measured, and the ratios that follow from it.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Result, ensure};
use harness_core::Conclusion;
use harness_core::judge::Outcome;
use harness_core::target::Target;
use strum::IntoEnumIterator;

use crate::kernel::{Group, Kernel};

pub struct Results {
    /// Which compiler was timed.
    pub compiler: String,
    pub target: Target,
    pub runs: NonZeroUsize,
    pub rivals: Vec<&'static str>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub kernel: Kernel,
    /// The error says why the kernel was skipped, or how the compiler under test failed on it.
    pub timings: Result<Timings, Outcome>,
}

pub struct Timings {
    pub subject: Times,
    /// In the order of [`Results::rivals`].
    pub rivals: Vec<Result<Times, Outcome>>,
}

/// CPU times.
#[derive(Debug, Clone, Copy)]
pub struct Times {
    pub run: Duration,
    pub compile: Duration,
}

/// How many times as fast as a rival the compiler under test is.
#[derive(Debug, Clone, Copy, serde::Serialize)]
pub struct Speed {
    pub run: f64,
    pub compile: f64,
}

impl Results {
    /// The groups that have a row.
    pub fn groups(&self) -> impl Iterator<Item = (Group, Vec<&Row>)> {
        let rows_of = |group| self.rows.iter().filter(move |row| row.kernel.group == group);
        Group::iter()
            .map(move |group| (group, Vec::from_iter(rows_of(group))))
            .filter(|(_, rows)| !rows.is_empty())
    }

    /// The geometric mean against each rival, over the `rows` on which both have a time.
    pub fn mean_speeds(&self, rows: &[&Row]) -> Vec<(&'static str, Speed)> {
        let against = |(rival, &name)| {
            let speeds: Vec<_> = rows.iter().filter_map(|row| row.speed(rival)).collect();
            let mean = Speed {
                run: geometric_mean(speeds.iter().map(|speed| speed.run))?,
                compile: geometric_mean(speeds.iter().map(|speed| speed.compile))?,
            };
            Some((name, mean))
        };
        self.rivals.iter().enumerate().filter_map(against).collect()
    }

    pub fn conclusion(&self) -> Result<Conclusion> {
        if self.rows.iter().any(|row| row.failure().is_some()) {
            return Ok(Conclusion::Failure);
        }
        ensure!(self.rows.iter().any(|row| row.timings.is_ok()), "every program was skipped");
        Ok(Conclusion::Success)
    }
}

impl Row {
    pub fn speed(&self, rival: usize) -> Option<Speed> {
        let Timings { subject, rivals } = self.timings.as_ref().ok()?;
        let theirs = rivals.get(rival)?.as_ref().ok()?;
        Some(Speed {
            run: theirs.run.div_duration_f64(subject.run),
            compile: theirs.compile.div_duration_f64(subject.compile),
        })
    }

    pub fn failure(&self) -> Option<&Outcome> {
        let outcome = self.timings.as_ref().err();
        outcome.filter(|outcome| outcome.verdict.is_failure())
    }
}

fn geometric_mean(ratios: impl ExactSizeIterator<Item = f64>) -> Option<f64> {
    let count = ratios.len();
    (count > 0).then(|| (ratios.map(f64::ln).sum::<f64>() / count as f64).exp())
}
