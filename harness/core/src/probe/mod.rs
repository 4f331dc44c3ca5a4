//! Finds out a compiler's habits by giving it trivial programs.

mod telling;

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use stages::Stage;

use crate::driver::{
    EmptyParameters, Habits, Known, OwnFolder, Produces, Separately, WorkingFolder,
};
use crate::judge::{self, Evidence, Outcome, Verdict};
use crate::pipeline::{Compilation, Fate, Goal, Observation, Pipeline};
use crate::suite::{Companion, CompanionKind, Expectation, Test};
use crate::target::Target;

const TRIVIAL_ID: &str = "trivial_program";

/// An adapted time limit is this, and the time that so many trivial programs take.
const SHORTEST_LIMIT: Duration = Duration::from_secs(3);
const TRIVIAL_PROGRAMS_IN_LIMIT: u32 = 50;

/// The trivial program, and how the compiler failed on it.
pub struct Failure {
    pub test: Test,
    pub outcome: Outcome,
}

struct Attempt {
    test: Test,
    habits: Habits,
    observation: Observation,
    outcome: Outcome,
}

/// Sets the pipeline's habits, given those that are `known` and the last stage that will be tested.
pub fn discover(
    pipeline: &mut Pipeline<'_>,
    known: Known,
    stage: Stage,
) -> Result<Option<Failure>> {
    let mut attempts = try_folders(pipeline, known)?;
    let equally_good =
        attempts.get(1).is_some_and(|second| second.shortfall() == attempts[0].shortfall());
    let best = attempts.swap_remove(0);
    if !best.is_usable() {
        return Ok(Some(best.into_failure(attempts.pop().filter(|_| equally_good))));
    }
    pipeline.habits = best.habits;
    pipeline.spare_folder = (!best.habits.needs_own_folder).then(Mutex::default);
    if equally_good {
        pipeline.habits.parameters = EmptyParameters::Either;
    }
    if let Observation::Compiled(Compilation { fate: Fate::Ran(run), compiler, assembly, .. }) =
        &best.observation
    {
        pipeline.habits.produces = Some(run.produced);
        pipeline.habits.never_succeeds = !compiler.succeeded();
        if pipeline.options.adapts_time_limit {
            let limit = &mut pipeline.options.compiler_limits.time;
            let ample = SHORTEST_LIMIT + compiler.elapsed * TRIVIAL_PROGRAMS_IN_LIMIT;
            *limit = Duration::from_secs(ample.min(*limit).as_secs());
        }
        if let Some(expected) = known.target.filter(|&target| target != run.target) {
            return Ok(Some(Failure {
                test: best.test,
                outcome: judge::wrong_target(expected, run.target),
            }));
        }
        pipeline.habits.target = run.target;
        let is_open = known.target.is_none() && run.produced != Produces::Executable;
        if is_open && best.target_shown().is_none() {
            settle_target(pipeline, stage)?;
        }
        if best.outside_file().is_some() {
            let again = attempt(pipeline, pipeline.habits, &best.test)?;
            pipeline.habits.shares_a_file = again.outside_file() == best.outside_file();
        }
        if assembly.is_none() {
            settle_separate_compilation(pipeline, stage)?;
        }
    }
    Ok(None)
}

/// Tries the test's folder and then, if no program comes of that, the compiler's own.
fn try_folders(pipeline: &mut Pipeline<'_>, known: Known) -> Result<Vec<Attempt>> {
    let compiler = pipeline.compiler;
    let mut try_in = |folder: Option<&Path>| {
        let limits = pipeline.options.compiler_limits;
        pipeline.own_folder =
            folder.map(|folder| OwnFolder::new(compiler, folder, limits)).transpose()?;
        try_spellings(pipeline, known)
    };
    match &compiler.working_folder {
        None => try_in(None),
        Some(WorkingFolder::Required(folder)) => try_in(Some(folder)),
        Some(WorkingFolder::IfNeeded(folder)) => {
            let away = try_in(None)?;
            if away[0].outcome.verdict.shows_compiled() || away.iter().any(Attempt::hung) {
                return Ok(away);
            }
            // If it fails in both, what it says at home is what the user sees by hand.
            let at_home = try_in(Some(folder))?;
            Ok(if at_home[0].shortfall() <= away[0].shortfall() { at_home } else { away })
        }
    }
}

/// Gives an attempt for each spelling of `main`, the best first.
fn try_spellings(pipeline: &mut Pipeline<'_>, known: Known) -> Result<Vec<Attempt>> {
    let spellings = known
        .parameters
        .map_or(vec![EmptyParameters::Void, EmptyParameters::Empty], |only| vec![only]);
    let needs_own_folder = pipeline.own_folder.is_some();
    let mut attempts: Vec<Attempt> = Vec::new();
    for parameters in spellings {
        let habits = Habits { parameters, needs_own_folder, ..known.into() };
        if !attempts.iter().any(Attempt::hung) {
            attempts.push(adapt(pipeline, habits, known, &trivial("return 2;"))?);
        }
    }
    attempts.sort_by_key(Attempt::shortfall);
    Ok(attempts)
}

fn trivial(body: &str) -> Test {
    let source = format!("int main(void) {{\n    {body}\n}}\n");
    Test::new(TRIVIAL_ID, Stage::FIRST, source, Expectation::returns(2))
}

/// Tries `test`, and tries again if its assembly shows that another habit would get it linked.
fn adapt(
    pipeline: &mut Pipeline<'_>,
    habits: Habits,
    known: Known,
    test: &Test,
) -> Result<Attempt> {
    let first = attempt(pipeline, habits, test)?;
    let Observation::Compiled(Compilation { fate, assembly: Some(assembly), .. }) =
        &first.observation
    else {
        return Ok(first);
    };
    let target = known.target.or(first.target_shown()).unwrap_or(habits.target);
    let underscores = matches!(fate, Fate::Unlinkable(_)) && assembly.contains("_main:");
    let adapted = Habits { target, underscores, ..habits };
    if adapted == habits || pipeline.toolchain.runtime(target).is_err() {
        return Ok(first);
    }
    attempt(pipeline, adapted, test)
}

fn attempt(pipeline: &mut Pipeline<'_>, habits: Habits, test: &Test) -> Result<Attempt> {
    pipeline.habits = habits;
    let observation = pipeline.observe(test)?;
    let outcome = judge::judge(test, &observation, pipeline.options.track);
    let test =
        Test { source: habits.parameters.respell(&test.source).into_owned(), ..test.clone() };
    Ok(Attempt { test, habits, observation, outcome })
}

/// Code that works proves nothing, since it may suit both targets. So this goes on until some
/// assembly, even of a program that fails, could be for only one.
fn settle_target(pipeline: &mut Pipeline<'_>, stage: Stage) -> Result<()> {
    for source in telling::programs(stage) {
        let test = Test::new(TRIVIAL_ID, Stage::FIRST, source, Expectation::returns(2));
        let attempt = attempt(pipeline, pipeline.habits, &test)?;
        if let Some(target) = attempt.target_shown() {
            pipeline.toolchain.runtime(target)?;
            pipeline.habits.target = target;
            break;
        }
        if attempt.hung() {
            break;
        }
    }
    Ok(())
}

/// For a compiler whose assembly is never seen: does `-c` give an object?
fn settle_separate_compilation(pipeline: &mut Pipeline<'_>, stage: Stage) -> Result<()> {
    let habits = pipeline.habits;
    let mut test = trivial("return 2;");
    test.companions.push(Companion {
        name: "unused.c".to_owned(),
        source: "int unused;\n".to_owned(),
        kind: CompanionKind::Plain,
    });
    let worth_asking = stage >= Stage::at::<9>() && matches!(pipeline.options.goal, Goal::Run);
    if !(worth_asking
        && attempt(pipeline, Habits { separately: Separately::FromObject, ..habits }, &test)?
            .is_usable())
    {
        pipeline.habits.separately = Separately::Impossible;
    }
    Ok(())
}

impl Attempt {
    /// The compiler may never have been meant to take this spelling of `main`, so what it made of
    /// the other is shown too.
    fn into_failure(self, with_empty_list: Option<Attempt>) -> Failure {
        let Attempt { test, mut outcome, .. } = self;
        for evidence in with_empty_list.into_iter().flat_map(|other| other.outcome.evidence) {
            match &evidence {
                Evidence::Printed { text, .. } if !outcome.evidence.contains(&evidence) => {
                    outcome = outcome.quoting("given main() in place of main(void), it", text);
                }
                _ => {}
            }
        }
        Failure { test, outcome }
    }

    /// A compiler that hangs is not given a second chance to keep the user waiting.
    fn hung(&self) -> bool {
        self.outcome.verdict == Verdict::CompilerTimeout
    }

    fn target_shown(&self) -> Option<Target> {
        let Observation::Compiled(Compilation { fate, assembly, .. }) = &self.observation else {
            return None;
        };
        match fate {
            Fate::Ran(run) if run.produced == Produces::Executable => Some(run.target),
            Fate::Unlinkable(failure) if failure.assembles_for.is_some() => failure.assembles_for,
            _ => Target::shown_by(assembly.as_ref()?),
        }
    }

    fn outside_file(&self) -> Option<&Path> {
        match &self.observation {
            Observation::Compiled(compilation) => compilation.outside_file.as_deref(),
            Observation::Skipped(_) => None,
        }
    }

    /// Lower is better: the further a program got, the more its failure tells.
    fn shortfall(&self) -> u8 {
        match self.outcome.verdict {
            Verdict::Pass | Verdict::AbiViolation => 0,
            Verdict::WrongResult | Verdict::WrongOutput => 1,
            Verdict::ProgramCrash | Verdict::ProgramTimeout => 2,
            Verdict::AssembleFailed => 3,
            _ => 4,
        }
    }

    /// A wrong answer will do: the tests will say more about it than the trivial program can.
    fn is_usable(&self) -> bool {
        self.shortfall() <= 1
    }
}
