//! The files of a suite, read from a folder or from inside this program.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use harness_process::MEBIBYTE;
use walkdir::WalkDir;

use super::headers::with_headers;
use crate::{contents, text_file};

/// A thousand times the size of any test in the corpus.
pub const LARGEST_FILE: u64 = 8 * MEBIBYTE;
const LARGEST_SUITE: u64 = 256 * MEBIBYTE;
/// Thirty times as many as the corpus has.
const MOST_FILES: usize = 50_000;

/// C, header and assembly files by their path from the suite's root, in order.
pub struct Files(BTreeMap<String, String>);

impl Files {
    /// The built-in sources below those folders that `is_stage` accepts.
    pub fn embedded(is_stage: impl Fn(&str) -> bool) -> Files {
        let files = contents::texts_below(contents::TESTS);
        let wanted = files.filter(|(path, _)| {
            path.split_once('/').is_some_and(|(folder, _)| is_stage(folder))
                && is_source(path.as_ref())
        });
        Files(wanted.map(|(path, text)| (path.to_owned(), text.to_owned())).collect())
    }

    /// Reads the sources below those entries of `root` that `is_stage` accepts.
    pub fn read(root: &Path, is_stage: impl Fn(&str) -> bool) -> Result<Files> {
        let walk =
            WalkDir::new(root).min_depth(1).follow_links(true).into_iter().filter_entry(|entry| {
                let name = entry.file_name().to_string_lossy();
                // Editors and macOS leave hidden files, such as `._test.c`.
                !name.starts_with('.') && (entry.depth() > 1 || is_stage(&name))
            });
        let (mut sources, mut size) = (Vec::new(), 0);
        for (index, entry) in walk.enumerate() {
            ensure!(index < MOST_FILES, "it has more files than the limit of {MOST_FILES}");
            let entry = entry?;
            if entry.file_type().is_file() && is_source(entry.path()) {
                size += entry.metadata()?.len();
                sources.push(entry.into_path());
            }
        }
        let limit = LARGEST_SUITE / MEBIBYTE;
        ensure!(size <= LARGEST_SUITE, "its sources are larger than the limit of {limit} MiB");
        let read = |path: &PathBuf| Ok((name(path.strip_prefix(root)?), read_text(path)?));
        sources.iter().map(read).collect::<Result<_>>().map(Files)
    }

    /// Each C file's path without its suffix, and its text.
    pub fn programs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(|(path, text)| {
            Some((path.strip_suffix(".c").or(path.strip_suffix(".C"))?, text.as_str()))
        })
    }

    pub fn get(&self, path: &str) -> Result<&str> {
        self.0
            .get(path)
            .map(String::as_str)
            .with_context(|| format!("the suite has no file {path}"))
    }

    /// The text of `path`, with its own headers pasted in.
    pub fn self_contained(&self, path: &str) -> Result<String> {
        let read = |header: &Path| self.0.get(&name(header)).cloned();
        with_headers(self.get(path)?, Path::new(path), &read)
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    text_file::read(path, LARGEST_FILE)
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|suffix| {
        ["c", "h", "s"].iter().any(|source| suffix.eq_ignore_ascii_case(source))
    })
}

/// The path as text, without `.` and `..`.
pub fn name(path: &Path) -> String {
    let mut direct = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if direct.pop() => {}
            _ => direct.push(part),
        }
    }
    direct.to_string_lossy().into_owned()
}
