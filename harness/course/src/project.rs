//! Writes a learner's project, a starter kit or a solution, into a folder of its own.

use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use harness_core::contents;
use harness_process::files;
use stages::export::Files;

/// The text files in one of the folders that `stagecheck` carries, by their paths inside it.
pub fn text_files(folder: &str) -> Files {
    contents::texts_below(folder).map(|(path, text)| (path.into(), text.to_owned())).collect()
}

/// Writes `files` into `folder`, which must be new or empty.
pub fn create(folder: &Path, files: &Files) -> Result<()> {
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(None) => {}
        Ok(Some(_)) => bail!(
            "{} already holds files, so nothing was written; name a new or empty folder",
            folder.display()
        ),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => bail!("cannot use {} as a folder: {error}", folder.display()),
    }
    for (name, text) in files {
        let path = folder.join(name);
        create_file(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn create_file(path: &Path, text: &str) -> std::io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    // Embedding loses a file's mode, but a script shows what it is.
    let mut options =
        if text.starts_with("#!/") { files::program_options() } else { OpenOptions::new() };
    let mut file = options.write(true).create_new(true).open(path)?;
    file.write_all(text.as_bytes())
}

/// `folder` as it is typed in a shell.
pub fn quoted(folder: &Path) -> String {
    shell_words::quote(&folder.to_string_lossy()).into_owned()
}
