//! Checks what points at a page: links, the site's summary, and the tests' `read:` lines.

use std::fs;
use std::path::{Path, PathBuf};

use harness_core::contents;
use harness_course::document;
use harness_course::pages::Page;
use pulldown_cmark::{Event, Tag};
use stages::Stage;

use super::{assert_none, lessons_folder, path_of};

fn targets(markdown: &str) -> Vec<String> {
    let targets = document::parser(markdown).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    });
    targets.map(String::from).collect()
}

/// What follows `#` in a link to a heading, on a code host and on the site alike.
fn anchor(title: &str) -> String {
    let mut anchor = title.to_lowercase().replace(' ', "-");
    anchor.retain(|character| character.is_alphanumeric() || "-_".contains(character));
    anchor
}

/// `within` is the folder that is published with the page.
fn follow(page: &Path, target: &str, within: &Path) -> Result<(), &'static str> {
    let (file, heading) = target.split_once('#').unwrap_or((target, ""));
    let path = match file {
        "" => page.to_owned(),
        file => page.with_file_name(file),
    };
    let path = path.canonicalize().or(Err("there is no such file"))?;
    if !path.is_file() || !path.starts_with(within.canonicalize().unwrap()) {
        return Err("that is not a file that is published with the page");
    }
    let has_heading = || {
        let sections = document::sections(&fs::read_to_string(&path).unwrap());
        sections.iter().any(|section| anchor(&section.title) == heading)
    };
    match heading.is_empty() || has_heading() {
        true => Ok(()),
        false => Err("there is no such heading"),
    }
}

fn assert_links_resolve(pages: impl Iterator<Item = PathBuf>, within: &Path) {
    let mut complaints = Vec::new();
    for page in pages {
        let targets = targets(&fs::read_to_string(&page).unwrap());
        for target in targets.iter().filter(|target| !target.contains("://")) {
            if let Err(cause) = follow(&page, target, within) {
                complaints.push(format!("{}: {target}: {cause}", page.display()));
            }
        }
    }
    assert_none(complaints);
}

#[test]
fn every_link_in_a_lesson_resolves() {
    let front = ["README.md", "SUMMARY.md"].map(|name| lessons_folder().join(name));
    assert_links_resolve(Page::all().iter().map(path_of).chain(front), &lessons_folder());
}

#[test]
fn every_link_in_the_manual_resolves() {
    let root = lessons_folder().join("..");
    let manual = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    assert_links_resolve(manual.chain([root.join("README.md")]), &root);
}

#[test]
fn the_summary_lists_every_page() {
    let listed = targets(&fs::read_to_string(lessons_folder().join("SUMMARY.md")).unwrap());
    let mut pages: Vec<_> = Page::all().iter().map(path_of).collect();
    pages.retain(|page| !listed.iter().any(|target| page.ends_with(target)));
    assert!(pages.is_empty(), "SUMMARY.md lacks {pages:?}");
}

#[test]
fn every_read_line_names_a_heading_of_its_lesson() {
    let mut complaints = Vec::new();
    for stage in Stage::all() {
        let lesson = Page::of_stage(stage).unwrap();
        let sections = document::sections(lesson.text);
        for (path, text) in
            contents::texts_below(&format!("{}/{}", contents::TESTS, stage.folder()))
        {
            for heading in text.lines().filter_map(|line| line.strip_prefix("//~ read:")) {
                if !sections.iter().any(|section| section.is_named(heading)) {
                    complaints.push(format!("{path}: lesson {stage} has no heading{heading}"));
                }
            }
        }
    }
    assert_none(complaints);
}
