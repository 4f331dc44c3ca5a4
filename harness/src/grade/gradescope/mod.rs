//! `stagecheck gradescope`: packs this program, the rubric and its tests as an autograder.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml::{Table, Value};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::assignment::{self, Assignment};
use super::intake::litter::is_litter;
use super::results::write_atomically;
use super::rubric::Rubric;
use crate::cli::Conclusion;
use crate::terminal;
use crate::text_file::{self, MEBIBYTE};

/// Marks a zip as ours, and so as one that may be replaced.
const COMMENT: &[u8] = b"written by stagecheck";

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    assignment: assignment::Arguments,
    /// Shell commands that install more for the submissions, to run at the end of setup.sh
    #[arg(long, value_name = "FILE")]
    setup: Option<PathBuf>,
    /// The zip to write
    #[arg(long, value_name = "FILE", default_value = "autograder.zip")]
    out: PathBuf,
}

struct Autograder(ZipWriter<Cursor<Vec<u8>>>);

pub fn run(arguments: Arguments) -> Result<Conclusion> {
    let out = &arguments.out;
    let is_ours = |file| ZipArchive::new(file).is_ok_and(|zip| zip.comment() == COMMENT);
    ensure!(
        !out.exists() || (out.is_file() && File::open(out).is_ok_and(is_ours)),
        "{} is there already, and stagecheck did not write it",
        out.display()
    );
    let assignment = Assignment::new(&arguments.assignment)?;
    let mut rubric = match &arguments.assignment.rubric {
        Some(path) => Rubric::text(path)?.parse()?,
        None => Table::new(),
    };
    // These are folders of this machine, and nothing is walled off on Gradescope's.
    rubric.remove("readable");

    let mut autograder = Autograder(ZipWriter::new(Cursor::new(Vec::new())));
    if let Some(suite) = &assignment.rubric.suite {
        autograder.add_suite(suite, "public", &mut rubric)?;
    }
    let tables = rubric.get_mut("hidden").and_then(Value::as_array_mut).into_iter().flatten();
    for (index, (table, hidden)) in
        tables.filter_map(Value::as_table_mut).zip(&assignment.rubric.hidden).enumerate()
    {
        if let Some(suite) = &hidden.suite {
            autograder.add_suite(suite, &format!("hidden-{index}"), table)?;
        }
    }
    let more_setup = match &arguments.setup {
        Some(path) => text_file::read(path, MEBIBYTE)?,
        None => String::new(),
    };
    autograder.add(
        "setup.sh",
        format!("{}\n{}", include_str!("setup.sh"), more_setup.replace("\r\n", "\n")),
    )?;
    autograder.add("run_autograder", include_str!("run_autograder.sh"))?;
    autograder.add("stage", arguments.assignment.stage.to_string())?;
    autograder.add("rubric.toml", rubric.to_string())?;
    autograder.add("stagecheck", fs::read(std::env::current_exe()?)?)?;

    let Autograder(mut zip) = autograder;
    zip.set_raw_comment(COMMENT.into())?;
    let bytes = zip.finish()?.into_inner();
    write_atomically(out, |file| Ok(file.write_all(&bytes)?))?;
    let points = assignment.scheme.max_score();
    terminal::print(&format!(
        "Wrote {}. On Gradescope, set the autograder's points to {points}.\n",
        out.display()
    ))?;
    Ok(Conclusion::Success)
}

impl Autograder {
    fn add(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        // Squeezing this program would take far longer than all the rest, to save a few megabytes.
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        self.0.start_file(name, stored.unix_permissions(0o755))?;
        Ok(self.0.write_all(contents.as_ref())?)
    }

    /// Packs `folder` under `name`, and points the rubric's `table` at it.
    fn add_suite(&mut self, folder: &Path, name: &str, table: &mut Table) -> Result<()> {
        let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !is_litter(entry.file_name().as_ref())) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let contents = fs::read(entry.path())
                    .with_context(|| format!("cannot read {}", entry.path().display()))?;
                self.add(
                    &format!("{name}/{}", entry.path().strip_prefix(folder)?.display()),
                    contents,
                )?;
            }
        }
        table.insert("suite".to_owned(), name.into());
        Ok(())
    }
}
