//! Passes over what an editor, a desktop or a build left among a student's files.

use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

const LITTER: &str = "__MACOSX .DS_Store Thumbs.db desktop.ini .git __pycache__ .venv _build \
    CMakeCache.txt CMakeFiles";
/// The bulk of a cargo `target/debug` or `target/release`.
const CARGO_LITTER: [&str; 4] = ["deps", "build", "incremental", ".fingerprint"];

/// Whether `path` is, or lies in, litter.
pub fn is_litter(path: &Path) -> bool {
    let names: Vec<_> = path.iter().map(|name| name.to_string_lossy()).collect();
    let is_cargo = |names: &[std::borrow::Cow<str>]| {
        names[0] == "target" && CARGO_LITTER.contains(&&*names[2])
    };
    let is_known = |name: &str| LITTER.split_whitespace().any(|litter| name == litter);
    names.iter().any(|name| is_known(name) || name.starts_with("._"))
        || names.windows(3).any(is_cargo)
}

/// What is in `source` besides litter, in a fixed order, each with its path below `source`.
/// No link is followed.
pub fn walk(source: &Path) -> impl Iterator<Item = Result<(PathBuf, DirEntry)>> {
    let below =
        move |entry: &DirEntry| entry.path().strip_prefix(source).unwrap_or(source).to_owned();
    let walker = WalkDir::new(source).follow_root_links(false).sort_by_file_name();
    let entries = walker.into_iter().filter_entry(move |entry| !is_litter(&below(entry)));
    entries.map(move |entry| Ok(entry.map(|entry| (below(&entry), entry))?))
}
