//! Finds which of a project's files is the compiler, when nothing says.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::project::listed;
use crate::fingerprint::Fingerprint;
use crate::intake::{INTERPRETERS, first_bytes};
use crate::record::Setback;

/// Words that mark a script as being for something else. Running one might also do harm.
const CHORES: &str = "test tests conftest runtests clean build make setup install configure bench \
    benchmark submit format lint";
/// Names that make a file the likeliest, which only matters for the report if none works.
const ENTRY_POINTS: &str = "main __main__ compiler compile driver mycc cc stagecc";
const MOST_TRIED: usize = 40;

/// Among several `candidates`, it is the one that `works` on the trivial program. If two do, the
/// choice is not ours to make, unless one of them only passes the work on to the other.
pub fn choose(
    mut candidates: Vec<PathBuf>,
    project: &Path,
    works: impl Fn(&Path) -> bool,
) -> Result<PathBuf, Setback> {
    narrow(&mut candidates, |file| !is_chore(file));
    let mut contents = HashSet::new();
    candidates.retain(|file| contents.insert(Fingerprint::of_file(file).ok()));
    if (2..=MOST_TRIED).contains(&candidates.len()) {
        let working: Vec<_> = candidates.iter().filter(|file| works(file)).cloned().collect();
        if working.is_empty() {
            narrow(&mut candidates, |file| ENTRY_POINTS.split(' ').any(|name| name == stem(file)));
        } else {
            candidates.clone_from(&working);
            narrow(&mut candidates, |file| {
                working.iter().all(|other| other == file || !calls(other, file))
            });
        }
    }
    match &candidates[..] {
        [file] => Ok(file.clone()),
        _ => Err(Setback::cannot_tell(format!(
            "the compiler may be any of {}",
            listed(&candidates, project)
        ))),
    }
}

/// A Python script's first line often names an interpreter that only its author has.
pub fn command_for(file: &Path, project: &Path) -> String {
    let path = Path::new(".").join(file.strip_prefix(project).unwrap_or(file));
    let path = path.components().collect::<PathBuf>().to_string_lossy().into_owned();
    let suffix = file.extension().unwrap_or_default();
    let says_how = suffix != "py" && first_bytes(file).starts_with(b"#!");
    let interpreter = INTERPRETERS.iter().find(|(known, _)| suffix == *known && !says_how);
    shell_words::join(interpreter.map(|(_, program)| *program).into_iter().chain([&*path]))
}

/// Keeps the files that pass, unless none does.
fn narrow(files: &mut Vec<PathBuf>, keep: impl Fn(&Path) -> bool) {
    if files.iter().any(|file| keep(file)) {
        files.retain(|file| keep(file));
    }
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_chore(file: &Path) -> bool {
    let is_listed = |word: &str| CHORES.split_whitespace().any(|chore| chore == word);
    stem(file).split(|c: char| !c.is_alphabetic()).any(is_listed)
}

/// Whether the code of the script `caller` names or imports `file`.
fn calls(caller: &Path, file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let module = file.file_stem().unwrap_or_default().to_string_lossy();
    let text = fs::read_to_string(caller).unwrap_or_default();
    let is_shell = text.lines().next().is_some_and(|first| first.ends_with("sh"))
        || caller.extension().is_some_and(|suffix| suffix == "sh");
    text.lines().filter(|line| !line.trim_start().starts_with('#')).any(|line| {
        let words = line.split(|c: char| !c.is_alphanumeric() && !"_.-".contains(c));
        match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
            ["import" | "from", imported, ..] => imported == module,
            ref words => is_shell && words.contains(&&*name),
        }
    })
}
