//! Runs a compiler that needs its own folder in a private copy of that folder.
//!
//! Nobody else writes to the copy, so what appears there is the compiler's work, and what the user
//! saves or builds meanwhile is neither judged nor touched.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use harness_process::{Finished, Job, Limits, Scratch, files};

use super::products::{self, FileKind};
use super::{Compiler, WorkingFolder, folder_copy};

pub struct OwnFolder {
    /// The compiler, with its paths leading into the copy.
    pub compiler: Compiler,
    root: Scratch,
    copy: PathBuf,
    /// The machine code that the command builds for itself, as `make && ./mycc` does.
    tools: Vec<PathBuf>,
    /// The files of the real folder that the compiler writes, by a path that the copy cannot catch.
    strays: Vec<PathBuf>,
}

/// When each file was last written.
type Snapshot = HashMap<PathBuf, SystemTime>;

impl OwnFolder {
    pub fn new(compiler: &Compiler, original: &Path, limits: Limits) -> Result<OwnFolder> {
        let original = original.canonicalize()?;
        let root = Scratch::new().context("cannot make a temporary folder")?;
        files::make_private(root.path())?;
        folder_copy::make(root.path(), &original)
            .with_context(|| format!("cannot copy {} to a temporary folder", original.display()))?;
        let copy = folder_copy::under(root.path(), &original);
        let is_required = matches!(compiler.working_folder, Some(WorkingFolder::Required(_)));
        let compiler = compiler.moved(&original, &copy);
        let mut folder = OwnFolder { compiler, root, copy, tools: Vec::new(), strays: Vec::new() };
        folder.tools = folder.find_tools(limits)?;
        if is_required {
            folder.strays = folder.find_strays(&original, limits)?;
        }
        Ok(folder)
    }

    /// Runs `job` in the copy, and moves the products that it leaves there to `destination`.
    pub fn run(&self, job: Job, destination: &Path) -> std::io::Result<Finished> {
        let (before, strays_before) = (snapshot(&self.copy), dated(self.strays.iter().cloned()));
        let mut finished = job.in_folder(&self.copy).run()?;
        for (path, _) in made(&strays_before, dated(self.strays.iter().cloned())) {
            // It is the user's folder, so the file stays.
            fs::copy(&path, destination.join(path.file_name().unwrap_or_default()))?;
        }
        for (path, _) in
            made(&before, snapshot(&self.copy)).filter(|(path, _)| !self.tools.contains(path))
        {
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
        let before = snapshot(&self.copy);
        self.compile(&source, &output, limits);
        let made = made(&before, snapshot(&self.copy));
        let machine_code = made.filter(|(_, kind)| *kind != FileKind::Assembly);
        Ok(machine_code.map(|(path, _)| path).collect())
    }

    /// If a compiler leaves nothing anywhere else, a file that is written during each of two
    /// compilations in a row is its work.
    fn find_strays(&self, original: &Path, limits: Limits) -> Result<Vec<PathBuf>> {
        let folder = Scratch::new()?;
        let (source, output) = (folder.path().join("prog.c"), folder.path().join("out"));
        let strays_of_one_run = || {
            let places = [&self.copy, folder.path(), original];
            let before = places.map(snapshot);
            let finished = self.compile(&source, &output, limits);
            let [in_copy, beside, strays] = [0, 1, 2]
                .map(|place| Vec::from_iter(made(&before[place], snapshot(places[place]))));
            let printed = finished.is_some_and(|it| products::assembly_in_output(&it).is_some());
            (in_copy.is_empty() && beside.is_empty() && !printed).then_some(strays)
        };
        for parameters in ["void", ""] {
            fs::write(&source, format!("int main({parameters}) {{ return 2; }}\n"))?;
            let Some(first) = strays_of_one_run() else { break };
            if !first.is_empty() {
                let second = strays_of_one_run().into_iter().flatten();
                return Ok(second.filter(|it| first.contains(it)).map(|(path, _)| path).collect());
            }
        }
        Ok(Vec::new())
    }

    /// If it cannot be started, the first test will say so.
    fn compile(&self, source: &Path, output: &Path, limits: Limits) -> Option<Finished> {
        self.compiler.job(&[], source, output, limits).ok()?.in_folder(&self.copy).run().ok()
    }
}

fn made(before: &Snapshot, after: Snapshot) -> impl Iterator<Item = (PathBuf, FileKind)> {
    let written = after.into_iter().filter(|(path, time)| before.get(path) != Some(time));
    written.filter_map(|(path, _)| products::file_kind(&path).map(|kind| (path, kind)))
}

fn snapshot(folder: &Path) -> Snapshot {
    dated(products::files_in(folder))
}

fn dated(files: impl Iterator<Item = PathBuf>) -> Snapshot {
    let with_date = |path: PathBuf| {
        let time = path.metadata().ok()?.modified().ok()?;
        Some((path, time))
    };
    files.filter_map(with_date).collect()
}
