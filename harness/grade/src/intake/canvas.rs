//! Tells whose files are whose in a Canvas download, and gives them their own names back.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::layout::{Entry, Layout, Sorted, pattern};
use super::{Piece, Student, Submission};
use crate::tree::archive_stem;

/// `<name>[_LATE]_<user id>_<attachment id>_<file name>`, or a typed-in text or link.
/// With anonymous grading, `anon_<code>` stands for both name and id.
static FILE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:(?<late_anonymous>LATE_)?(?<anonymous>anon_[[:alnum:]]{5})|(?<name>.*?)(?<late>_LATE)?_(?<id>[1-9]\d*))_(?:(?<attachment>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$",
    )
});
/// What follows the user's id.
static ATTACHMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:(?<attachment>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$"));
/// Canvas calls the second `main.py` that it is given `main-1.py`. From the ninth on, a UUID takes
/// the number's place.
static RENAMED_BY_CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?<stem>.+?)-(?:(?<number>\d{1,2})|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})(?<suffix>(?:\.[[:alnum:]]+)*)$",
    )
});

/// One way to read a file's name.
#[derive(Clone)]
struct Reading {
    student: Student,
    /// The attachment's id and the file's name, unless it is a typed-in text or link.
    upload: Option<(u64, String)>,
}

impl Reading {
    fn of(name: &str) -> Option<Reading> {
        let found = FILE.captures(name)?;
        let either =
            |group| found.name(group).or(found.name("anonymous")).map(|text| text.as_str());
        let mut student = Student::named(either("name")?).with_id(either("id")?);
        student.late = found.name("late").or(found.name("late_anonymous")).is_some();
        Some(Reading { student, upload: upload(&found) })
    }

    /// A group's name may end in a number, as `pair_5` does. Then each number is one place later.
    fn as_group(&self) -> Option<Reading> {
        let Student { name, id, late, .. } = &self.student;
        let (next_number, rest) = self.upload.as_ref().filter(|_| !late && name != id)?;
        let student = Student::named(&format!("{name}_{id}")).with_id(&next_number.to_string());
        Some(Reading { student, upload: upload(&ATTACHMENT.captures(rest)?) })
    }
}

fn upload(found: &regex_lite::Captures) -> Option<(u64, String)> {
    Some((found.name("attachment")?.as_str().parse().ok()?, found["file"].to_owned()))
}

pub fn sort(entries: &[Entry]) -> Option<Sorted<'_>> {
    let mut by_sender = BTreeMap::<_, Vec<_>>::new();
    let mut rest = Vec::new();
    for entry in entries {
        match Reading::of(&entry.name).filter(|_| entry.path.is_file()) {
            Some(reading) => {
                let sender = (reading.student.name.clone(), reading.student.id.clone());
                by_sender.entry(sender).or_default().push((entry, reading));
            }
            None => rest.push(entry),
        }
    }
    let mut uses = HashMap::<_, usize>::new();
    for part in by_sender.keys().flat_map(|(name, id)| [name.clone(), id.clone()]) {
        *uses.entry(part).or_default() += 1;
    }
    let mut ids = HashSet::new();
    let mut submissions = Vec::new();
    for ((name, id), mut files) in by_sender {
        settle_reading(&mut files, uses[&name] > 1 || uses[&id] > 1);
        let submission = submission(files)?;
        if !ids.insert(submission.student.id.clone()) {
            // Two people with one number: these are names such as `ada_2027_11_05.zip`.
            return None;
        }
        submissions.push(submission);
    }
    Some(Sorted { layout: Layout::Canvas, submissions, rest })
}

/// Several files of one sender settle whether it is a group, since only the user's id recurs. A
/// lone file keeps both readings for the roster to choose from, and is meanwhile taken for a
/// group's if its name or number `recurs` elsewhere.
fn settle_reading(files: &mut [(&Entry, Reading)], recurs: bool) {
    let as_group = files.iter().map(|(_, reading)| reading.as_group());
    let Some(mut as_group) = as_group.collect::<Option<Vec<_>>>() else {
        return;
    };
    if let ([(_, reading)], [other]) = (&mut *files, &mut as_group[..]) {
        if recurs {
            std::mem::swap(reading, other);
        }
        reading.student.other_reading = Some(Box::new(other.student.clone()));
    } else if as_group.iter().all(|reading| reading.student == as_group[0].student) {
        files.iter_mut().zip(as_group).for_each(|((_, reading), other)| *reading = other);
    }
}

fn submission(files: Vec<(&Entry, Reading)>) -> Option<Submission> {
    let student = files.first()?.1.student.clone();
    let first = files[0].0;
    let mut uploads = BTreeMap::new();
    for (entry, Reading { upload, .. }) in files {
        if let Some((attachment, file)) = upload
            && uploads.insert(attachment, entry.piece(&file)).is_some()
        {
            // Two files with one number: these are names such as `project_1_2027_ada.zip`.
            return None;
        }
    }
    if uploads.is_empty() {
        // A link or a typed text is no empty submission, so staff must get to see it.
        uploads.insert(0, first.piece("typed-in.html"));
    }
    let entry = format!("{}_{}", student.name, student.id);
    Some(Submission::new(student, entry, under_their_own_names(uploads.into_values().rev())))
}

/// Undoes Canvas's renaming. The newest file of a name gets that name, and keeps Canvas's as a
/// second one, since `pass-1.py` may be what the student called it.
fn under_their_own_names(newest_first: impl Iterator<Item = Piece>) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut taken = HashMap::new();
    for mut piece in newest_first {
        let original = RENAMED_BY_CANVAS.replace(&piece.name, "$stem$suffix").into_owned();
        let is_archive = archive_stem(&original).is_some();
        let version = version(&piece.name);
        if let Some(&newer) = taken.get(&original) {
            // Canvas's numbers rise, so `stage-2.zip` before `stage-1.zip` is the student's doing.
            if is_archive && version < newer || piece.name == original && !is_archive {
                continue;
            }
        } else if piece.name != original {
            let given = std::mem::replace(&mut piece.name, original);
            piece.second_name = Some(given).filter(|_| !is_archive);
        }
        taken.insert(piece.name.clone(), version);
        pieces.push(piece);
    }
    pieces
}

/// How many files of the same name came before this one, going by what Canvas would have added.
fn version(name: &str) -> u32 {
    RENAMED_BY_CANVAS.captures(name).map_or(0, |found| {
        found.name("number").and_then(|number| number.as_str().parse().ok()).unwrap_or(u32::MAX)
    })
}
