//! Finds which of a submission's files is the compiler, when nothing says.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::project::listed;
use crate::fingerprint::Fingerprint;
use crate::intake::{INTERPRETERS, first_bytes};
use crate::record::Setback;

/// A script whose name starts with one of these is for something else, and might do harm if run.
const CHORES: &str = "test tests conftest runtests clean build make setup install configure bench \
    benchmark submit format lint";
/// Words that make a file's name sound like the compiler's.
const ENTRY_POINTS: &str = "main compiler compile driver mycc cc stagecc";
const MOST_TRIED: usize = 40;

/// What came of giving a file the trivial program.
pub enum Trial {
    Works,
    Fails,
    /// It might work on a machine that had what it needs.
    Lacks(Setback),
}

/// Those of `candidates` that compile the trivial program, without any that another only starts.
pub fn working(
    candidates: &[PathBuf],
    submission: &Path,
    try_out: &dyn Fn(&Path) -> Trial,
) -> Result<Vec<PathBuf>, Setback> {
    if candidates.len() > MOST_TRIED {
        return Err(undecided(candidates, submission));
    }
    let mut working = Vec::new();
    for file in candidates {
        match try_out(file) {
            Trial::Works => working.push(file.clone()),
            Trial::Lacks(lack) if sounds_like_one(file) => return Err(lack),
            Trial::Lacks(_) | Trial::Fails => {}
        }
    }
    let all = working.clone();
    narrow(&mut working, |file| all.iter().all(|other| other == file || !calls(other, file)));
    Ok(working)
}

/// If there are several, the choice is not ours to make.
pub fn the_only(files: &[PathBuf], submission: &Path) -> Result<PathBuf, Setback> {
    match files {
        [file] => Ok(file.clone()),
        _ => Err(undecided(files, submission)),
    }
}

/// When none works, this is the one whose failure the student is shown.
pub fn likeliest(mut candidates: Vec<PathBuf>, submission: &Path) -> Result<PathBuf, Setback> {
    narrow(&mut candidates, sounds_like_one);
    the_only(&candidates, submission)
}

/// `files` without chores, unless they are all there is, and without copies.
pub fn plausible(mut files: Vec<PathBuf>) -> Vec<PathBuf> {
    narrow(&mut files, |file| !is_chore(file));
    let mut contents = HashSet::new();
    if files.len() > 1 {
        files.retain(|file| contents.insert(Fingerprint::of_file(file).ok()));
    }
    files
}

pub fn is_chore(file: &Path) -> bool {
    let words = words_of_name(file);
    let is_listed = |word: &String| CHORES.split_whitespace().any(|chore| chore == word);
    words.first().is_some_and(is_listed) || words.last().is_some_and(|it| it.starts_with("test"))
}

pub fn sounds_like_one(file: &Path) -> bool {
    words_of_name(file).iter().any(|word| ENTRY_POINTS.split(' ').any(|name| name == word))
}

/// A Python script's first line often names an interpreter that only its author has.
pub fn command_for(file: &Path, project: &Path) -> String {
    let path = Path::new(".").join(file.strip_prefix(project).unwrap_or(file));
    if let Ok(package) = file.with_file_name("").strip_prefix(project)
        && file.ends_with("__main__.py")
        && file.with_file_name("__init__.py").is_file()
        && package != Path::new("")
    {
        let module = Vec::from_iter(package.iter().map(|part| part.to_string_lossy())).join(".");
        return shell_words::join(["python3", "-m", &module]);
    }
    let path = path.components().collect::<PathBuf>().to_string_lossy().into_owned();
    let suffix = file.extension().unwrap_or_default();
    let says_how = suffix != "py" && first_bytes(file).starts_with(b"#!");
    let interpreter = INTERPRETERS.iter().find(|(known, _)| suffix == *known && !says_how);
    shell_words::join(interpreter.map(|(_, program)| *program).into_iter().chain([&*path]))
}

/// Whether the code of the script `caller` names or imports the file or folder `called`.
pub fn calls(caller: &Path, called: &Path) -> bool {
    let name = called.file_name().unwrap_or_default().to_string_lossy();
    let module = called.file_stem().unwrap_or_default().to_string_lossy();
    let text = fs::read_to_string(caller).unwrap_or_default();
    let is_shell = text.lines().next().is_some_and(|first| first.ends_with("sh"))
        || caller.extension().is_some_and(|suffix| suffix == "sh");
    text.lines().filter(|line| !line.trim_start().starts_with('#')).any(|line| {
        let words = line.split(|c: char| !c.is_alphanumeric() && !"_.-".contains(c));
        match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
            ["import" | "from", ref names @ ..] => {
                names.iter().flat_map(|name| name.split('.')).any(|part| part == module)
            }
            ref words => is_shell && words.contains(&&*name),
        }
    })
}

fn undecided(files: &[PathBuf], submission: &Path) -> Setback {
    Setback::cannot_tell(format!("the compiler may be any of {}", listed(files, submission)))
}

/// Keeps the files that pass, unless none does.
fn narrow(files: &mut Vec<PathBuf>, keep: impl Fn(&Path) -> bool) {
    if files.iter().any(|file| keep(file)) {
        files.retain(|file| keep(file));
    }
}

fn words_of_name(file: &Path) -> Vec<String> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = stem.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}
