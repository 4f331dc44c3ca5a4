//! Which tests a run takes.

use super::fixture::{Project, Ran, SOUND};

fn names(ran: &Ran) -> String {
    let ids = ran.column("id");
    ids.iter().filter_map(|id| id.rsplit('/').next()).collect::<Vec<_>>().join(" ")
}

fn needing(stage: u8, name: &str, need: &str) -> Project {
    let project = Project::new(SOUND);
    project.write(
        &format!("suite/{stage:02}/valid/{name}.c"),
        format!("//~ exit: 1\n//~ needs: {need}\nint main(void) {{ return 1; }}"),
    );
    project
}

#[test]
fn a_stage_includes_the_earlier_ones_unless_it_is_to_stand_alone() {
    let project = Project::new(SOUND);
    assert_eq!(names(&project.check("--stage 2")), "seven no_semicolon");
    assert_eq!(
        names(&project.check("--stage binary-ops --only")),
        "groups_left negative_quotient no_operand"
    );
    assert_eq!(names(&project.check("--filter /INVALID/")), "no_semicolon no_operand");
}

#[test]
fn a_whole_id_selects_that_test_alone() {
    let project = needing(1, "seven_again", "comments");
    project
        .write("suite/01-constants/valid/seventy.c", "//~ exit: 70\nint main(void) { return 70; }");
    assert_eq!(names(&project.check("--filter 01-constants/valid/seven")), "seven");
    assert_eq!(project.check("--filter seven").column("id").len(), 3);
}

#[test]
fn extras_are_tested_only_on_request() {
    let project = needing(5, "shift_assign", "bitwise, compound-assignment");
    for (flag, tested) in [
        ("", false),
        ("--extras=bitwise", false),
        ("--extras=bitwise,compound-assignment", true),
        ("--extras", true),
    ] {
        assert_eq!(names(&project.check(flag)).contains("shift_assign"), tested, "{flag}");
    }
}

#[test]
fn a_track_postpones_or_drops_what_it_has_not_taught() {
    let project = needing(3, "remainder", "remainder");
    assert!(names(&project.check("--stage 3 --track book")).contains("remainder"));
    assert!(!names(&project.check("--stage 7 --track blog")).contains("remainder"));
    assert_eq!(names(&project.check("--stage 8 --only --track blog")), "remainder");
    assert!(
        !names(&needing(1, "comment", "comments").check("--stage 10 --track blog"))
            .contains("comment")
    );
}

#[test]
fn a_test_for_64_bit_longs_is_skipped_on_i386() {
    let project = needing(1, "wide", "long64");
    project.script("mycc", r#""$STAGECC" -m32 -S "$1""#);
    let ran = project.check("-m32");
    ran.assert_verdict("wide", "skipped", "64 bits");
    assert_eq!(
        (ran.status, &ran.json()["passed"], &ran.json()["skipped"]),
        (0, &5.into(), &1.into())
    );
}

#[test]
fn fail_fast_stops_at_the_same_failure_whatever_the_timing() {
    let ran = Project::editing_assembly("s/subl/addl/").check("--fail-fast --jobs 4 -m64");
    assert_eq!(ran.column("verdict"), ["pass", "pass", "wrong-result", "skipped", "skipped"]);
}

#[test]
fn with_no_compiler_named_the_reference_is_tested_on_the_corpus() {
    let ran = Project::empty().run("--stage 3 --format json");
    ran.assert_all_pass("assembly");
    assert_eq!(ran.json()["compiler"], "stagecc, the reference compiler, built at stage 3");
    assert!(ran.column("id").len() > 100);
}
