//! Runs a compiler that needs its own folder in a private copy of that folder.
//!
//! Nobody else writes to the copy, so what appears there is the compiler's work, and what the user
//! saves or builds meanwhile is neither judged nor touched.

use std::collections::HashMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::products::{self, FileKind};
use super::{Compiler, folder_copy};
use crate::process::{Finished, Job, Limits, Scratch};

pub struct OwnFolder {
    /// The compiler, with its paths leading into the copy.
    pub compiler: Compiler,
    root: Scratch,
    copy: PathBuf,
    /// The machine code that the command builds for itself, as `make && ./mycc` does.
    tools: Vec<PathBuf>,
}

/// When each file was last written.
type Snapshot = HashMap<PathBuf, SystemTime>;

impl OwnFolder {
    pub fn new(compiler: &Compiler, original: &Path, limits: Limits) -> Result<OwnFolder> {
        let original = original.canonicalize()?;
        let root = Scratch::new().context("cannot make a temporary folder")?;
        fs::set_permissions(root.path(), Permissions::from_mode(0o700))?;
        folder_copy::make(root.path(), &original)
            .with_context(|| format!("cannot copy {} to a temporary folder", original.display()))?;
        let copy = folder_copy::under(root.path(), &original);
        let compiler = compiler.moved(&original, &copy);
        let mut folder = OwnFolder { compiler, root, copy, tools: Vec::new() };
        folder.tools = folder.find_tools(limits)?;
        Ok(folder)
    }

    /// Runs `job` in the copy, and moves the products that it leaves there to `destination`.
    pub fn run(&self, job: Job, destination: &Path) -> std::io::Result<Finished> {
        let before = self.snapshot();
        let mut finished = job.in_folder(&self.copy).run()?;
        for (path, _) in self.made_since(&before).filter(|(path, _)| !self.tools.contains(path)) {
            let moved = destination.join(path.strip_prefix(&self.copy).unwrap_or(&path));
            fs::create_dir_all(moved.with_file_name(""))?;
            fs::rename(&path, moved)?;
        }
        // A traceback should name the files that the user edits.
        finished.remove_from_output(&self.root.path().to_string_lossy());
        Ok(finished)
    }

    /// Whatever the command makes when its source does not exist is no translation of a source.
    fn find_tools(&self, limits: Limits) -> Result<Vec<PathBuf>> {
        let empty = Scratch::new()?;
        let (source, output) = (empty.path().join("missing.c"), empty.path().join("out"));
        let before = self.snapshot();
        // If it cannot be started, the first test will say so.
        let _ = self.compiler.job(&[], &source, &output, limits).in_folder(&self.copy).run();
        let machine_code = self.made_since(&before).filter(|(_, kind)| *kind != FileKind::Assembly);
        Ok(machine_code.map(|(path, _)| path).collect())
    }

    fn made_since(&self, before: &Snapshot) -> impl Iterator<Item = (PathBuf, FileKind)> {
        let written =
            self.snapshot().into_iter().filter(|(path, time)| before.get(path) != Some(time));
        written.filter_map(|(path, _)| products::file_kind(&path).map(|kind| (path, kind)))
    }

    fn snapshot(&self) -> Snapshot {
        let dated = |path: PathBuf| {
            let time = path.metadata().ok()?.modified().ok()?;
            Some((path, time))
        };
        products::files_in(&self.copy).filter_map(dated).collect()
    }
}
