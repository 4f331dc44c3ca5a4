//! `--phase` and `--dump`.

use super::fixture::{Project, SOUND};

#[test]
fn a_lexer_alone_passes_its_phase_and_fails_the_next() {
    let project = Project::new(r#""$STAGECC" --lex "$2""#);
    project.write("suite/01/invalid/at_sign.c", "//~ rejected: lex\nint main(void) { return 7@; }");
    project.write("suite/01/valid/one.c", "//~ exit: 1\nint main(void) { return 1; }");
    project.check("--phase lex").assert_all_pass("main");
    let ran = project.check("--phase parse");
    ran.assert_verdict("no_semicolon", "accepted-invalid", "status 0 for --parse");
    ran.assert_verdict("at_sign", "pass", "");
}

#[test]
fn a_phase_must_not_refuse_what_a_later_one_should() {
    let ran = Project::new(r#""$STAGECC" --parse "$2""#).check("--phase lex");
    ran.assert_verdict("no_semicolon", "rejected-valid", "a later phase");
}

#[test]
fn an_untaught_token_may_be_refused_by_any_phase() {
    let project = Project::new(SOUND);
    project.write(
        "suite/01/invalid/plus.c",
        "//~ rejected: parse\n//~ twin: seven\nint main(void) { return 7 +; }",
    );
    let has_plus =
        |arguments| project.check(arguments).column("id").contains(&"01/invalid/plus".to_owned());
    assert!(!has_plus("--phase lex --stage 2"));
    assert!(has_plus("--phase lex --stage 3"));
    assert!(has_plus("--phase parse --stage 2"));
}

#[test]
fn a_dump_is_compared_with_the_reference_compilers() {
    for form in ["tokens", "ast", "simplified"] {
        let with_other_line_ends = Project::new(r#""$STAGECC" "$@" | sed 's/$/ \r/'"#);
        with_other_line_ends.check(&format!("--dump {form}")).assert_all_pass("main");
    }
    let ran = Project::new(r#""$STAGECC" --emit ast "$3""#).check("--dump simplified");
    ran.assert_verdict("seven", "pass", "");
    ran.assert_verdict("groups_left", "wrong-output", "- expected + got");
}
