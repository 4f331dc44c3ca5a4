//! A bug that an early test catches is still caught when an optimiser would fold that test away.

use super::fixture::{Project, Ran, assert_contains};

/// It widens an `unsigned char` with a sign. With `--fast`, the test's constants hide that.
const SIGN_EXTENDS: &str = r#"level=0
for word; do case $word in --fast) level=2 ;; *) source=$word ;; esac; done
gcc -S -O$level "$source" && sed -i 's/movzbl/movsbl/' prog.s"#;

const WIDENS: &str = "//~ exit: 200
int main(void) {
    unsigned char small = 200;
    return small;
}
";

fn project(compiler: &str) -> Project {
    let project = Project::new(compiler);
    project.write("suite/16-strings/valid/widens.c", WIDENS);
    project
}

/// Runs the failure's `again:` line.
fn again(project: &Project, ran: &Ran) -> Ran {
    let details = ran.field("widens", "details");
    let (_, command) = details.split_once("again: stagecheck").unwrap();
    project.run(&format!("{} --format json", command.trim()))
}

#[test]
fn an_early_test_is_also_compiled_without_the_flags() {
    let project = project(SIGN_EXTENDS);
    let ran = project.check("--stage 20 --optimize=--fast --filter widens");
    for ran in [again(&project, &ran), ran] {
        assert_eq!(ran.column("id"), ["16-strings/valid/widens"]);
        ran.assert_verdict("widens", "wrong-result", "compiled without --fast: expected");
    }
}

#[test]
fn an_optimiser_that_is_always_on_gets_the_constants_in_variables() {
    let project = project(&format!("set -- --fast \"$@\"\n{SIGN_EXTENDS}"));
    for flags in ["--optimize=none", "--optimize=--faster", ""] {
        let ran = project.check(&format!("--stage 20 --filter widens {flags}"));
        ran.assert_verdict("widens", "wrong-result", "unsigned char small = hidden_1;");
        let kept = again(&project, &ran).field("widens", "files");
        assert_contains(&project.read(&format!("{kept}/work/prog.c")), "int hidden_1 = 200;");
        std::fs::remove_dir_all(std::path::Path::new(&kept).parent().unwrap()).unwrap();
    }
}

#[test]
fn a_compiler_without_globals_keeps_the_stages_before_them() {
    let project = Project::new(r#"grep -q '^int [a-z_0-9]* =' "$1" && exit 1; exec gcc -S "$1""#);
    project.check("--stage 20").assert_all_pass("");
}

#[test]
fn an_invalid_program_must_be_refused_without_the_flags_too() {
    let project = Project::new(
        r#"[ "$1" = --fast ] && exec gcc -S "$2"
sed -i 's/7 }/7; }/' "$1" && exec gcc -S "$1""#,
    );
    let ran = project.check("--stage 19 --optimize=--fast --filter no_semicolon");
    ran.assert_verdict("no_semicolon", "accepted-invalid", "compiled without --fast");
}

#[test]
fn a_test_is_compiled_once_before_stage_19() {
    let project = project(r#"grep -q small "$1" && echo >> "$PROJECT/log"; exec gcc -S "$1""#);
    project.check("--stage 18 --filter widens").assert_all_pass("");
    assert_eq!(project.read("log"), "\n");
}
