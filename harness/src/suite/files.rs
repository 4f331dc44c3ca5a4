//! The files of a suite, read from a folder or from inside this program.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::embedded;
use crate::text_file::{self, MEBIBYTE};

/// A thousand times the size of any test in the corpus.
const LARGEST_FILE: u64 = 8 * MEBIBYTE;
const DEEPEST_INCLUDE: usize = 8;

/// C, header and assembly files by their path from the suite's root, in order.
pub struct Files(BTreeMap<String, String>);

impl Files {
    /// The built-in sources below those folders that `is_stage` accepts.
    pub fn embedded(is_stage: impl Fn(&str) -> bool) -> Files {
        let stages = embedded::TESTS.dirs().filter(|folder| is_stage(&name(folder.path())));
        let sources = stages.flat_map(embedded::files).filter(|file| is_source(file.path()));
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Files(sources.map(|file| (name(file.path()), text(file.contents()))).collect())
    }

    /// Reads the sources below those entries of `root` that `is_stage` accepts.
    pub fn read(root: &Path, is_stage: impl Fn(&str) -> bool) -> Result<Files> {
        let walk =
            WalkDir::new(root).min_depth(1).follow_links(true).into_iter().filter_entry(|entry| {
                let name = entry.file_name().to_string_lossy();
                // Editors and macOS leave hidden files, such as `._test.c`.
                !name.starts_with('.') && (entry.depth() > 1 || is_stage(&name))
            });
        let mut files = BTreeMap::new();
        for entry in walk {
            let entry = entry?;
            if entry.file_type().is_file() && is_source(entry.path()) {
                files.insert(name(entry.path().strip_prefix(root)?), read_text(entry.path())?);
            }
        }
        Ok(Files(files))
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
        Ok(with_headers(self.get(path)?, Path::new(path), &read))
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    text_file::read(path, LARGEST_FILE)
}

/// Replaces each `#include "header"` with the header, since a test is compiled far from home.
pub fn with_headers(text: &str, path: &Path, read: &dyn Fn(&Path) -> Option<String>) -> String {
    paste(text, path, read, &mut Vec::new())
}

fn paste(
    text: &str,
    path: &Path,
    read: &dyn Fn(&Path) -> Option<String>,
    open: &mut Vec<String>,
) -> String {
    let mut pasted = String::new();
    for line in text.split_inclusive('\n') {
        let header = included_header(line).map(|header| path.with_file_name(header));
        match header
            .filter(|_| open.len() < DEEPEST_INCLUDE)
            .and_then(|header| Some((read(&header)?, header)))
        {
            // Headers that include each other have guards, which would skip the inner copy.
            Some((_, header)) if open.contains(&name(&header)) => pasted.push('\n'),
            Some((text, header)) => {
                open.push(name(&header));
                pasted += &(paste(&text, &header, read, open) + "\n");
                open.pop();
            }
            None => pasted += line,
        }
    }
    pasted
}

fn included_header(line: &str) -> Option<&str> {
    let argument = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    argument.trim_start().strip_prefix('"')?.split('"').next()
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|suffix| {
        ["c", "h", "s"].iter().any(|source| suffix.eq_ignore_ascii_case(source))
    })
}

/// The path as text, without `.` and `..`.
fn name(path: &Path) -> String {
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
