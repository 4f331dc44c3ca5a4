//! Huge settings and tests either work or are refused in a few lines that say where and why.

use super::fixture::{Project, Ran, SOUND};

const MILLION: usize = 1_000_000;
const TEST: &str = "suite/01-constants/valid/seven.c";
const PROGRAM: &str = "//~ exit: 7\nint main(void) { return 7; }\n";

#[track_caller]
fn assert_refused_briefly(ran: &Ran, message: &str) {
    assert!(ran.stderr.len() < 2000, "the message has {} bytes", ran.stderr.len());
    ran.assert_refused(message);
}

#[test]
fn a_huge_configuration_is_refused() {
    let project = Project::new(SOUND);
    for (text, message) in [
        (format!("stage = {}", "[".repeat(MILLION)), "line 1, column"),
        (format!("\n{} = 1", "k".repeat(MILLION)), "line 2, column 1: unknown field `kkk"),
        (format!("stage = '{}'", "9".repeat(MILLION)), "line 1, column 9: there is no stage"),
        (format!("compiler = '{}'", "x".repeat(MILLION)), "cannot find the compiler"),
        ("stage = 1\n".repeat(MILLION), "stagecheck.toml is larger than the limit of 1 MiB"),
    ] {
        project.write("stagecheck.toml", text);
        assert_refused_briefly(&project.run("--suite suite"), message);
    }
}

#[test]
fn huge_annotations_are_refused() {
    let project = Project::new(SOUND);
    for (text, message) in [
        ("//~why:\n".repeat(MILLION), "line 10001: a test may have at most 10000 `//~` lines"),
        (format!("//~ {}: 1\n", "k".repeat(MILLION)), "line 1: there is no key `kkk"),
        (format!("//~ twin: {}\n", "t".repeat(MILLION)), "has no `rejected` or `twin`"),
        (format!("//~ output: {}\n", "[".repeat(MILLION)), "line 1: `output` takes a string"),
        (" ".repeat(9 * MILLION), "seven.c is larger than the limit of 8 MiB"),
    ] {
        project.write(TEST, text + PROGRAM);
        assert_refused_briefly(&project.check(""), message);
    }
}

#[test]
fn a_test_at_the_limit_runs_and_its_report_stays_short() {
    let project = Project::new(r#"sed -i s/7/8/ "$1"; "$STAGECC" "$1""#);
    project.write(TEST, "//~ why: and so on\n".repeat(9_999) + PROGRAM);
    let ran = project.check("--stage 1");
    ran.assert_verdict("seven", "wrong-result", "rule: and so on and so on");
    assert!(ran.field("seven", "details").len() < 2000);
}

#[test]
fn headers_that_multiply_are_refused() {
    let project = Project::new(SOUND);
    for level in 0..6 {
        project.write(&format!("{level}.h"), format!("#include \"{}.h\"\n", level + 1).repeat(10));
    }
    project.write("prog.c", format!("#include \"0.h\"\n{PROGRAM}"));
    assert_refused_briefly(&project.run("--compiler ./mycc prog.c"), "limit of 1000 includes");
}

#[test]
fn a_file_that_never_ends_is_not_read() {
    let ran = Project::new(SOUND).run("--compiler ./mycc /dev/zero");
    assert_refused_briefly(&ran, "/dev/zero is not a file");
}
