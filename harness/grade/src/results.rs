//! The folder of results: whose it is, what is stored in it, and writing to it atomically.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use harness_core::text_file;
use harness_process::{MEBIBYTE, files};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use crate::record::Record;
use crate::run::{Member, Run};

/// Later releases must read every format up to their own. Within a format, a new field needs a
/// default. `harness/tests/format-1/` holds this one to that.
const FORMAT: u32 = 1;
const RUN_FILE: &str = "stagecheck-run.json";
const UNFINISHED: &str = ".unfinished-";
const LARGEST_FILE: u64 = 64 * MEBIBYTE;

#[derive(Serialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    contents: T,
}

/// All that can be read of a file before its format is known.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

pub struct Results {
    folder: PathBuf,
    /// Held while this process may write.
    _lock: Option<File>,
}

impl Results {
    pub fn to_read(folder: &Path) -> Results {
        Results { folder: folder.to_owned(), _lock: None }
    }

    /// Takes a folder that is new, empty or from an earlier run.
    pub fn to_write(folder: &Path) -> Result<Results> {
        let shown = folder.display();
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {shown}"))?;
        let lock = files::claim(folder)?.with_context(|| {
            format!("another run is writing to {shown}; give each shard a folder of its own")
        })?;
        let results = Results { folder: folder.to_owned(), _lock: Some(lock) };
        if results.path(RUN_FILE).exists() {
            results.run()?;
        } else {
            let mut names = fs::read_dir(folder)?.flatten().map(|entry| entry.file_name());
            ensure!(
                names.all(|name| name.to_string_lossy().starts_with(UNFINISHED)),
                "{shown} holds files that stagecheck did not write; name a new or empty folder"
            );
        }
        Ok(results)
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(name)
    }

    pub fn run(&self) -> Result<Run> {
        let run = self.load(RUN_FILE.as_ref(), Run::check)?;
        run.with_context(|| {
            format!("{} is not a folder of results: it has no {RUN_FILE}", self.folder.display())
        })
    }

    pub fn store_run(&self, run: &Run) -> Result<()> {
        self.store(RUN_FILE.as_ref(), run)
    }

    pub fn record(&self, run: &Run, member: &Member) -> Result<Option<Record>> {
        self.load(&record_name(run, member), |record: &Record| {
            let (verdicts, tests) = (record.verdicts.len(), run.scheme.tests.len());
            ensure!(verdicts == tests, "it has {verdicts} verdicts for {tests} tests");
            Ok(())
        })
    }

    pub fn store_record(&self, run: &Run, member: &Member, record: &Record) -> Result<()> {
        self.store(&record_name(run, member), record)
    }

    /// The file appears whole or not at all.
    pub fn write(
        &self,
        name: impl AsRef<Path>,
        fill: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        write_atomically(&self.path(name), fill)
    }

    pub fn store(&self, name: &Path, contents: &impl Serialize) -> Result<()> {
        let versioned = Versioned { format: FORMAT, contents };
        self.write(name, |file| Ok(serde_json::to_writer(file, &versioned)?))
    }

    pub fn load<T: DeserializeOwned>(
        &self,
        name: &Path,
        check: impl FnOnce(&T) -> Result<()>,
    ) -> Result<Option<T>> {
        let path = self.path(name);
        if !path.exists() {
            return Ok(None);
        }
        let bytes = text_file::read_bytes(&path, LARGEST_FILE)?;
        let load = || {
            let Version { format } = serde_json::from_slice(&bytes)?;
            ensure!(
                format <= FORMAT,
                "it is of format {format}, from a newer stagecheck than this one"
            );
            let contents = serde_json::from_slice(&bytes)?;
            check(&contents)?;
            Ok(Some(contents))
        };
        load().with_context(|| format!("cannot read {}", path.display()))
    }
}

fn record_name(run: &Run, member: &Member) -> PathBuf {
    format!("records/{}/{}.json", run.conditions, member.work).into()
}

pub fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let finished = draft(path, fill)?.persist(path);
    finished.map(drop).with_context(|| format!("cannot write {}", path.display()))
}

/// A file beside `path`, which can take its place in one step.
pub fn draft(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<NamedTempFile> {
    let write = || {
        let folder = std::path::absolute(path)?.parent().map(Path::to_owned).unwrap_or_default();
        fs::create_dir_all(&folder)?;
        let mut file = BufWriter::new(files::ordinary_temporary(&folder, UNFINISHED)?);
        fill(&mut file)?;
        anyhow::Ok(file.into_inner()?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
