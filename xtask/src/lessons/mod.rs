//! Keeps the lessons true: rewrites what is stale, or in a test says what is. See
//! `docs/writing-lessons.md`.

mod excerpt;
#[cfg(test)]
mod links;
mod picture;
mod refresh;
mod shell;
#[cfg(test)]
mod tasks;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use harness_core::{Conclusion, checkout, parallel};
use harness_course::pages::Page;
use harness_course::solution::line_diff;

use refresh::{Mode, Refresher};

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as 3, setup or flex [default: all of them]
    lessons: Vec<String>,
    /// Only say what is stale
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: &Arguments) -> Result<Conclusion> {
    let named = arguments.lessons.iter().map(|name| Page::named(name));
    let pages = named.collect::<Result<Vec<_>>>()?;
    let mode = if arguments.check { Mode::Check } else { Mode::Rewrite };
    let complaints = refresh_all(&if pages.is_empty() { Page::all() } else { pages }, mode)?;
    complaints.iter().for_each(|complaint| eprintln!("{complaint}"));
    Ok(if complaints.is_empty() { Conclusion::Success } else { Conclusion::Failure })
}

/// Gives what is wrong with each page, so that one run shows it all.
fn refresh_all(pages: &[Page], mode: Mode) -> Result<Vec<String>> {
    let refresher = Refresher::new(mode)?;
    let complaints = parallel::map(pages, parallel::cores().get(), |page| {
        let path = path_of(page);
        let failed = refresh_page(&refresher, &path, mode).err();
        Ok(failed.map(|error| format!("{}: {error:#}", path.display())))
    })?;
    Ok(complaints.into_iter().flatten().collect())
}

fn refresh_page(refresher: &Refresher, path: &Path, mode: Mode) -> Result<()> {
    let old = fs::read_to_string(path)?;
    let new = refresher.refreshed(path, &old)?;
    if new != old {
        let changes = line_diff(&old, &new);
        ensure!(
            mode == Mode::Rewrite,
            "it is stale; run `cargo xtask lessons`\n{}",
            changes.unified_diff()
        );
        ensure!(fs::read_to_string(path)? == old, "it was edited meanwhile");
        fs::write(path, &new)?;
        println!("refreshed {}", path.display());
    }
    Ok(())
}

fn lessons_folder() -> PathBuf {
    checkout::built_in().join("lessons")
}

fn path_of(page: &Page) -> PathBuf {
    let folder = page.number().map_or("appendices", |_| "");
    lessons_folder().join(folder).join(format!("{}.md", page.name))
}

#[cfg(test)]
fn assert_none(complaints: Vec<String>) {
    assert!(complaints.is_empty(), "\n{}\n", complaints.join("\n"));
}

#[test]
#[ignore = "builds every stage, and needs multilib, Python, flex, bison and rustfmt"]
fn every_excerpt_listing_and_output_is_current() {
    assert_none(refresh_all(&Page::all(), Mode::Check).unwrap());
}
