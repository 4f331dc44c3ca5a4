//! Keeps `gradebook.csv` up to date from one run to the next: the roster, filled in with the marks,
//! and over those whatever staff have typed into the file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::published::Published;
use crate::results::Results;
use crate::roster::{Roster, Typed};
use crate::run::Run;
use crate::standing::Standing;

pub const GRADEBOOK: &str = "gradebook.csv";
/// The roster as it was given, for a later run that names none.
const ROSTER: &str = "records/roster.csv";
/// What `gradebook.csv` held when it was last written.
const AS_WRITTEN: &str = "records/gradebook.csv";
const MEMORY: &str = "records/gradebook.json";

#[derive(Serialize, Deserialize)]
struct Memory {
    /// The heading of the column of marks.
    column: String,
    typed: Typed,
}

pub struct Gradebook<'run> {
    results: &'run Results,
    roster: Roster,
}

impl<'run> Gradebook<'run> {
    /// Uses `roster`, or else that of an earlier run if it suits this class. It must be called
    /// while `results` still describes that earlier run.
    pub fn open(
        results: &'run Results,
        run: &Run,
        roster: Option<&Path>,
        column: Option<&str>,
    ) -> Result<Option<Gradebook<'run>>> {
        let memory = memory(results)?;
        let roster = match (roster, &memory) {
            (Some(path), _) => Roster::read(path, column)?.for_class(run, path)?,
            (None, Some(Memory { column, .. })) => {
                let path = results.path(ROSTER);
                match Roster::read(&path, Some(column))?.for_class(run, &path) {
                    Ok(roster) => roster,
                    Err(_) => return Ok(None),
                }
            }
            (None, None) => return Ok(None),
        };
        let gradebook = Gradebook { results, roster };
        if memory.is_none() {
            gradebook.adopt()?;
        }
        // Better to hear of an unreadable file now than after the grading.
        gradebook.typed()?;
        Ok(Some(gradebook))
    }

    /// Returns a line on each student whom the instructor should see to.
    pub fn publish(
        &mut self,
        published: &Published,
        run: &Run,
        standings: &[Standing],
    ) -> Result<Vec<String>> {
        let typed = self.typed()?;
        let notices = self.roster.fill(standings, run, &typed);
        published.write(GRADEBOOK, |file| self.roster.write(file))?;
        self.results.write(AS_WRITTEN, |file| self.roster.write(file))?;
        self.remember(typed)?;
        Ok(notices)
    }

    pub fn destination(&self, run: &Run) -> String {
        self.roster.destination(run.scheme.max_score())
    }

    /// All that has been typed so far. Deleting the file is how staff start afresh.
    fn typed(&self) -> Result<Typed> {
        match memory(self.results)? {
            Some(Memory { column, typed }) if self.results.path(GRADEBOOK).exists() => {
                let written = Roster::read(&self.results.path(AS_WRITTEN), Some(&column))?;
                Ok(typed.and(self.present(&column)?.changes_from(&written)))
            }
            _ => Ok(Typed::default()),
        }
    }

    fn present(&self, column: &str) -> Result<Roster> {
        Roster::read(&self.results.path(GRADEBOOK), Some(column))
            .context("what was typed into the gradebook would be lost; mend the file or move it")
    }

    /// Release 0.1.0 kept no copy of the gradebook, so its marks are worked out again to see which
    /// ones were typed.
    fn adopt(&self) -> Result<()> {
        let (Ok(earlier), Ok(present)) = (self.results.run(), self.present(&self.roster.column()))
        else {
            return Ok(());
        };
        let standings = earlier.members().filter_map(|member| {
            let record = self.results.record(&earlier, member).ok()??;
            Some(Standing::new(&earlier.scheme, member, &record, false))
        });
        let mut as_computed = self.roster.clone().by_ids_alone();
        as_computed.fill(&Vec::from_iter(standings), &earlier, &Typed::default());
        fs::create_dir_all(self.results.path("records"))?;
        fs::copy(self.results.path(GRADEBOOK), self.results.path(AS_WRITTEN))?;
        self.remember(present.changes_from(&as_computed).in_column(&self.roster.column()))
    }

    fn remember(&self, typed: Typed) -> Result<()> {
        self.results.write(ROSTER, |file| Ok(file.write_all(self.roster.as_given())?))?;
        self.results.store(MEMORY.as_ref(), &Memory { column: self.roster.column(), typed })
    }
}

fn memory(results: &Results) -> Result<Option<Memory>> {
    results.load(MEMORY.as_ref(), |_| Ok(()))
}

/// Whether the results have the roster that their gradebook was made from.
pub fn is_remembered(results: &Results) -> bool {
    results.path(MEMORY).exists()
}
