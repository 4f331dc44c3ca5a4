//! Finds a submission's rows in a sheet. A student is matched exactly or not at all.

use std::collections::{BTreeMap, BTreeSet};

use super::sheet::Sheet;
use crate::intake::{Layout, Student};
use crate::run::Run;

type Rows = BTreeSet<usize>;

pub enum Match {
    /// One row, or that of each member of a team.
    Rows(Rows),
    /// Why there is none.
    Not(String),
}

#[derive(Clone, Default)]
pub struct Index {
    /// The rows that have each name, login, e-mail address or number, in lower case.
    by_identity: BTreeMap<String, Rows>,
    by_id: BTreeMap<String, Rows>,
    /// If the download has a folder for each Moodle team: the column of teams, and their rows.
    teams: Option<(usize, BTreeMap<String, Rows>)>,
    /// Whether a Moodle folder's number is taken for a participant's, whatever its name.
    trusts_numbers: bool,
}

impl Index {
    pub fn new(sheet: &Sheet) -> Index {
        let mut index = Index::default();
        for (id, row) in sheet.students() {
            index.by_id.entry(id).or_default().insert(row);
            let cells = &sheet.table.rows[row];
            let identities = sheet.form.identity_columns.iter().map(|&column| cells.text(column));
            for text in identities.filter(|text| !text.is_empty()) {
                index.by_identity.entry(text.to_lowercase()).or_default().insert(row);
            }
        }
        index
    }

    /// A team's folder has the team's number where a student's has the participant's, and looks the
    /// same. What tells them apart is the column in which the folders' names are found.
    pub fn find_teams(&mut self, sheet: &Sheet, run: &Run) {
        if (run.layout, sheet.form.system) != (Layout::Moodle, Layout::Moodle) {
            return;
        }
        let by_cell = |column| {
            let mut rows = BTreeMap::<_, Rows>::new();
            for (_, row) in sheet.students() {
                let name = as_moodle_folder(&sheet.table.rows[row].text(column));
                rows.entry(name).or_default().insert(row);
            }
            (column, rows)
        };
        let names: Vec<_> =
            run.class.iter().map(|member| as_moodle_folder(&member.student.name)).collect();
        let found_in =
            |rows: &BTreeMap<_, _>| names.iter().filter(|name| rows.contains_key(*name)).count();
        let as_people = found_in(&by_cell(sheet.form.name_column).1);
        let others = sheet.columns().into_values().filter(|&it| it != sheet.form.name_column);
        let others = others.map(by_cell);
        let best = others.max_by_key(|(_, rows)| found_in(rows));
        self.teams = best.filter(|(_, rows)| found_in(rows) >= as_people.max(1));
    }

    pub fn go_by_numbers_alone(&mut self) {
        (self.teams, self.trusts_numbers) = (None, true);
    }

    pub fn find(&self, sheet: &Sheet, student: &Student, layout: Layout) -> Match {
        let rows =
            |index: &BTreeMap<String, Rows>, key: &str| index.get(key).cloned().unwrap_or_default();
        let with_id = |id| rows(&self.by_id, id);
        let known_as = |text: &String| rows(&self.by_identity, &text.to_lowercase());
        if let Some((column, teams)) = &self.teams
            && let Some(members) = teams.get(&as_moodle_folder(&student.name))
        {
            let spellings = members.iter().map(|&row| sheet.table.rows[row].text(*column));
            return match BTreeSet::from_iter(spellings).len() {
                1 => Match::Rows(members.clone()),
                _ => Match::Not("fits more than one team of the roster".to_owned()),
            };
        }
        let found = match layout {
            Layout::Gradescope => &known_as(&student.id) | &known_as(&student.email),
            _ if student.id.is_empty() => &known_as(&student.name) | &with_id(&student.name),
            _ if layout != sheet.form.system => known_as(&student.name),
            Layout::Canvas => self.by_either_reading(sheet, student),
            _ if self.teams.is_some() => Rows::new(),
            _ => with_id(&student.id),
        };
        let checks_name =
            layout == Layout::Moodle && !student.id.is_empty() && !self.trusts_numbers;
        match Vec::from_iter(found.iter().copied())[..] {
            [] => Match::Not("not in the roster".to_owned()),
            [row] if checks_name && is_someone_else(sheet, row, student) => {
                Match::Not(format!("the roster's number {} is {}", student.id, sheet.name(row)))
            }
            [_] => Match::Rows(found),
            _ => Match::Not("fits more than one row of the roster".to_owned()),
        }
    }

    /// Canvas's `pair_5_61_301_work.zip` may be from user 5, called `pair`, or from user 61 for the
    /// group `pair_5`. If the roster has both users, a name that fits or the rest of the
    /// download must say which.
    fn by_either_reading(&self, sheet: &Sheet, student: &Student) -> Rows {
        let with_id = |id: &String| self.by_id.get(id).cloned().unwrap_or_default();
        let Some(other) = &student.other_reading else {
            return with_id(&student.id);
        };
        let mut readings = [student, other];
        readings.sort_by_key(|reading| reading.name.len());
        let [person, group] = readings;
        let (as_person, as_group) = (with_id(&person.id), with_id(&group.id));
        let fits = |&row: &usize| words(&sheet.name(row)).concat() == words(&person.name).concat();
        if as_person.iter().any(fits) {
            as_person
        } else if group == student {
            as_group
        } else {
            &as_person | &as_group
        }
    }
}

/// Whether a Moodle folder's name has no word in common with the row that has its number.
fn is_someone_else(sheet: &Sheet, row: usize, student: &Student) -> bool {
    // With blind marking, the folder is named after the identifier.
    let identifier = sheet.table.rows[row].text(sheet.form.id_column);
    let in_row = words(&format!("{identifier} {}", sheet.name(row)));
    !words(&student.name).iter().any(|word| in_row.iter().any(|other| are_alike(word, other)))
}

/// An accent may not have survived the download, so such a word counts only as far as its first.
fn are_alike(word: &str, other: &str) -> bool {
    let starts = |accented: &str, whole: &str| {
        let plain = accented.split_once(|c: char| !c.is_ascii()).map_or("", |(plain, _)| plain);
        !plain.is_empty() && whole.starts_with(plain)
    };
    word == other || starts(word, other) || starts(other, word)
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// What is left of a name once Moodle has made a folder's name of it.
fn as_moodle_folder(name: &str) -> String {
    let name = name.replace("amp;", "").replace('_', " ");
    let name = name.replace(['&', '<', '>', '"', '`', '|', '\'', ':', '\\', '/'], "");
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase()
}
