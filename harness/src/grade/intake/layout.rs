//! Tells whose files are whose, from the names that each course system gives them.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::tree::archive_stem;
use super::{Piece, Student, Submission, submitters};

const GRADESCOPE_INDEX: &str = "submission_metadata.yml";
const CLASSROOM_MARKER: &str = ".classroom50.yaml";

/// `<name>[_LATE]_<user id>_<attachment id>_<file name>`, or a typed-in text or link.
/// With anonymous grading, `anon_<code>` stands for both name and id.
static CANVAS_FILE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:(?<late_anonymous>LATE_)?(?<anonymous>anon_[[:alnum:]]{5})|(?<name>.*?)(?<late>_LATE)?_(?<id>[1-9]\d*))_(?:(?<attachment>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$",
    )
});
/// Canvas calls the second `main.py` that it is given `main-1.py`.
static RENAMED_BY_CANVAS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<stem>.+?)-\d{1,2}(?<suffix>(?:\.[[:alnum:]]+)*)$"));
/// A file name follows when Moodle is told not to make folders.
static MOODLE_ENTRY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_(?<plugin>[a-z]+)(?:_(?<file>.*))?$")
});

fn pattern(text: &str) -> Regex {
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

    fn piece(&self, name: &str) -> Piece {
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
    let mut layouts = [moodle, canvas, classroom].into_iter();
    let found = layouts.find_map(|layout| {
        let sorted = layout(entries)?;
        let others = sorted.rest.iter().filter(|entry| super::may_be_submission(entry));
        (sorted.submissions.len() >= others.count().max(1)).then_some(sorted)
    });
    Ok(found.unwrap_or_else(|| Sorted {
        layout: Layout::Plain,
        submissions: Vec::new(),
        rest: entries.iter().collect(),
    }))
}

fn moodle(entries: &[Entry]) -> Option<Sorted<'_>> {
    let mut by_id = BTreeMap::new();
    let mut rest = Vec::new();
    for entry in entries {
        let Some(found) = MOODLE_ENTRY.captures(&entry.name) else {
            rest.push(entry);
            continue;
        };
        let submission = by_id.entry(found["id"].to_owned()).or_insert_with(|| {
            let student = Student::named(&found["name"]).with_id(&found["id"]);
            Submission::new(student, format!("{}_{}", &found["name"], &found["id"]), Vec::new())
        });
        if &found["plugin"] == "file" {
            let file = found.name("file").map_or("", |file| file.as_str());
            submission.pieces.push(entry.piece(file));
        }
    }
    Some(Sorted { layout: Layout::Moodle, submissions: by_id.into_values().collect(), rest })
}

fn canvas(entries: &[Entry]) -> Option<Sorted<'_>> {
    let mut by_id: BTreeMap<String, (Submission, Vec<(u64, Piece)>)> = BTreeMap::new();
    let mut attachments = HashSet::new();
    let mut rest = Vec::new();
    for entry in entries {
        let Some(found) = CANVAS_FILE.captures(&entry.name).filter(|_| entry.path.is_file()) else {
            rest.push(entry);
            continue;
        };
        let either =
            |group| found.name(group).or(found.name("anonymous")).map(|text| text.as_str());
        let (name, id) = (either("name")?, either("id")?);
        let (submission, files) = by_id.entry(id.to_owned()).or_insert_with(|| {
            let mut student = Student::named(name).with_id(id);
            student.late = found.name("late").or(found.name("late_anonymous")).is_some();
            (Submission::new(student, format!("{name}_{id}"), Vec::new()), Vec::new())
        });
        if submission.student.name != name {
            // Two people with one number: these are names such as `ada_2027_11_05.zip`.
            return None;
        }
        if let Some(file) = found.name("file") {
            let attachment = found["attachment"].parse().ok()?;
            if !attachments.insert((id, attachment)) {
                // Two files with one number: these are names such as `project_1_2027_ada.zip`.
                return None;
            }
            files.push((attachment, entry.piece(file.as_str())));
        }
    }
    let submissions = by_id.into_values().map(|(submission, files)| Submission {
        pieces: under_their_own_names(files),
        ..submission
    });
    Some(Sorted { layout: Layout::Canvas, submissions: submissions.collect(), rest })
}

/// Undoes Canvas's renaming. The newest file of a name gets that name, and keeps Canvas's as a
/// second one, since `pass-1.py` may be what the student called it.
fn under_their_own_names(mut files: Vec<(u64, Piece)>) -> Vec<Piece> {
    files.sort_by_key(|(attachment, _)| std::cmp::Reverse(*attachment));
    let mut pieces = Vec::new();
    let mut taken = HashSet::new();
    for (_, mut piece) in files {
        let original = RENAMED_BY_CANVAS.replace(&piece.name, "$stem$suffix").into_owned();
        let is_archive = archive_stem(&original).is_some();
        if taken.contains(&original) {
            if is_archive || piece.name == original {
                continue;
            }
        } else if piece.name != original {
            let given = std::mem::replace(&mut piece.name, original);
            piece.second_name = Some(given).filter(|_| !is_archive);
        }
        taken.insert(piece.name.clone());
        pieces.push(piece);
    }
    pieces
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
