//! `stagecheck lesson`: shows a lesson in the terminal.

use std::env;
use std::fmt::Write;

use anyhow::Result;
use harness_core::Conclusion;
use harness_core::config::Config;

use crate::pages::Page;
use crate::{pager, render};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A stage's number or name, `setup`, or an appendix [default: your project's stage]
    lesson: Option<String>,
    /// Show only the section with this heading
    section: Vec<String>,
    /// List the lessons and appendices
    #[arg(long, conflicts_with = "lesson")]
    list: bool,
}

pub fn run(arguments: Arguments) -> Result<Conclusion> {
    let page = match arguments.lesson {
        Some(name) => Some(Page::named(&name)?),
        None if arguments.list => None,
        None => current()?,
    };
    let markdown = match page {
        Some(page) if arguments.section.is_empty() => page.text.to_owned(),
        Some(page) => page.section(&arguments.section.join(" "))?.to_owned(),
        None => contents()?,
    };
    pager::show(&render::render(&markdown, render::terminal_width()))?;
    Ok(Conclusion::Success)
}

/// The lesson of the stage in `stagecheck.toml`, if we are in a project.
fn current() -> Result<Option<Page>> {
    let config = Config::find(&env::current_dir()?)?;
    config.and_then(|config| config.stage).map(Page::of_stage).transpose()
}

fn contents() -> Result<String> {
    let mut table = "| number | name | title |\n|---|---|---|\n".to_owned();
    for page in Page::all() {
        let number = page.number().map(|number| number.to_string());
        let (number, topic) = (number.unwrap_or_default(), page.topic());
        let title = page.title().replacen(&format!("{number}. "), "", 1);
        writeln!(table, "| {number} | {topic} | {title} |")?;
    }
    Ok(table + "\nRead one by its number or name. Start with `stagecheck lesson setup`.")
}
