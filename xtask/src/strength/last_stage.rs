//! Asks whether the last stage, with its optimiser on, still catches what an earlier one does.

use std::fmt::Write;

use anyhow::Result;
use harness_core::parallel;
use harness_core::suite::Suite;
use harness_core::target::Target;
use stages::Stage;

use super::catalogue::{self, Bug};
use super::hunt::{Hunt, Optimizer};

const BEFORE_THE_OPTIMIZER: Stage = Stage::at::<18>();
const SETTINGS: [(Optimizer, &str); 2] =
    [(Optimizer::ByFlag, "switched on by a flag"), (Optimizer::AlwaysOn, "always on")];

/// A bug of the finished compiler that the suite catches while the optimiser is off.
pub struct Row<'a> {
    bug: &'a Bug,
    missed_with: Vec<Optimizer>,
}

/// Scores those of the `chosen` bugs that apply to the finished compiler.
pub fn score<'a>(suite: &Suite, all: &[Bug], chosen: &[&'a Bug]) -> Result<Vec<Row<'a>>> {
    let planted = catalogue::plant_in_last_stage(all)?;
    let hunt = |stage, optimizer| Hunt::new(&planted, suite, stage, Target::X86_64, optimizer);
    let (earlier, last) = parallel::both(
        || hunt(BEFORE_THE_OPTIMIZER, Optimizer::Off),
        || hunt(Stage::LAST, Optimizer::AlwaysOn),
    );
    let (earlier, last) = (earlier?, last?);
    let rows = parallel::map(chosen, parallel::cores().get(), |&bug| {
        let Some(number) = planted.names.iter().position(|name| name == &bug.name) else {
            return Ok(None);
        };
        let Some(catch) = earlier.first_failure(number)? else {
            return Ok(None);
        };
        let mut missed_with = Vec::new();
        for (optimizer, _) in SETTINGS {
            // The test that caught it before usually still does, which saves a search.
            let is_caught = last.fails(&catch.test, number, optimizer)?
                || match last.first_failure(number)? {
                    Some(other) => last.fails(&other.test, number, optimizer)?,
                    None => false,
                };
            missed_with.extend((!is_caught).then_some(optimizer));
        }
        Ok(Some(Row { bug, missed_with }))
    })?;
    Ok(rows.into_iter().flatten().collect())
}

impl Row<'_> {
    pub fn is_caught(&self) -> bool {
        self.missed_with.is_empty()
    }
}

pub fn report(rows: &[Row<'_>]) -> Result<String> {
    let mut text = String::new();
    writeln!(
        text,
        "\nat stage {}, of the {} bugs that show in its compiler:",
        Stage::LAST,
        rows.len()
    )?;
    for (optimizer, how) in SETTINGS {
        let missed = Vec::from_iter(rows.iter().filter(|row| row.missed_with.contains(&optimizer)));
        writeln!(text, "{} caught with the optimiser {how}", rows.len() - missed.len())?;
        for Row { bug, .. } in missed {
            writeln!(text, "missed  {} (stage {}): {}", bug.name, bug.stage, bug.cause)?;
        }
    }
    Ok(text)
}
