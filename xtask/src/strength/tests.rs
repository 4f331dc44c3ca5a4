//! The catalogue still fits the compiler, and the corpus still catches all of it.

use std::collections::BTreeSet;
use std::fs;

use clap::Parser;
use harness_process::Scratch;

use super::catalogue::{self, Bug, HOSTS};
use super::planted::Export;

/// The report, and whether the suite caught everything on time.
fn score(words: &[&str]) -> (String, bool) {
    let crate::Job::Score(arguments) =
        crate::Job::parse_from([&["xtask", "score"], words].concat())
    else {
        unreachable!("the job is named");
    };
    super::score::measure(&arguments).unwrap()
}

#[test]
#[ignore = "for CI: a learner may change compiler/ freely"]
fn every_edit_finds_its_place_in_the_compiler() -> anyhow::Result<()> {
    let bugs = catalogue::load()?;
    for host in HOSTS {
        let hosted: Vec<_> = catalogue::hosted(&bugs, host).collect();
        let switches = catalogue::switches(&hosted, &Export::at(host)?)?;
        let planted: BTreeSet<_> = switches.iter().map(|switch| switch.bug).collect();
        assert_eq!(planted.len(), hosted.len(), "a bug has no edit");
    }
    Ok(())
}

#[test]
fn an_edit_that_no_longer_applies_is_named_with_its_file() -> anyhow::Result<()> {
    let mut bug: Bug = catalogue::load()?.remove(0);
    bug.edits[0].function = "compile".into();
    bug.edits[0].replace = Some("long_gone()".into());
    let Err(error) = catalogue::switches(&[&bug], &Export::at(bug.host())?) else {
        panic!("the edit was placed");
    };
    let expected =
        format!("xtask/bugs/{}.toml, [{}]: `compile` has no `long_gone()`", bug.area, bug.name);
    assert!(error.to_string().contains(&expected), "{error}");
    Ok(())
}

#[test]
fn no_two_bugs_share_a_name() -> anyhow::Result<()> {
    let bugs = catalogue::load()?;
    let names: BTreeSet<_> = bugs.iter().map(|bug| &bug.name).collect();
    assert_eq!(names.len(), bugs.len());
    Ok(())
}

#[test]
#[ignore = "slow: builds three compilers and tries every bug"]
fn the_corpus_catches_every_bug_at_its_stage_and_at_the_last() {
    let (report, is_strong) = score(&[]);
    assert!(is_strong, "{report}");
}

#[test]
#[ignore = "slow: builds a compiler"]
fn a_weak_suite_is_told_what_it_misses_and_what_it_catches_late() -> anyhow::Result<()> {
    let suite = Scratch::new()?;
    let folder = suite.path().join("05-locals/valid");
    fs::create_dir_all(&folder)?;
    let test = "//~ exit: 1\nint main(void) { return 3 - 2; }\n";
    fs::write(folder.join("subtract.c"), test)?;

    let suite = suite.path().to_string_lossy();
    let (report, is_strong) = score(&["--stage", "3", "--filter", "swapped", "--suite", &suite]);
    assert!(!is_strong);
    for line in [
        "missed  division-swapped (stage 3)",
        "late    subtraction-swapped (stage 3): 05-locals/valid/subtract, wrong-result",
    ] {
        assert!(report.contains(line), "{report}");
    }
    Ok(())
}
