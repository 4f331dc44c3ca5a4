//! Reads a suite in our own layout: `NN-name/valid/*.c` and `NN-name/invalid/*.c`.

use anyhow::{Context, Result, bail};
use stages::Stage;

use super::Test;
use super::annotations::{self, Kind};
use super::files::Files;

/// Only the number counts, so `03-binary-ops`, `3` and `03_mine` are all stage 3.
pub fn stage_of_folder(name: &str) -> Option<Stage> {
    Stage::new(name.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?)
}

pub fn tests(files: &Files) -> Result<Vec<Test>> {
    let mut tests = Vec::new();
    for (id, text) in files.programs() {
        let mut parts = id.split('/');
        let folder = parts.next().unwrap_or_default();
        let Some(stage) = stage_of_folder(folder) else {
            continue;
        };
        let kind = match parts.next().map(str::to_lowercase).as_deref() {
            Some("valid") => Kind::Valid,
            Some("invalid") => Kind::Invalid,
            Some("companions") => continue,
            _ => bail!("{id}.c must be in a stage's valid, invalid or companions folder"),
        };
        let read_companion =
            |name: &str| files.self_contained(&format!("{folder}/companions/{name}"));
        let test = annotations::parse(id, stage, kind, text, &read_companion);
        tests.push(test.with_context(|| format!("{id}.c"))?);
    }
    Ok(tests)
}
