//! `stagecheck solution`.

use std::collections::BTreeSet;

use harness_core::{contents, parallel};
use harness_course::project;
use harness_course::solution::sources;
use stages::Stage;
use stages::export::export;

use super::learner::Learner;

#[test]
fn every_stage_can_be_exported() {
    let gated = project::text_files(contents::COMPILER);
    for stage in Stage::all() {
        if let Err(error) = export(&gated, stage) {
            panic!("stage {stage}: {error}");
        }
    }
}

#[test]
fn a_solution_has_no_gates_even_without_rustfmt() {
    let learner = Learner::new();
    let mut command = learner.command("", "stagecheck solution 10 --out ten");
    command.env("PATH", "").assert().success();
    for name in sources(Stage::at::<10>()).unwrap().keys() {
        let text = learner.read(&format!("ten/{}", name.display()));
        assert!(!text.contains("#[cfg") && !text.contains("\n\n\n"), "{text}");
    }
    assert!(learner.read("ten/stagecheck.toml").contains("stage = 10"));
}

#[test]
fn a_file_that_the_stage_lacks_is_refused_with_those_it_has() {
    let learner = Learner::new();
    let message = learner.run("", "stagecheck solution 1 --file src/nothing.rs", 2);
    assert!(message.contains("src/parser.rs"), "{message}");
    let parser = learner.run("", "stagecheck solution 1 --file src/parser.rs", 0);
    assert!(parser.contains("struct Parser"), "{parser}");
}

#[test]
#[ignore = "needs git"]
fn a_stages_diff_turns_the_solution_before_it_into_its_own() {
    let learner = Learner::new();
    // Stage 11 also adds and removes whole files.
    for (before, after) in [(2, 3), (10, 11)] {
        for stage in [before, after] {
            learner.run("", &format!("stagecheck solution {stage} --out {stage}"), 0);
        }
        let patch = learner.run("", &format!("stagecheck solution {after} --diff"), 0);
        let mut apply = learner.command(&before.to_string(), "git apply --allow-empty");
        apply.write_stdin(patch).assert().success();
        learner.run("", &format!("diff -r {before}/src {after}/src"), 0);
    }
}

fn locked_packages(lock: &str) -> BTreeSet<String> {
    let lock: toml::Table = toml::from_str(lock).unwrap();
    let packages = lock["package"].as_array().unwrap().iter();
    packages.map(|package| format!("{} {}", package["name"], package["version"])).collect()
}

/// Lints the project in `folder`, builds it as its `stagecheck.toml` says, and keeps the program.
fn build_and_keep(learner: &Learner, folder: &str) {
    learner.run(folder, "cargo fmt --check", 0);
    let _target = learner.share_target(folder);
    learner.run(folder, "cargo clippy --target-dir target -- -D warnings", 0);
    learner.run(folder, "stagecheck --stage 1 --filter spaces", 0);
    learner.run(folder, "cp target/debug/stagecc .", 0);
}

#[test]
#[ignore = "builds every stage, and needs clippy, rustfmt and multilib"]
fn every_solution_builds_is_lint_clean_and_passes_on_both_targets() {
    let learner = Learner::new();
    let ours = locked_packages(include_str!("../../../../Cargo.lock"));
    // Builds take turns, so one stage is tested while the next is built. The slowest go first.
    let mut stages = Vec::from_iter(Stage::all());
    stages.reverse();
    let check = |stage: &Stage| {
        let folder = stage.folder();
        learner.run("", &format!("stagecheck solution {stage} --out {folder}"), 0);
        build_and_keep(&learner, &folder);
        let theirs = locked_packages(&learner.read(&format!("{folder}/Cargo.lock")));
        assert!(theirs.is_subset(&ours), "{:?}", theirs.difference(&ours));
        // The last stage of each back end runs every test so far, but needs no variants of them.
        let scopes = match stage.number() {
            10 => "10".to_owned(),
            20 => "18, 19 --only, 20 --only".to_owned(),
            number => format!("{number} --only"),
        };
        for scope in scopes.split(", ") {
            for flag in ["", "-m32"] {
                let compiler = format!("--compiler '{folder}/stagecc {flag}'");
                learner.run(
                    "",
                    &format!("stagecheck --stage {scope} --extras {flag} {compiler}"),
                    0,
                );
            }
        }
        Ok(())
    };
    parallel::map(&stages, 2, check).unwrap();
}
