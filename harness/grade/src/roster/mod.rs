//! Fills in the instructor's own grade sheet.

mod matching;
mod sheet;
mod table;
mod typed;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use harness_core::text_file;
use harness_process::MEBIBYTE;

use crate::points::Points;
use crate::run::Run;
use crate::standing::Standing;
use matching::{Index, Match};
use sheet::{Sheet, differ, number};
pub use table::as_text;
pub use typed::Typed;

const LARGEST_FILE: u64 = 32 * MEBIBYTE;
/// What Canvas writes for a student who is excused, or who was not given the assignment.
const NOT_TO_BE_GRADED: [&str; 2] = ["EX", "N/A"];

#[derive(Clone)]
pub struct Roster {
    as_given: Vec<u8>,
    sheet: Sheet,
    index: Index,
}

impl Roster {
    pub fn read(path: &Path, column: Option<&str>) -> Result<Roster> {
        let as_given = text_file::read_bytes(path, LARGEST_FILE)?;
        let sheet = Sheet::parse(&as_given, column).with_context(|| cannot_use(path))?;
        Ok(Roster { index: Index::new(&sheet), sheet, as_given })
    }

    /// Fails if it is no use for this class, so that the instructor hears before the grading.
    pub fn for_class(mut self, run: &Run, path: &Path) -> Result<Roster> {
        self.index.find_teams(&self.sheet, run);
        let mut matches =
            run.class.iter().map(|each| self.index.find(&self.sheet, &each.student, run.layout));
        ensure!(
            matches.any(|found| matches!(found, Match::Rows(_))),
            "{}: none of its students has a submission; is it for this course and assignment?",
            cannot_use(path)
        );
        Ok(self)
    }

    pub fn by_ids_alone(mut self) -> Roster {
        self.index.go_by_numbers_alone();
        self
    }

    pub fn changes_from(&self, original: &Roster) -> Typed {
        Typed::between(&original.sheet, &self.sheet)
    }

    /// Writes the marks, and then what was `typed`. Returns a line on each student whom the
    /// instructor should see to.
    pub fn fill(&mut self, standings: &[Standing], run: &Run, typed: &Typed) -> Vec<String> {
        let mut notices = Vec::new();
        let mut claims = BTreeMap::<usize, Vec<&Standing>>::new();
        for standing in standings {
            let student = &standing.member.student;
            match self.index.find(&self.sheet, student, run.layout) {
                Match::Rows(rows) => {
                    rows.into_iter().for_each(|row| claims.entry(row).or_default().push(standing));
                }
                Match::Not(reason) => notices.push(format!("{}: {reason}", student.name)),
            }
        }
        let columns = typed.places_in(&mut self.sheet);
        for (id, row) in Vec::from_iter(self.sheet.students()) {
            let claims = claims.remove(&row).unwrap_or_default();
            let mut notice = self.fill_row(row, &claims, run.scheme.max_score());
            let computed = self.sheet.mark(row);
            for (heading, cell) in typed.of(&id) {
                match columns.get(heading) {
                    Some(&column) => self.sheet.table.rows[row].set(column, cell),
                    None => notices.push(format!(
                        "{}: `{}` was typed under `{heading}`, which this roster does not have",
                        self.sheet.name(row),
                        String::from_utf8_lossy(cell)
                    )),
                }
            }
            let mark = self.sheet.mark(row);
            if differ(&mark, &computed) {
                let unless = notice.filter(|notice| notice.starts_with("not filled in"));
                let unless = unless.unwrap_or(format!("the score would give {computed}"));
                notice = Some(format!("kept `{mark}`, which was typed in ({unless})"));
            }
            notices.extend(notice.map(|notice| format!("{}: {notice}", self.sheet.name(row))));
        }
        notices
    }

    fn fill_row(&mut self, row: usize, claims: &[&Standing], max_score: Points) -> Option<String> {
        let before = self.sheet.mark(row);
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
        let grade = self.sheet.grade(first.score?, max_score);
        self.sheet.table.rows[row].set(self.sheet.form.grade_column, grade.as_bytes());
        let has_changed = number(&before).is_some() && differ(&before, &grade);
        has_changed.then(|| format!("the roster had {before}, and now has {grade}"))
    }

    pub fn write(&self, file: &mut dyn Write) -> Result<()> {
        self.sheet.table.write(&self.sheet.form.name_columns, file)
    }

    pub fn as_given(&self) -> &[u8] {
        &self.as_given
    }

    /// The heading of the column of marks.
    pub fn column(&self) -> String {
        self.sheet.table.rows[0].text(self.sheet.form.grade_column)
    }

    /// Says which column is filled in, and on what scale.
    pub fn destination(&self, max_score: Points) -> String {
        format!("`{}`, out of {}", self.column(), self.sheet.maximum(max_score))
    }
}

fn cannot_use(path: &Path) -> String {
    format!("cannot use the roster {}", path.display())
}
