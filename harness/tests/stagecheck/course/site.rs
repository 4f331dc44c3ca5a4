//! The site that mdBook builds from the lessons.

use std::fs;

use assert_cmd::Command;
use harness_course::pages::Page;

#[test]
#[ignore = "needs mdbook"]
fn the_site_builds_without_a_warning_and_its_search_knows_every_page() {
    let site = tempfile::tempdir().unwrap();
    let lessons = concat!(env!("CARGO_MANIFEST_DIR"), "/../lessons");
    let mut mdbook = Command::new("mdbook");
    mdbook.args(["build", lessons, "--dest-dir"]).arg(site.path());
    mdbook.env("MDBOOK_LOG", "warn").assert().success().stderr("");

    let mut files = fs::read_dir(&site).unwrap().map(|entry| entry.unwrap().path());
    let index = files.find(|path| path.to_string_lossy().contains("searchindex"));
    let index = fs::read_to_string(index.unwrap()).unwrap();
    for page in Page::all() {
        assert!(index.contains(&format!("{}.html", page.name)), "{}", page.name);
    }
}
