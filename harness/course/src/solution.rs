//! `stagecheck solution`: the reference compiler at one stage, as a plain cargo project.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ArgGroup;
use harness_core::{Conclusion, contents};
use harness_process::{Finished, Job, Limits, Scratch};
use similar::TextDiff;
use stages::Stage;
use stages::export::{Files, export};

use crate::{manifest, pager, project, style};

const RUSTFMT_SETTINGS: &str = include_str!("../../../rustfmt.toml");

#[derive(Debug, clap::Args)]
#[command(group = ArgGroup::new("form").required(true))]
pub struct Arguments {
    /// The stage, by number or name
    stage: Stage,
    /// Write the project into this new or empty folder
    #[arg(long, value_name = "DIR", group = "form")]
    out: Option<PathBuf>,
    /// Show what the stage changes
    #[arg(long, group = "form")]
    diff: bool,
    /// Show one file, such as src/parser.rs
    #[arg(long, value_name = "PATH", group = "form")]
    file: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<Conclusion> {
    let stage = arguments.stage;
    if let Some(folder) = arguments.out {
        project::create(&folder, &cargo_project(stage, stage)?)?;
        let folder = project::quoted(&folder);
        println!("Wrote the solution to stage {stage} ({}).", stage.name());
        println!("Test it with: cd {folder} && stagecheck");
    } else if let Some(path) = arguments.file {
        pager::show(file(&sources(stage)?, &path, stage)?)?;
    } else {
        let before = stage.previous().map(sources).transpose()?;
        let changes = diff(&before.unwrap_or_default(), &sources(stage)?)?;
        pager::show(&style::diff(&changes))?;
    }
    Ok(Conclusion::Success)
}

/// The reference compiler's source at `stage`, formatted if rustfmt is installed.
pub fn sources(stage: Stage) -> Result<Files> {
    let plain = export(&project::text_files(contents::COMPILER), stage)?;
    Ok(formatted(&plain).unwrap_or(plain))
}

pub fn file<'a>(sources: &'a Files, path: &Path, stage: Stage) -> Result<&'a String> {
    sources.get(path).with_context(|| {
        let names: Vec<_> = sources.keys().map(|name| name.to_string_lossy()).collect();
        let (path, names) = (path.display(), names.join(", "));
        format!("stage {stage} has no file {path}; its files are {names}")
    })
}

/// The whole project with the stages up to `solved` done, set up to be tested at `tested`.
pub fn cargo_project(solved: Stage, tested: Stage) -> Result<Files> {
    let (manifest, lock) = manifest::for_stage(solved)?;
    let settings = format!(
        "# How stagecheck builds and runs this compiler, and how far it tests it.\n\
         build = \"cargo build --quiet --target-dir target\"\n\
         compiler = \"target/debug/stagecc\"\n\
         stage = {tested}\n"
    );
    let mut files = sources(solved)?;
    files.extend([
        ("Cargo.toml".into(), manifest),
        ("Cargo.lock".into(), lock),
        ("stagecheck.toml".into(), settings),
        ("rustfmt.toml".into(), RUSTFMT_SETTINGS.to_owned()),
        (".gitignore".into(), "/target\n".to_owned()),
    ]);
    Ok(files)
}

/// Cutting can leave a list on several lines that now fits on one; rustfmt joins it.
fn formatted(files: &Files) -> Option<Files> {
    let folder = Scratch::new().ok()?;
    project::create(folder.path(), files).ok()?;
    fs::write(folder.path().join("rustfmt.toml"), RUSTFMT_SETTINGS).ok()?;
    let rustfmt = Job::new("rustfmt", Limits::BUILD).args(["--edition", "2024"]);
    let rustfmt = rustfmt.args(["src/main.rs", "src/lib.rs"]).in_folder(folder.path());
    rustfmt.run().ok().filter(Finished::succeeded)?;
    let read =
        |name: &PathBuf| Some((name.clone(), fs::read_to_string(folder.path().join(name)).ok()?));
    files.keys().map(read).collect()
}

/// A unified diff that `patch -p1` and `git apply` take.
fn diff(before: &Files, after: &Files) -> Result<String> {
    let mut patch = String::new();
    for path in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
        let side = |files: &Files, prefix| match files.get(path) {
            Some(text) => (format!("{prefix}/{}", path.display()), text.clone()),
            None => ("/dev/null".to_owned(), String::new()),
        };
        let ((old_name, old), (new_name, new)) = (side(before, "a"), side(after, "b"));
        let lines = line_diff(&old, &new);
        write!(patch, "{}", lines.unified_diff().header(&old_name, &new_name))?;
    }
    Ok(patch)
}

/// Compares lines in the way that best keeps whole functions together.
pub fn line_diff<'a>(old: &'a str, new: &'a str) -> TextDiff<'a, 'a, str> {
    let mut settings = TextDiff::configure();
    settings.algorithm(similar::Algorithm::Patience);
    settings.diff_lines(old, new)
}
