//! Checks the corpus itself, and each stage of the reference compiler against it.

mod bounds;
mod form;
mod kernels;
mod proof;
mod reference;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// Runs `stagecheck`, and fails with its report unless every test passes or has to be skipped.
fn assert_passes(arguments: &[&str]) {
    let output = Command::new(env!("CARGO_BIN_EXE_stagecheck")).args(arguments).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "stagecheck {}\n{report}", shell_words::join(arguments));
}

/// A folder for `--suite`, from each file's path and contents.
fn suite_of(files: impl Iterator<Item = (PathBuf, &'static str)>) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, contents) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}
