//! Finds a lesson or an appendix among those inside the program.

use std::path::Path;

use anyhow::{Result, anyhow};
use harness_core::contents;
use stages::Stage;

use crate::document;

pub struct Page {
    /// The file's name without `.md`, such as `03-binary-ops` or `flex`.
    pub name: &'static str,
    pub text: &'static str,
}

impl Page {
    /// The lessons in order, then the appendices.
    pub fn all() -> Vec<Page> {
        let pages = contents::texts_below(contents::LESSONS).filter_map(|(path, text)| {
            let name = path.trim_start_matches("appendices/").strip_suffix(".md")?;
            let is_page = !name.contains('/') && name != "README" && name != "SUMMARY";
            is_page.then_some(Page { name, text })
        });
        let mut pages: Vec<_> = pages.collect();
        pages.sort_by_key(|page| page.name);
        pages
    }

    pub fn of_stage(stage: Stage) -> Result<Page> {
        Page::named(&stage.folder())
    }

    /// Takes a number, a name, or a file's name or path.
    pub fn named(typed: &str) -> Result<Page> {
        let wanted = Path::new(typed.trim()).file_stem().unwrap_or_default();
        let wanted = wanted.to_string_lossy().to_lowercase().replace('_', "-");
        let is_wanted = |page: &Page| match (page.number(), wanted.parse::<u8>()) {
            (Some(number), Ok(wanted)) => number == wanted,
            _ => page.name == wanted || page.topic() == wanted,
        };
        Page::all().into_iter().find(is_wanted).ok_or_else(|| {
            anyhow!("there is no lesson `{typed}`; `stagecheck lesson --list` shows them all")
        })
    }

    /// `None` for an appendix.
    pub fn number(&self) -> Option<u8> {
        self.name.split_once('-')?.0.parse().ok()
    }

    /// The name without its number.
    pub fn topic(&self) -> &'static str {
        match self.name.split_once('-') {
            Some((_, topic)) if self.number().is_some() => topic,
            _ => self.name,
        }
    }

    pub fn title(&self) -> String {
        let first = document::sections(self.text).into_iter().next();
        first.map(|section| section.title).unwrap_or_default()
    }

    /// The Markdown of the section with this heading.
    pub fn section(&self, heading: &str) -> Result<&'static str> {
        let sections = document::sections(self.text);
        if let Some(section) = sections.iter().find(|section| section.is_named(heading)) {
            return Ok(&self.text[section.range.clone()]);
        }
        let titles: Vec<_> = sections.iter().map(|section| &*section.title).collect();
        let (name, titles) = (self.name, titles.join("\n  "));
        Err(anyhow!("{name} has no section \"{heading}\". It has:\n  {titles}"))
    }
}
