//! Tells whose files are whose, from the names that each course system gives them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::{Piece, Student, Submission, canvas, submitters};
use crate::tree::archive_stem;

const GRADESCOPE_INDEX: &str = "submission_metadata.yml";
const CLASSROOM_MARKER: &str = ".classroom50.yaml";

/// The number is a participant's or a team's, and the default team has none. A file name follows
/// when Moodle is told not to make folders.
static MOODLE_ENTRY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z]+)(?:_(?<file>.*))?$")
});

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is well formed")
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    #[strum(to_string = "a plain folder")]
    Plain,
    #[strum(to_string = "a Canvas download")]
    Canvas,
    #[strum(to_string = "a Moodle download")]
    Moodle,
    #[strum(to_string = "a Gradescope export")]
    Gradescope,
    #[strum(to_string = "Classroom 50 clones")]
    Classroom50,
}

/// A file or folder at the top of a download.
pub struct Entry {
    pub name: String,
    pub path: PathBuf,
}

impl Entry {
    /// The entry as one submission, under the name `student`.
    pub fn handed_in_by(&self, student: Student) -> Submission {
        let is_folder = fs::symlink_metadata(&self.path).is_ok_and(|about| about.is_dir());
        let piece = self.piece(if is_folder { "" } else { &self.name });
        Submission::new(student, self.name.clone(), vec![piece])
    }

    pub fn plain(&self) -> Submission {
        let name = archive_stem(&self.name).unwrap_or(&self.name);
        self.handed_in_by(Student::named(name))
    }

    pub fn piece(&self, name: &str) -> Piece {
        Piece { source: self.path.clone(), name: name.to_owned(), second_name: None }
    }
}

/// The submissions in a course system's layout, and the entries that do not follow it.
pub struct Sorted<'entries> {
    pub layout: Layout,
    pub submissions: Vec<Submission>,
    pub rest: Vec<&'entries Entry>,
}

pub fn sort<'entries>(folder: &Path, entries: &'entries [Entry]) -> Result<Sorted<'entries>> {
    if folder.join(GRADESCOPE_INDEX).is_file() {
        return gradescope(folder, entries);
    }
    Ok(by_names(entries))
}

pub fn by_names(entries: &[Entry]) -> Sorted<'_> {
    let mut layouts = [moodle, canvas::sort, classroom].into_iter();
    let found = layouts.find_map(|layout| {
        let sorted = layout(entries)?;
        let others = sorted.rest.iter().filter(|entry| super::may_be_submission(entry));
        (sorted.submissions.len() >= others.count().max(1)).then_some(sorted)
    });
    found.unwrap_or_else(|| Sorted {
        layout: Layout::Plain,
        submissions: Vec::new(),
        rest: entries.iter().collect(),
    })
}

fn moodle(entries: &[Entry]) -> Option<Sorted<'_>> {
    let mut by_prefix = BTreeMap::new();
    let mut rest = Vec::new();
    for entry in entries {
        let Some(found) = MOODLE_ENTRY.captures(&entry.name) else {
            rest.push(entry);
            continue;
        };
        let (name, id) = (&found["name"], found.name("id").map_or("", |id| id.as_str()));
        let prefix = [name, id].join("_").trim_end_matches('_').to_owned();
        let submission = by_prefix.entry(prefix.clone()).or_insert_with(|| {
            Submission::new(Student::named(name).with_id(id), prefix, Vec::new())
        });
        let file = found.name("file").map_or("", |file| file.as_str());
        match &found["plugin"] {
            "file" => submission.pieces.push(entry.piece(file)),
            // It may hold a link to the work, so it is no empty submission.
            "onlinetext" => submission.pieces.push(entry.piece(&format!(".typed-in{file}"))),
            _ => {}
        }
    }
    Some(Sorted { layout: Layout::Moodle, submissions: by_prefix.into_values().collect(), rest })
}

fn gradescope<'entries>(folder: &Path, entries: &'entries [Entry]) -> Result<Sorted<'entries>> {
    let index = submitters::read(&folder.join(GRADESCOPE_INDEX))?;
    let mut submissions = Vec::new();
    let mut rest = Vec::new();
    for entry in entries.iter().filter(|entry| entry.name != GRADESCOPE_INDEX) {
        let key = archive_stem(&entry.name).unwrap_or(&entry.name);
        let submitters = index.get(key).map_or(&[][..], Vec::as_slice);
        if submitters.is_empty() {
            rest.push(entry);
        }
        // Each member of a group gets a row.
        submissions.extend(submitters.iter().map(|student| entry.handed_in_by(student.clone())));
    }
    Ok(Sorted { layout: Layout::Gradescope, submissions, rest })
}

fn classroom(entries: &[Entry]) -> Option<Sorted<'_>> {
    let folders: Vec<_> = entries.iter().filter(|entry| entry.path.is_dir()).collect();
    let fits_most = |prefix: &String| {
        let fitting = folders.iter().filter(|entry| entry.name.starts_with(prefix));
        fitting.count() * 2 > folders.len()
    };
    let mut declared = folders.iter().filter_map(|entry| declared_prefix(&entry.path));
    let prefix = declared.find(fits_most).or_else(|| prefix_of_clones(&folders))?;

    let mut submissions = Vec::new();
    let mut rest = Vec::new();
    for entry in entries {
        match entry.name.strip_prefix(&prefix).filter(|_| entry.path.is_dir()) {
            Some(username) => submissions.push(entry.handed_in_by(Student::named(username))),
            None => rest.push(entry),
        }
    }
    Some(Sorted { layout: Layout::Classroom50, submissions, rest })
}

/// The `<classroom>-<assignment>-` in a clone's marker. A student can write anything there, such
/// as YAML that expands without end, so only two of its lines are read.
fn declared_prefix(clone: &Path) -> Option<String> {
    let marker = clone.join(CLASSROOM_MARKER);
    fs::symlink_metadata(&marker).ok().filter(|about| about.is_file() && about.len() < 4096)?;
    let text = fs::read_to_string(marker).ok()?;
    let value = |key| {
        let value = text.lines().find_map(|line| line.strip_prefix(key))?;
        Some(value.trim().trim_matches('"'))
    };
    Some(format!("{}-{}-", value("classroom:")?, value("assignment:")?))
}

/// The `<classroom>-<assignment>-` that two or more git clones all start with.
fn prefix_of_clones(folders: &[&Entry]) -> Option<String> {
    let [first, _, ..] = folders else {
        return None;
    };
    let is_clone = |entry: &&Entry| entry.path.join(".git").exists();
    let prefixes = first.name.match_indices('-').skip(1).map(|(at, _)| &first.name[..=at]);
    let shared =
        prefixes.filter(|prefix| folders.iter().all(|entry| entry.name.starts_with(prefix)));
    shared.last().filter(|_| folders.iter().all(is_clone)).map(str::to_owned)
}
