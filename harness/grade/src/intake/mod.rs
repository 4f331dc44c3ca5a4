//! Finds the submissions in whatever the instructor downloaded. It only ever reads them.

mod canvas;
mod layout;
mod submitters;

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use crate::fingerprint::Fingerprint;
use crate::litter;
use crate::tree::{self, Room, TooLarge, Tree};
pub use layout::Layout;
use layout::{Entry, Sorted};

/// For a whole class in one archive.
const DOWNLOAD_ROOM: Room = Room { bytes: 32 << 30, files: 500_000 };
/// Files and folders at the top of a download. Canvas puts every file of every student there.
const MOST_ENTRIES: usize = 100_000;
/// A lone file with one of these suffixes is a compiler, and this is what runs it.
pub const INTERPRETERS: [(&str, &str); 5] =
    [("py", "python3"), ("sh", "sh"), ("js", "node"), ("rb", "ruby"), ("pl", "perl")];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    /// The course system's number for the student, or empty.
    pub id: String,
    pub email: String,
    pub late: bool,
    /// Who else this may be, where the download's names can be read in two ways.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other_reading: Option<Box<Student>>,
}

impl Student {
    fn named(name: &str) -> Student {
        Student { name: name.to_owned(), ..Student::default() }
    }

    fn with_id(self, id: &str) -> Student {
        Student { id: id.to_owned(), ..self }
    }
}

/// A file or folder that a student handed in.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Piece {
    /// As bytes, since a name from another system need not be UTF-8.
    #[serde(with = "path_as_bytes")]
    pub source: PathBuf,
    /// What it is called in the submission; empty for a folder that is the whole of it.
    pub name: String,
    pub second_name: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Submission {
    pub student: Student,
    /// What the download calls it.
    pub entry: String,
    /// Names its record and its report: unique in the class, and safe in a path.
    pub key: String,
    pub pieces: Vec<Piece>,
}

impl Submission {
    fn new(student: Student, entry: String, pieces: Vec<Piece>) -> Submission {
        Submission { student, entry, key: String::new(), pieces }
    }

    /// Changes whenever what would be graded does.
    pub fn fingerprint(&self, mut room: Room) -> String {
        let mut fingerprint = Fingerprint::default();
        for piece in &self.pieces {
            fingerprint.add(&piece.name);
            if let Err(error) = fingerprint.add_tree(&piece.source, &mut room) {
                fingerprint.add(error.root_cause().to_string());
            }
        }
        fingerprint.finish()
    }
}

pub struct Class {
    pub layout: Layout,
    /// In the order of the students' names.
    pub submissions: Vec<Submission>,
    /// What lay among the submissions and is not one.
    pub ignored: Vec<String>,
}

impl Class {
    /// Takes `path` as one student's work. If it joins a class of some `layout`, it may have the
    /// name that that course system gave it.
    pub fn of_one(path: &Path, layout: Layout) -> Result<Class> {
        let entries = [Entry::at(&real_path(path)?)];
        let named = layout::by_names(&entries);
        let is_named = named.layout == layout && matches!(layout, Layout::Canvas | Layout::Moodle);
        let submissions = if is_named { named.submissions } else { vec![entries[0].plain()] };
        Ok(Class::new(Layout::Plain, submissions, Vec::new()))
    }

    /// Reads a folder or an archive, which is unpacked into `spare`, a folder yet to be made.
    /// The instructor's `own` files are passed over.
    pub fn read(path: &Path, spare: &Path, own: &[PathBuf]) -> Result<Class> {
        let mut folder = real_path(path)?;
        let was_packed = !folder.is_dir();
        if was_packed {
            let mut room = DOWNLOAD_ROOM;
            let mut tree = Tree::new(spare, &mut room)?;
            let with_limit = |error: anyhow::Error| match error.is::<TooLarge>() {
                true => anyhow!("{}; unpack it, and grade the folder", DOWNLOAD_ROOM.complaint()),
                false => error,
            };
            let unpacked = tree.unpack(&folder).map_err(with_limit);
            unpacked.with_context(|| format!("cannot unpack {}", path.display()))?;
            tree.finish();
            folder = spare.to_owned();
        }
        let class = Class::in_folder(&folder, own, was_packed)
            .with_context(|| format!("cannot read the submissions in {}", path.display()))?;
        ensure!(
            !class.submissions.is_empty(),
            "{} holds no submission: expected a folder or an archive for each student",
            path.display()
        );
        Ok(class)
    }

    fn in_folder(folder: &Path, own: &[PathBuf], was_packed: bool) -> Result<Class> {
        let mut entries = Vec::new();
        for (count, entry) in fs::read_dir(folder)?.enumerate() {
            ensure!(
                count < MOST_ENTRIES,
                "there are more than {MOST_ENTRIES} files and folders at the top"
            );
            let entry = Entry::at(&entry?.path());
            let is_litter = entry.name.starts_with('.') || litter::is_litter(entry.name.as_ref());
            if !is_litter && !own.iter().any(|path| path.starts_with(&entry.path)) {
                entries.push(entry);
            }
        }
        entries.sort_by(|left, right| left.path.cmp(&right.path));

        let Sorted { layout, mut submissions, rest } = layout::sort(folder, &entries)?;
        let (plain, ignored): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|entry| may_be_submission(entry));
        // A download often sits in a folder of its own, and a zipped folder always does.
        if let ([], [only]) = (&submissions[..], &plain[..])
            && only.path.is_dir()
            && !only.path.is_symlink()
        {
            let inner = Class::in_folder(&only.path, own, false)?;
            if inner.layout != Layout::Plain || (was_packed && inner.submissions.len() > 1) {
                return Ok(inner);
            }
        }
        submissions.extend(plain.into_iter().map(Entry::plain));
        let ignored = ignored.into_iter().map(|entry| entry.name.clone());
        Ok(Class::new(layout, submissions, ignored.collect()))
    }

    fn new(layout: Layout, mut submissions: Vec<Submission>, ignored: Vec<String>) -> Class {
        submissions
            .sort_by_cached_key(|each| (each.student.name.to_lowercase(), each.entry.clone()));
        let mut taken = HashSet::new();
        let mut numbers = HashMap::new();
        for submission in &mut submissions {
            let stem = file_name_for(&submission.student);
            let untried = numbers.entry(stem.to_lowercase()).or_insert(2..);
            let mut keys = std::iter::once(stem.clone())
                .chain(untried.map(|number| format!("{stem}-{number}")));
            // Reports get copied to machines whose file names ignore case.
            submission.key = keys.find(|key| taken.insert(key.to_lowercase())).unwrap_or_default();
        }
        Class { layout, submissions, ignored }
    }
}

impl Entry {
    fn at(path: &Path) -> Entry {
        Entry {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            path: path.to_owned(),
        }
    }
}

fn real_path(path: &Path) -> Result<PathBuf> {
    fs::canonicalize(path)
        .with_context(|| format!("cannot find the submissions at {}", path.display()))
}

fn may_be_submission(entry: &Entry) -> bool {
    !entry.path.is_file() || tree::archive_stem(&entry.name).is_some() || is_script(&entry.path)
}

pub fn is_script(file: &Path) -> bool {
    let suffix = file.extension().unwrap_or_default();
    INTERPRETERS.iter().any(|(known, _)| suffix == *known) || first_bytes(file).starts_with(b"#!")
}

/// Enough of a file to tell what kind it is; nothing if it cannot be read.
pub fn first_bytes(file: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    let _ = File::open(file).and_then(|file| file.take(64).read_to_end(&mut start));
    start
}

fn file_name_for(student: &Student) -> String {
    let name: String = student.name.chars().take(40).collect();
    let id: String = student.id.chars().take(20).collect();
    let words = [&name, &id]
        .into_iter()
        .flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "student".to_owned() } else { words.join("-") }
}

mod path_as_bytes {
    use std::ffi::OsString;
    use std::path::{Path, PathBuf};

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
        path.as_os_str().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
        OsString::deserialize(deserializer).map(PathBuf::from)
    }
}
