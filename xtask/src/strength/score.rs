//! Scores a suite against the catalogue.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use anyhow::{Context, Result, ensure};
use harness_core::suite::Need;
use harness_core::target::Target;
use harness_core::{Conclusion, parallel, terminal};
use harness_course::project;
use stages::{Extra, Stage, Track};

use super::catalogue::{self, Bug, Effect, HOSTS};
use super::hunt::{Catch, Hunt, Optimizer, SuiteChoice};
use super::last_stage;
use super::planted::VARIABLE;

/// Which of the catalogue's bugs to take.
#[derive(Debug, clap::Args)]
pub struct Choice {
    /// Take the bugs of stages 1 to this. From 19, `score` also tries them with the optimiser on
    #[arg(long, value_name = "N|NAME", default_value_t = Stage::LAST)]
    stage: Stage,
    /// Take only the bugs whose name contains this, or that are in the file of this name
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Take only the bugs with this effect
    #[arg(long)]
    effect: Option<Effect>,
}

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    suite: SuiteChoice,
    #[command(flatten)]
    choice: Choice,
    /// Show how each bug is caught and diagnosed, and the `if-exit` line that would name it
    #[arg(long)]
    verbose: bool,
}

impl Choice {
    fn takes(&self, bug: &Bug) -> bool {
        let fits = |text: &String| bug.name.contains(text) || &bug.area == text;
        bug.stage <= self.stage.number()
            && self.filter.as_ref().is_none_or(fits)
            && self.effect.is_none_or(|effect| effect == bug.effect)
    }

    /// Each host that has chosen bugs, with those bugs.
    fn by_host<'a>(&self, bugs: &'a [Bug]) -> Result<Vec<(Stage, Vec<&'a Bug>)>> {
        let chosen = |host| catalogue::hosted(bugs, host).filter(|bug| self.takes(bug)).collect();
        let mut hosts: Vec<(_, Vec<_>)> = HOSTS.map(|host| (host, chosen(host))).into();
        hosts.retain(|(_, chosen)| !chosen.is_empty());
        ensure!(!hosts.is_empty(), "no bug in the catalogue is chosen");
        Ok(hosts)
    }
}

/// Builds the planted compilers, and prints each bug's name, stage and command.
pub fn list(choice: &Choice) -> Result<Conclusion> {
    let bugs = catalogue::load()?;
    for (host, chosen) in choice.by_host(&bugs)? {
        let compiler = catalogue::plant(&bugs, host)?.compiler;
        let compiler = project::quoted(&compiler);
        for Bug { name, stage, .. } in chosen {
            terminal::print(&format!("{name}\t{stage}\tenv {VARIABLE}={name} {compiler} -S\n"))?;
        }
    }
    Ok(Conclusion::Success)
}

/// A failure is a bug that is missed, caught only after its stage, or missed at the last stage.
pub fn run(arguments: &Arguments) -> Result<Conclusion> {
    let (report, is_strong) = measure(arguments)?;
    terminal::print(&report)?;
    Ok(if is_strong { Conclusion::Success } else { Conclusion::Failure })
}

pub fn measure(arguments: &Arguments) -> Result<(String, bool)> {
    let suite = arguments.suite.load()?;
    let bugs = catalogue::load()?;
    let mut rows = Vec::new();
    for (host, chosen) in arguments.choice.by_host(&bugs)? {
        let planted = catalogue::plant(&bugs, host)?;
        let hunt = Hunt::new(&planted, &suite, host, Target::X86_64, Optimizer::Off)?;
        rows.extend(parallel::map(&chosen, parallel::cores().get(), |&bug| {
            let number = planted.names.iter().position(|name| name == &bug.name);
            Ok(Row {
                bug,
                due: due(bug, suite.track.unwrap_or_default())?,
                catch: hunt.first_failure(number.context("the bug was not planted")?)?,
            })
        })?);
    }
    let mut text = report(&rows, arguments.verbose)?;
    let mut is_strong = rows.iter().all(Row::is_on_time);
    if arguments.choice.stage >= Stage::OPTIMIZER && suite.last_stage() >= Stage::OPTIMIZER {
        let chosen: Vec<_> = rows.iter().map(|row| row.bug).collect();
        let rows = last_stage::score(&suite, &bugs, &chosen)?;
        text += &last_stage::report(&rows)?;
        is_strong &= rows.iter().all(last_stage::Row::is_caught);
    }
    Ok((text, is_strong))
}

/// The stage by which a suite should catch the bug, if its text teaches what the bug is in.
fn due(bug: &Bug, track: Track) -> Result<Option<u8>> {
    let is_taught = match bug.needs.as_deref().map(str::parse).transpose()? {
        Some(Need::Construct(construct)) => {
            let taught_at = track.teaches(construct);
            return Ok(taught_at.map(|stage| stage.number().max(bug.stage)));
        }
        Some(Need::Extra(Extra::HexOctal)) => track == Track::Stagecc,
        // The blog has no extras.
        Some(_) => track != Track::Blog,
        None => true,
    };
    Ok(is_taught.then_some(bug.stage))
}

struct Row<'a> {
    bug: &'a Bug,
    due: Option<u8>,
    catch: Option<Catch>,
}

impl Row<'_> {
    fn is_on_time(&self) -> bool {
        let due = self.due.unwrap_or(self.bug.stage);
        (self.catch.as_ref()).is_some_and(|catch| catch.stage.number() <= due)
    }

    fn diagnosis(&self) -> Option<&str> {
        self.catch.as_ref()?.outcome.likely_cause.as_deref()
    }

    fn is_diagnosed(&self) -> bool {
        self.diagnosis().is_some_and(|text| self.bug.is_named_by(text))
    }

    fn describe(&self, verbose: bool, text: &mut String) -> fmt::Result {
        let Bug { name, stage, cause, .. } = self.bug;
        let Some(catch) = &self.catch else {
            return writeln!(text, "missed  {name} (stage {stage}): {cause}");
        };
        if self.is_on_time() && !verbose {
            return Ok(());
        }
        let state = if self.is_on_time() { "caught" } else { "late" };
        let (id, verdict) = (&catch.test.id, catch.outcome.verdict);
        writeln!(text, "{state:7} {name} (stage {stage}): {id}, {verdict}")?;
        if verbose && !self.is_diagnosed() {
            writeln!(text, "        shown: {}", self.diagnosis().unwrap_or("-"))?;
            match catch.returned {
                Some(value) => writeln!(text, "        //~ if-exit {value}: {cause}")?,
                None => writeln!(text, "        cause: {cause}")?,
            }
        }
        Ok(())
    }
}

fn report(rows: &[Row<'_>], verbose: bool) -> Result<String> {
    let mut text = String::new();
    for row in rows {
        row.describe(verbose, &mut text)?;
    }
    writeln!(text, "\n{:24}  bugs  caught  at its stage  cause named", "")?;
    let mut tally = |title: &str, counts: &dyn Fn(&Row<'_>) -> bool| {
        let count =
            |also: fn(&Row<'_>) -> bool| rows.iter().filter(|row| counts(row) && also(row)).count();
        writeln!(
            text,
            "{title:24}  {:4}  {:6}  {:12}  {:11}",
            count(|_| true),
            count(|row| row.catch.is_some()),
            count(|row| row.is_on_time()),
            count(|row| row.is_diagnosed())
        )
    };
    let areas: BTreeSet<_> = rows.iter().map(|row| &row.bug.area).collect();
    for area in areas {
        tally(area, &|row| &row.bug.area == area)?;
    }
    tally("stages 1 to 10", &|row| row.bug.host() == HOSTS[0])?;
    tally("all", &|_| true)?;
    tally("in what its text teaches", &|row| row.due.is_some())?;
    Ok(text)
}
