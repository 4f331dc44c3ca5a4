//! Finds the project in a submission, and knows how each kind of project is usually built.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::files::{self, Format};
use crate::config::FILE_NAME as CONFIG;
use crate::grade::fingerprint::Fingerprint;
use crate::grade::intake::tree::Room;
use crate::grade::intake::{INTERPRETERS, first_bytes, is_script};
use crate::grade::record::Setback;

const MAKEFILES: [&str; 3] = ["GNUmakefile", "makefile", "Makefile"];
const DEEPEST_PROJECT: usize = 5;
/// Folders that lie beside a compiler and are not it.
const ASIDES: &str = "test tests testing doc docs example examples report vendor node_modules venv";
/// Names that mark the entry point among several scripts or programs.
const ENTRY_POINTS: &str = "main __main__ compiler compile driver mycc cc stagecc";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BuildSystem {
    Cargo,
    Dune,
    CMake,
    Make,
}

impl BuildSystem {
    pub fn of(folder: &Path) -> Option<BuildSystem> {
        let has = |name: &str| folder.join(name).is_file();
        let is_handwritten =
            |name: &&str| has(name) && !first_bytes(&folder.join(name)).starts_with(b"# CMAKE");
        let systems = [
            (has("Cargo.toml"), BuildSystem::Cargo),
            (has("dune-project"), BuildSystem::Dune),
            (MAKEFILES.iter().any(is_handwritten), BuildSystem::Make),
            (has("CMakeLists.txt"), BuildSystem::CMake),
        ];
        systems.into_iter().find_map(|(is_used, system)| is_used.then_some(system))
    }

    pub fn command(self) -> &'static str {
        match self {
            BuildSystem::Cargo => "cargo build --release",
            BuildSystem::Dune => "dune build --root . --profile release -j 2",
            BuildSystem::CMake => "cmake -S . -B build && cmake --build build",
            BuildSystem::Make => "make",
        }
    }

    /// The programs that the build made.
    fn products(self, project: &Path) -> Vec<PathBuf> {
        let (folder, depth) = match self {
            BuildSystem::Cargo => ("target/release", 1),
            BuildSystem::Dune => ("_build/default", DEEPEST_PROJECT),
            BuildSystem::CMake | BuildSystem::Make => (".", DEEPEST_PROJECT),
        };
        let is_product = |file: &PathBuf| {
            let is_launcher = self == BuildSystem::Make && first_bytes(file).starts_with(b"#!");
            files::is_new(file) && (Format::of(file) == Format::Program || is_launcher)
        };
        files_below(&project.join(folder), depth).filter(is_product).collect()
    }
}

/// The folder that holds the project: the shallowest with a `stagecheck.toml` or a build file,
/// else the shallowest with something to run.
pub fn find(submission: &Path, room: Room) -> Result<Option<PathBuf>, Setback> {
    let mut found = shallowest(submission, has_recipe);
    if found.is_empty() {
        found = shallowest(submission, has_runnable);
    }
    if found.iter().any(|folder| folder.join(CONFIG).is_file()) {
        found.retain(|folder| folder.join(CONFIG).is_file());
    }
    found.dedup_by_key(|folder| {
        let mut fingerprint = Fingerprint::default();
        fingerprint.add_tree(folder, &mut room.clone()).map(|()| fingerprint.finish()).ok()
    });
    if found.len() > 1 {
        return Err(Setback::cannot_tell(format!(
            "it holds several projects: {}",
            listed(&found, submission)
        )));
    }
    Ok(found.pop())
}

/// Whether there is a project without opening any archive.
pub fn is_in_sight(submission: &Path) -> bool {
    !shallowest(submission, |folder| has_recipe(folder) || has_runnable(folder)).is_empty()
}

/// `folder` without the folders that only wrap it.
pub fn innermost(folder: &Path) -> PathBuf {
    match &Vec::from_iter(walk(folder, 1).skip(1))[..] {
        [only] if only.file_type().is_dir() && only.file_name() != "src" => innermost(only.path()),
        _ => folder.to_owned(),
    }
}

/// The shallowest folder in which a word of `command` names a file.
pub fn find_for(command: &str, submission: &Path) -> Option<PathBuf> {
    let words = shell_words::split(command).ok()?;
    let names_a_file = |folder: &Path| {
        words.iter().any(|word| !word.starts_with('/') && folder.join(word).is_file())
    };
    let [folder] = shallowest(submission, names_a_file).try_into().ok()?;
    Some(folder)
}

/// The file that is the compiler, going by what the build made or what was handed in.
pub fn compiler(project: &Path, system: Option<BuildSystem>) -> Result<PathBuf, Setback> {
    let mut candidates = system.map(|system| system.products(project)).unwrap_or_default();
    if candidates.is_empty() {
        candidates = runnable_in(project);
    }
    let stem = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let narrowings: [&dyn Fn(&Path) -> bool; 3] = [
        &|file| !stem(file).contains("test"),
        &|file| ENTRY_POINTS.split(' ').any(|name| name == stem(file)),
        &|file| starts_by_itself(file),
    ];
    for keep in narrowings {
        if candidates.iter().any(|file| keep(file)) {
            candidates.retain(|file| keep(file));
        }
    }
    match &candidates[..] {
        [file] => Ok(file.clone()),
        [] if system.is_some() => Err(Setback::cannot_tell("the build made no program")),
        [] => Err(Setback::cannot_tell("it has no build file, script or Linux program")),
        _ => Err(Setback::cannot_tell(format!(
            "the compiler may be any of {}",
            listed(&candidates, project)
        ))),
    }
}

fn starts_by_itself(file: &Path) -> bool {
    let has_main =
        || fs::read(file).is_ok_and(|text| String::from_utf8_lossy(&text).contains("__main__"));
    first_bytes(file).starts_with(b"#!") || Format::of(file) == Format::Program || has_main()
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

fn has_recipe(folder: &Path) -> bool {
    folder.join(CONFIG).is_file() || BuildSystem::of(folder).is_some()
}

fn has_runnable(folder: &Path) -> bool {
    !runnable_in(folder).is_empty()
}

fn runnable_in(folder: &Path) -> Vec<PathBuf> {
    files_below(folder, 1)
        .filter(|file| is_script(file) || Format::of(file) == Format::Program)
        .collect()
}

fn files_below(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
    walk(folder, depth).filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path())
}

fn shallowest(submission: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let folders = walk(submission, DEEPEST_PROJECT).filter(|entry| entry.file_type().is_dir());
    let wanted: Vec<_> = folders.filter(|entry| is_wanted(entry.path())).collect();
    let least = wanted.iter().map(|entry| entry.depth()).min();
    wanted
        .into_iter()
        .filter(|entry| Some(entry.depth()) == least)
        .map(|entry| entry.into_path())
        .collect()
}

fn walk(folder: &Path, depth: usize) -> impl Iterator<Item = walkdir::DirEntry> + use<> {
    let is_aside = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_listed = name == "cmakefiles" || ASIDES.split(' ').any(|aside| name == aside);
        name.starts_with('.') || (is_listed && entry.file_type().is_dir())
    };
    let entries = WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter();
    entries.filter_entry(move |entry| entry.depth() == 0 || !is_aside(entry)).flatten()
}

fn listed(paths: &[PathBuf], folder: &Path) -> String {
    let name = |path: &PathBuf| path.strip_prefix(folder).unwrap_or(path).display().to_string();
    paths.iter().take(6).map(name).collect::<Vec<_>>().join(", ")
}
