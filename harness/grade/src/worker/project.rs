//! Finds the project in a submission, and knows how each kind of project is usually built.

use std::path::{Path, PathBuf};

use harness_core::config::FILE_NAME as CONFIG;
use walkdir::WalkDir;

use super::entry_point;
use super::files::{self, Format};
use crate::fingerprint::Fingerprint;
use crate::intake::{first_bytes, is_script};
use crate::record::Setback;
use crate::tree::Room;

const MAKEFILES: [&str; 3] = ["GNUmakefile", "makefile", "Makefile"];
const DEEPEST_PROJECT: usize = 5;
/// Folders that lie beside a compiler and are not it.
const ASIDES: &str =
    "test tests testing doc docs example examples sample samples report vendor node_modules venv";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BuildSystem {
    Cargo,
    Dune,
    CMake,
    Make,
}

impl BuildSystem {
    /// In the order in which they are tried.
    pub fn all_in(folder: &Path) -> Vec<BuildSystem> {
        let has = |name: &str| folder.join(name).is_file();
        let is_handwritten =
            |name: &&str| has(name) && !first_bytes(&folder.join(name)).starts_with(b"# CMAKE");
        let systems = [
            (has("Cargo.toml"), BuildSystem::Cargo),
            (has("dune-project"), BuildSystem::Dune),
            (MAKEFILES.iter().any(is_handwritten), BuildSystem::Make),
            (has("CMakeLists.txt"), BuildSystem::CMake),
        ];
        systems.into_iter().filter_map(|(is_used, system)| is_used.then_some(system)).collect()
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
    pub fn products(self, project: &Path) -> Vec<PathBuf> {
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
    let found = shallowest(submission, |folder| names_a_file(command, folder));
    <[_; 1]>::try_from(found).ok().map(|[folder]| folder)
}

fn names_a_file(command: &str, folder: &Path) -> bool {
    let words = shell_words::split(command).unwrap_or_default();
    words.iter().any(|word| !word.starts_with('/') && folder.join(word).is_file())
}

fn has_recipe(folder: &Path) -> bool {
    folder.join(CONFIG).is_file() || !BuildSystem::all_in(folder).is_empty()
}

fn has_runnable(folder: &Path) -> bool {
    !runnable_in(folder).is_empty()
}

/// The scripts anywhere in the submission that may be a compiler, by their place or their name.
pub fn possible_compilers(submission: &Path) -> Vec<PathBuf> {
    let top = innermost(submission);
    let is_possible = |file: &PathBuf| {
        let is_likely = file.parent() == Some(&top) || entry_point::sounds_like_one(file);
        is_script(file) && !files::is_new(file) && is_likely && !entry_point::is_chore(file)
    };
    files_below(submission, DEEPEST_PROJECT + 1).filter(is_possible).collect()
}

pub fn runnable_in(folder: &Path) -> Vec<PathBuf> {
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

pub fn listed(paths: &[PathBuf], folder: &Path) -> String {
    let name = |path: &PathBuf| path.strip_prefix(folder).unwrap_or(path).display().to_string();
    paths.iter().take(6).map(name).collect::<Vec<_>>().join(", ")
}
