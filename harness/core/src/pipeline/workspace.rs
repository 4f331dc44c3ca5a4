//! One test's private folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use harness_process::{MEBIBYTE, Scratch};
use harness_stand_in::ORIGIN_SUFFIX;

use crate::text_file;

/// The compiler works in `work/`, and the harness keeps its own files beside that. No path tells
/// which test it is for.
pub struct Workspace(Scratch);

impl Workspace {
    pub fn new(parent: &Path, source: &str) -> Result<Workspace> {
        let workspace =
            Workspace(Scratch::inside(parent).context("cannot make a temporary folder")?);
        fs::create_dir(workspace.work())?;
        fs::write(workspace.source(), source).context("cannot write to the temporary folder")?;
        Ok(workspace)
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn work(&self) -> PathBuf {
        self.root().join("work")
    }

    pub fn source(&self) -> PathBuf {
        self.work().join("prog.c")
    }

    /// What `{output}` stands for.
    pub fn output(&self) -> PathBuf {
        self.work().join("out")
    }

    pub fn handed_to_gcc(&self) -> PathBuf {
        self.root().join("handed_to_gcc.s")
    }

    /// The assembly file that the compiler handed to gcc, if it kept that outside this folder.
    pub fn outside_file(&self) -> Option<PathBuf> {
        let note = self.handed_to_gcc().with_extension(ORIGIN_SUFFIX);
        let original = PathBuf::from(text_file::read(&note, MEBIBYTE).ok()?);
        (!original.starts_with(self.root().canonicalize().ok()?)).then_some(original)
    }

    /// Writes a file of the harness's own, and gives its path.
    pub fn write(&self, name: &str, contents: &[u8]) -> Result<PathBuf> {
        let path = self.root().join(name);
        // Anything there already is the compiler's, and may be a link to somewhere else.
        let _ = fs::remove_file(&path);
        fs::write(&path, contents).context("cannot write to the temporary folder")?;
        Ok(path)
    }

    /// Moves the folder to `destination`, replacing an earlier one.
    pub fn keep_as(self, destination: &Path) -> Result<()> {
        let _ = fs::remove_dir_all(destination);
        Ok(fs::rename(self.0.keep(), destination)?)
    }
}
