//! Has gcc give or confirm the tests' answers, before anyone is graded. In a cell, the answers could
//! be overheard.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, anyhow, ensure};
use harness_core::driver::{Compiler, Known};
use harness_core::parallel;
use harness_core::pipeline::{Options, Pipeline};
use harness_core::suite::{Behaviour, Expectation, Need, Planned, Test, Value};
use harness_core::target::Target;
use harness_core::toolchain::{Linking, Toolchain};

const FAULTS_SHOWN: usize = 10;

pub struct Prover {
    /// Most assignments record every answer, and never need it.
    toolchain: OnceLock<Result<Toolchain>>,
    gcc: Compiler,
    /// Those that a student may choose. The tests' answers are for the first.
    targets: Vec<Target>,
}

impl Prover {
    pub fn new(targets: &[Target]) -> Result<Prover> {
        Ok(Prover {
            toolchain: OnceLock::new(),
            gcc: Compiler::parse("gcc", ".".as_ref())?,
            targets: targets.to_vec(),
        })
    }

    /// Fills in the answers that tests do not record.
    pub fn settle_answers(&self, tests: &mut [Planned]) -> Result<()> {
        if distinct(tests).iter().all(|test| test.expectation.is_recorded()) {
            return Ok(());
        }
        let pipeline = self.pipeline(self.targets[0])?;
        revise(tests, |test| {
            let answer = pipeline.expectation(test)?.map_err(anyhow::Error::msg);
            let expectation =
                answer.with_context(|| format!("the test {} has no answer", test.id))?;
            Ok((expectation != test.expectation).then(|| Test { expectation, ..test.clone() }))
        })
    }

    /// Fails if gcc disagrees with any test of one suite. A test that has another answer on
    /// another of the targets is marked as needing what that one lacks.
    pub fn prove(&self, tests: &mut [Planned]) -> Result<()> {
        self.settle_answers(tests)?;
        let pipeline = self.pipeline(self.targets[0])?;
        let faults = parallel::map(&distinct(tests), parallel::cores().get(), |test| {
            let fault = disagreement(&pipeline, test)?.unwrap_or_else(Some);
            Ok(fault.map(|fault| format!("\n  {}: {fault}", test.id)))
        })?;
        let faults: String = faults.into_iter().flatten().take(FAULTS_SHOWN).collect();
        ensure!(faults.is_empty(), "gcc does not agree with these tests:{faults}");

        for &other in &self.targets[1..] {
            let need =
                if other.bits() < self.targets[0].bits() { Need::Long64 } else { Need::SignedChar };
            // If this machine cannot run a target, it grades nobody who chose that.
            let Ok(pipeline) = self.pipeline(other) else {
                continue;
            };
            revise(tests, |test| {
                let differs =
                    test.suits(other) && matches!(disagreement(&pipeline, test)?, Ok(Some(_)));
                let needs = test.needs.iter().copied().chain([need]).collect();
                Ok(differs.then(|| Test { needs, ..test.clone() }))
            })?;
        }
        Ok(())
    }

    fn pipeline(&self, target: Target) -> Result<Pipeline<'_>> {
        let known = Known { target: Some(target), ..Known::default() };
        let toolchain = self.toolchain.get_or_init(|| Toolchain::new(Linking::Quick));
        let toolchain = toolchain.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        Pipeline::new(toolchain, &self.gcc, known, Options::default())
    }
}

/// How gcc's answer differs from the test's, if it does. The inner error is why gcc has none.
fn disagreement(pipeline: &Pipeline, test: &Test) -> Result<Result<Option<String>, String>> {
    let expectation = if test.is_valid() { Expectation::RunsAsGcc } else { Expectation::AsGcc };
    let answer = pipeline.expectation(&Test { expectation, ..test.clone() })?;
    Ok(answer.map(|answer| match (&test.expectation, &answer) {
        (Expectation::Runs(claimed), Expectation::Runs(true_one)) => difference(claimed, true_one),
        (_, Expectation::Runs(_)) => Some("it is meant to be invalid, and gcc accepts it".into()),
        _ => None,
    }))
}

fn difference(claimed: &Behaviour, actual: &Behaviour) -> Option<String> {
    let low_byte = |value| match value {
        Value::Whole(whole) => i32::from(whole as u8),
        Value::ExitCode(code) => code.into(),
    };
    let (says, gives) = match (claimed.result, actual.result) {
        (Value::Whole(says), Value::Whole(gives)) => (says, gives),
        (says, gives) => (low_byte(says), low_byte(gives)),
    };
    if says != gives {
        return Some(format!("it expects {says}, and gcc's build returns {gives}"));
    }
    let (says, gives) = (&claimed.output, &actual.output);
    (says != gives).then(|| format!("it expects {says:?}, and gcc's build prints {gives:?}"))
}

/// Each test and each witness, once.
fn distinct(tests: &[Planned]) -> Vec<Arc<Test>> {
    let all = tests.iter().flat_map(|planned| planned.witnesses.iter().chain([&planned.test]));
    let by_id = BTreeMap::from_iter(all.map(|test| (&test.id, test)));
    by_id.into_values().cloned().collect()
}

/// Puts what `revised` gives, if anything, in the place of each test and witness of one suite.
fn revise(
    tests: &mut [Planned],
    revised: impl Fn(&Test) -> Result<Option<Test>> + Sync,
) -> Result<()> {
    let changed = parallel::map(&distinct(tests), parallel::cores().get(), |test| revised(test))?;
    let changed = changed.into_iter().flatten().map(|test| (test.id.clone(), Arc::new(test)));
    let changed = BTreeMap::from_iter(changed);
    let current = |test: &Arc<Test>| Arc::clone(changed.get(&test.id).unwrap_or(test));
    for planned in tests {
        planned.test = current(&planned.test);
        planned.witnesses = planned.witnesses.iter().map(current).collect();
    }
    Ok(())
}
