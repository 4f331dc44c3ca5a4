//! Says which files `stagecheck` carries. The binary's build script uses this too.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

pub const TESTS: &str = "tests";
pub const LESSONS: &str = "lessons";
pub const COMPILER: &str = "compiler";
pub const KERNELS: &str = "harness/bench/kernels";
pub const FOLDERS: [&str; 4] = [TESTS, LESSONS, COMPILER, KERNELS];

/// Each file's path from `root`, which is the repository's.
pub fn paths(root: &Path) -> Vec<String> {
    // Python's tools leave these among the kits.
    let is_cache = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.file_type().is_dir() && name.trim_end_matches('_').ends_with("cache")
    };
    let walk = |folder| WalkDir::new(root.join(folder)).sort_by_file_name().into_iter();
    let entries =
        FOLDERS.into_iter().flat_map(|folder| walk(folder).filter_entry(|it| !is_cache(it)));
    let files = entries.flatten().filter(|entry| entry.file_type().is_file());
    files
        .filter_map(|file| Some(file.path().strip_prefix(root).ok()?.to_str()?.to_owned()))
        .collect()
}
