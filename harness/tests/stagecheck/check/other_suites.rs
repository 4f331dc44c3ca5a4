//! Folders laid out as the public suites are, and single C files.

use harness_core::suite::{Need, Suite};

use super::fixture::{Project, SOUND};

const REFUSES_MINUS: &str = r#"grep -q -e - "$1" && exit 1; exec "$STAGECC" "$@""#;

fn blog_layout(compiler: &str) -> Project {
    let project = Project::empty();
    project.script("mycc", compiler);
    project.write("suite/stage_1/valid/big.c", "int main() { return 300; }");
    project.write("suite/stage_1/invalid/nested/open.c", "int main( { return 0; }");
    project.write("suite/stage_2/valid/minus.c", "int main() { return -4; }");
    project.write("suite/stage_2/invalid/after.c", "int main() { return 4-; }");
    project
}

#[test]
fn the_blog_layout_takes_its_answers_from_gcc() {
    let project = blog_layout(SOUND);
    project.check("").assert_all_pass("executable");
    // gcc's answers are now kept, and nothing of the compiler's is.
    project.script("mycc", r#"sed -i s/300/301/ "$1"; "$STAGECC" "$1""#);
    project.check("").assert_verdict("big", "wrong-result", "expected main to return 300, got 301");
    project.write("suite/stage_1/valid/big.c", "int main() { return 301; }");
    project.check("").assert_all_pass("executable");
}

#[test]
fn without_twins_a_stages_rejections_need_one_valid_program() {
    let ran = blog_layout(REFUSES_MINUS).check("");
    assert_eq!(ran.column("verdict"), ["pass", "pass", "rejected-valid", "unproven"]);
}

#[test]
fn the_book_layout_brings_answers_extras_headers_and_libraries() {
    let project = Project::empty();
    project.script("mycc", SOUND);
    for (path, text) in [
        ("chapter_3/valid/extra_credit/and.c", "int main(void) { return 6 & 3; }"),
        ("chapter_3/valid/minus.c", "int main(void) { return -1; }"),
        ("chapter_3/invalid_parse/open.c", "int main(void) { return (1; }"),
        ("chapter_9/valid/shared.h", "int next(int n);"),
        ("chapter_9/valid/libraries/next.c", "int next(int n) { return n + 1; }"),
        (
            "chapter_9/valid/libraries/next_client.c",
            "#include \"../shared.h\"\nint main(void) { return next(8); }",
        ),
    ] {
        project.write(&format!("suite/tests/{path}"), text);
    }
    project.write(
        "suite/expected_results.json",
        r#"{"chapter_3/valid/extra_credit/and.c": {"return_code": 2}, "chapter_3/valid/minus.c": {"return_code": 255},
            "chapter_9/valid/libraries/next.c": {"return_code": 9}}"#,
    );
    project.write(
        "suite/test_properties.json",
        r#"{"extra_credit_tests": {"chapter_3/valid/extra_credit/and.c": ["bitwise"]}}"#,
    );
    assert_eq!(project.check("").column("verdict"), ["pass"; 4]);
    assert_eq!(
        project
            .run("--compiler ./mycc --suite suite/tests --extras --format json")
            .column("verdict"),
        ["pass"; 5]
    );
}

#[test]
fn the_books_tests_with_a_char_or_with_assembly_say_that_they_assume_x86() {
    let project = Project::empty();
    project.write("tests/chapter_16/valid/a.c", "int main(void) { char c = -1; return c < 0; }");
    project.write("tests/chapter_16/valid/lib_linux.s", "");
    project.write("expected_results.json", r#"{"chapter_16/valid/a.c": {"return_code": 1}}"#);
    project.write(
        "test_properties.json",
        r#"{"assembly_libs": {"chapter_16/valid/a.c": ["chapter_16/valid/lib"]}}"#,
    );
    let needs = &Suite::load(&project.path("")).unwrap().tests[0].needs;
    assert!(needs.contains(&Need::SignedChar) && needs.contains(&Need::X86), "{needs:?}");
}

#[test]
fn a_named_file_is_compared_with_what_gcc_makes_of_it() {
    let project = Project::new(r#"sed -i 's/ - / + /; s/oops/1/' "$1"; "$STAGECC" "$1""#);
    project.write("right.c", "int putchar(int c);\nint main(void) { return putchar(72); }");
    project.write("wrong.c", "int main(void) { return 5 - 1; }");
    project.write("refused.c", "int main(void) { return; }");
    project.write("accepted.c", "int main(void) { return oops; }");
    project.write("no_main.c", "int one(void) { return 1; }");
    let ran = project
        .run("--compiler ./mycc --format json right.c wrong.c refused.c accepted.c no_main.c");
    assert_eq!(
        ran.column("verdict"),
        ["pass", "wrong-result", "pass", "accepted-invalid", "skipped"]
    );
    assert_eq!(ran.column("kind")[2], "invalid");
    ran.assert_verdict("wrong.c", "wrong-result", "--compiler ./mycc wrong.c --keep");
}
