//! Private temporary folders, which go away even when the run is interrupted.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

static EXISTING: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

#[derive(Debug)]
pub struct Scratch(TempDir);

impl Scratch {
    /// The path has no dot or space in it: many compilers replace every `.c` in the path that they
    /// are given, or paste it into a shell command.
    pub fn new() -> io::Result<Scratch> {
        let is_plain =
            |path: &str| path.chars().all(|c| c.is_ascii_alphanumeric() || "/_-".contains(c));
        let preferred = std::env::temp_dir();
        let usable = preferred.is_absolute() && preferred.to_str().is_some_and(is_plain);
        Scratch::inside(if usable { &preferred } else { Path::new("/tmp") })
    }

    pub fn inside(parent: &Path) -> io::Result<Scratch> {
        let mut existing = existing();
        let folder = tempfile::Builder::new().prefix("stagecheck-").tempdir_in(parent)?;
        existing.push(folder.path().to_owned());
        Ok(Scratch(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Leaves the folder in place for the user to look at.
    pub fn keep(mut self) -> PathBuf {
        self.0.disable_cleanup(true);
        self.path().to_owned()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        existing().retain(|path| path != self.path());
    }
}

/// For the moment before a signal ends the process. No folder can be made afterwards.
pub fn remove_all() {
    let existing = existing();
    for path in existing.iter() {
        // Another thread may still be adding files.
        let _ = (0..10).any(|_| std::fs::remove_dir_all(path).is_ok());
    }
    std::mem::forget(existing);
}

fn existing() -> MutexGuard<'static, Vec<PathBuf>> {
    EXISTING.lock().unwrap_or_else(PoisonError::into_inner)
}
