//! Bounds tell a compiler that optimises from one that does not.

use super::fixture::{Project, Ran, assert_contains};

/// Like gcc, but it optimises only for the flag `--fast` or `--optimize`.
const OPTIMISES_ON_REQUEST: &str = r#"level=0
for word; do case $word in --fast | --optimize) level=2 ;; *) source=$word ;; esac; done
exec gcc -S -O$level "$source""#;

const FOLDS: &str = "//~ exit: 42
//~ at-most 5 instructions in Folded: constants are not folded
int Folded(void) { int a = 6; int b = a + 1; int c = a * b; return c; }
int main(void) { return Folded(); }
";

fn project(compiler: &str) -> Project {
    let project = Project::new(compiler);
    project.write("suite/19-optimizer/valid/folds.c", FOLDS);
    project
}

fn check(project: &Project, flags: &str) -> Ran {
    project.check(&format!("--filter folds {flags}"))
}

#[test]
fn a_compiler_that_was_asked_to_optimise_fails_if_it_did_not() {
    let project = project(OPTIMISES_ON_REQUEST);
    let ran = check(&project, "--optimize=--slow");
    assert_eq!(ran.status, 1);
    for part in [
        "instructions, and may have at most 5",
        "likely cause: constants are not folded",
        "| imull",
        "--optimize=--slow",
    ] {
        ran.assert_verdict("folds", "not-optimized", part);
    }
    check(&project, "--optimize=none").assert_verdict("folds", "not-optimized", "--optimize=none");
    check(&project, "--optimize=-g,--fast").assert_verdict("folds", "pass", "");
}

#[test]
fn a_compiler_whose_flags_are_unknown_can_pass_but_not_fail() {
    check(&project(OPTIMISES_ON_REQUEST), "").assert_verdict(
        "folds",
        "skipped",
        "--optimize=FLAGS",
    );
    check(&project(r#"exec gcc -S -O2 "$1""#), "").assert_verdict("folds", "pass", "");
}

#[test]
fn the_book_track_brings_its_flag_once_the_stage_is_named() {
    let project = project(OPTIMISES_ON_REQUEST);
    check(&project, "--track book --stage 19").assert_verdict("folds", "pass", "");
    check(&project, "--track book").assert_verdict("folds", "skipped", "--optimize=FLAGS");
}

#[test]
fn the_configured_flags_are_passed_from_stage_19_on() {
    let project = project(&format!("echo \"$*\" >> \"$PROJECT/log\"\n{OPTIMISES_ON_REQUEST}"));
    for setting in [r#""--fast""#, r#"["-g", "--fast"]"#, r#"" -g  --fast""#] {
        let config = format!("compiler = \"./mycc\"\nsuite = \"suite\"\noptimize = {setting}\n");
        project.write("stagecheck.toml", config);
        project.write("log", "");
        assert_eq!(project.run("--stage 18 --filter seven").status, 0);
        assert!(!project.read("log").contains("--fast"));
        let ran = project.run("--stage 19 --filter folds --format json");
        ran.assert_verdict("folds", "pass", "");
    }
    project.write("stagecheck.toml", "compiler = \"./mycc\"\noptimize = true\n");
    project.run("").assert_refused("takes the flags");
}

#[test]
fn an_early_test_that_the_optimiser_breaks_is_repeated_with_it_on() {
    let project = project(r#"sed -i 's/return 7;/return 8;/' "$2" && exec gcc -S "$2""#);
    let ran = project.check("--stage 19 --optimize=-O --filter valid/seven");
    assert_contains(&ran.field("seven", "details"), "again: stagecheck --stage 19");
}

#[test]
fn a_wrong_answer_is_reported_before_any_bound() {
    let project = project(r#"sed -i 's/a + 1/a + 2/' "$1" && exec gcc -S "$1""#);
    check(&project, "--optimize=none").assert_verdict("folds", "wrong-result", "got 48");
}

#[test]
fn code_that_cannot_be_measured_is_skipped_with_the_reason() {
    let hides_assembly = project(r#"exec gcc -O2 "$1" -o prog"#);
    check(&hides_assembly, "--optimize=none").assert_verdict("folds", "skipped", "no assembly");
    let renames = project(r#"exec gcc -S -O2 -DFolded=other "$1""#);
    check(&renames, "--optimize=none").assert_verdict("folds", "skipped", "no label `Folded`");
}
