//! Programs that `gcc -std=c17 -pedantic-errors` refuses, beside valid ones that are much like
//! them. clang accepts most of both kinds, so the corpus cannot hold them.

use crate::*;

#[track_caller]
fn assert_refused(reason: &str, programs: &[&str]) {
    programs.iter().for_each(|program| assert_mentions(&refusal(program), reason));
}

#[track_caller]
fn assert_accepted(programs: &[&str]) {
    programs.iter().for_each(|program| _ = emitted("asm", program));
}

#[test]
fn a_string_in_parentheses_cannot_fill_an_array() {
    assert_refused(
        "in parentheses",
        &[
            r#"char a[2] = ("a");"#,
            r#"void f(void) { char a[3] = (("a" "b")); }"#,
            r#"char a[2] = {("a")};"#,
            r#"char a[1][2] = {("a")};"#,
            r#"struct s { char a[2]; }; struct s v = {("a")};"#,
        ],
    );
    assert_accepted(&[r#"char *p = ("a"); char *list[1] = {("a")}; char a[2] = {"a"};"#]);
}

#[test]
fn a_void_variable_has_no_address() {
    assert_refused(
        "no address",
        &["extern void v; void f(void) { &v; }", "extern void v; void *p = &(v);"],
    );
    assert_accepted(&["extern void v; void *f(void *p) { return &*p; }"]);
}

#[test]
fn a_for_loop_cannot_declare_a_tag() {
    assert_refused(
        "not the tag `s`",
        &[
            "void f(void) { for (struct s *p = 0;;); }",
            "void f(void) { for (void *p = (union s *) 0;;); }",
        ],
    );
    assert_accepted(&[
        "struct s; void f(void) { for (struct s *p = 0;;); }",
        "void f(void) { for ((struct s *) 0;;); for (int i = 0; (union s *) 0;); }",
    ]);
}

#[test]
fn a_tag_ends_with_the_statement_or_the_body_that_first_names_it() {
    assert_accepted(&[
        "void f(void) { if ((struct s *) 0); union s *p; }",
        "void f(void) { switch (sizeof (struct s *)); union s *p; }",
        "void f(void) { if (1) (struct s *) 0; else (union s *) 0; }",
        "void f(void) { do (struct s *) 0; while ((union s *) 0); }",
    ]);
    assert_refused(
        "is the tag of a `struct`",
        &[
            "void f(void) { if ((struct s *) 0) (union s *) 0; }",
            "void f(void) { label: (struct s *) 0; union s *p; }",
            "void f(void) { switch (1) { case 1: (struct s *) 0; union s *p; } }",
        ],
    );
}

#[test]
fn a_constant_cannot_overflow_or_shift_out_of_range() {
    for value in [
        "1 << 32",
        "1 << -1",
        "1 << 4294967296",
        "1 >> 4294967296 + 1",
        "1 << 31",
        "-1 << 1",
        "2147483647 + 1",
        "9223372036854775807 * 2",
    ] {
        let label = format!("void f(void) {{ switch (1) {{ case {value}:; }} }}");
        assert_refused("must not overflow", &[&label, &format!("long a = {value};")]);
    }
    assert_refused("where `int *` is needed", &["int *p = 0 << 4294967296;"]);
    assert_accepted(&["int a = 1 << 30L; int b = 1 << (int) (4294967296 + 1);"]);
}

#[test]
fn a_static_function_that_is_called_must_be_defined() {
    assert_refused(
        "is never defined",
        &[
            "static int f(void); int g(void) { return 0 && f(); }",
            "static int f(void); int g(void) { extern int f(void); return f(); }",
        ],
    );
    assert_accepted(&["static int f(void); int g(void) { return 0; }"]);
}

#[test]
fn extern_cannot_reach_a_static_variable_past_a_local_one() {
    assert_refused(
        "both with and without `static`",
        &[
            "static int x; void f(int x) { { extern int x; } }",
            "static int x; void f(void) { static int x; { extern int x; } }",
        ],
    );
    assert_accepted(&["int x; static int y; void f(int x) { { extern int x; extern int y; } }"]);
}
