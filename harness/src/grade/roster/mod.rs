//! Fills in the instructor's own grade sheet. A student is matched exactly or not at all.

mod sheet;
mod table;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::intake::{Layout, Student};
use super::output::Standing;
use super::points::Points;
use super::run::Run;
use crate::text_file::{self, MEBIBYTE};
use sheet::Sheet;

const LARGEST_FILE: u64 = 32 * MEBIBYTE;
/// What Canvas writes for a student who is excused, or who was not given the assignment.
const NOT_TO_BE_GRADED: [&str; 2] = ["EX", "N/A"];

pub struct Roster {
    sheet: Sheet,
    /// The rows that have each name, login, e-mail address or number, in lower case.
    rows_by_identity: BTreeMap<String, BTreeSet<usize>>,
    rows_by_id: BTreeMap<String, BTreeSet<usize>>,
}

impl Roster {
    /// Fails if it is no use for this class, so that the instructor hears before the grading.
    pub fn read(path: &Path, column: Option<&str>, run: &Run) -> Result<Roster> {
        let bytes = text_file::read_bytes(path, LARGEST_FILE)?;
        let read = || {
            let roster = Roster::index(Sheet::parse(&bytes, column)?);
            let matches = |student| !roster.rows_of(student, run.layout).is_empty();
            ensure!(
                run.class.iter().any(|member| matches(&member.student)),
                "none of its students has a submission; is it for this course and assignment?"
            );
            Ok(roster)
        };
        read().with_context(|| format!("cannot use the roster {}", path.display()))
    }

    fn index(sheet: Sheet) -> Roster {
        let mut rows_by_identity = BTreeMap::<_, BTreeSet<_>>::new();
        let mut rows_by_id = rows_by_identity.clone();
        for (index, row) in sheet.table.rows.iter().enumerate() {
            let Some(id) = sheet.id(index) else { continue };
            rows_by_id.entry(id).or_default().insert(index);
            let identities = sheet.form.identity_columns.iter().map(|&column| row.text(column));
            for text in identities.filter(|text| !text.is_empty()) {
                rows_by_identity.entry(text.to_lowercase()).or_default().insert(index);
            }
        }
        Roster { sheet, rows_by_identity, rows_by_id }
    }

    fn rows_of(&self, student: &Student, layout: Layout) -> BTreeSet<usize> {
        let with_id = |id| self.rows_by_id.get(id).into_iter().flatten().copied();
        let known_as = |text: &String| {
            self.rows_by_identity.get(&text.to_lowercase()).into_iter().flatten().copied()
        };
        match layout {
            _ if layout == self.sheet.form.system => with_id(&student.id).collect(),
            Layout::Gradescope => known_as(&student.id).chain(known_as(&student.email)).collect(),
            Layout::Plain => known_as(&student.name).chain(with_id(&student.name)).collect(),
            _ => known_as(&student.name).collect(),
        }
    }

    /// Returns a line on each student whom the instructor should see to.
    pub fn fill(
        &mut self,
        standings: &[Standing],
        layout: Layout,
        max_score: Points,
    ) -> Vec<String> {
        let mut notices = Vec::new();
        let mut claims = BTreeMap::<usize, Vec<&Standing>>::new();
        for standing in standings {
            let name = &standing.member.student.name;
            match Vec::from_iter(self.rows_of(&standing.member.student, layout))[..] {
                [row] => claims.entry(row).or_default().push(standing),
                [] => notices.push(format!("{name}: not in the roster")),
                _ => notices.push(format!("{name}: fits more than one row of the roster")),
            }
        }
        for row in 0..self.sheet.table.rows.len() {
            let claims = claims.remove(&row).unwrap_or_default();
            if self.sheet.id(row).is_some()
                && let Some(notice) = self.fill_row(row, &claims, max_score)
            {
                let name = self.sheet.table.rows[row].text(self.sheet.form.name_column);
                notices.push(format!("{name}: {notice}"));
            }
        }
        notices
    }

    fn fill_row(&mut self, row: usize, claims: &[&Standing], max_score: Points) -> Option<String> {
        let column = self.sheet.form.grade_column;
        let before = self.sheet.table.rows[row].text(column);
        let Some(first) = claims.first() else {
            return Some("not filled in: no submission was matched".to_owned());
        };
        if NOT_TO_BE_GRADED.contains(&&*before.to_uppercase()) {
            return Some(format!("not filled in: the roster says {before}"));
        }
        if let Some(held) = claims.iter().find(|standing| standing.needs_decision) {
            return Some(format!("not filled in: the status is {}", held.status));
        }
        if claims.iter().any(|other| other.score != first.score) {
            return Some(format!(
                "not filled in: {} submissions have different scores",
                claims.len()
            ));
        }
        let grade = self.sheet.grade(first.score, max_score);
        self.sheet.table.rows[row].set(column, &grade);
        let has_changed =
            sheet::number(&before).is_some_and(|before| Some(before) != sheet::number(&grade));
        has_changed.then(|| format!("the roster had {before}, and now has {grade}"))
    }

    pub fn write(&self, file: &mut dyn Write) -> Result<()> {
        self.sheet.table.write(file)
    }

    /// Says which column is filled in, and on what scale.
    pub fn destination(&self, max_score: Points) -> String {
        let heading = self.sheet.table.rows[0].text(self.sheet.form.grade_column);
        format!("`{heading}`, out of {}", self.sheet.maximum(max_score))
    }
}
