//! Error reports, and files as editors really save them.

use crate::*;

#[test]
fn an_error_has_its_place_its_line_and_a_caret() {
    assert_eq!(
        refusal("int main(void) {\n\t/* é */ return 1 +;\n}\n"),
        "p.c:2:20: error: expected an expression, saw `;`\n /* é */ return 1 +;\n                   ^\n"
    );
}

#[test]
fn what_is_not_a_program_gets_a_message_that_names_the_cause() {
    assert_mentions(&refusal(""), "saw the end of the file");
    assert_mentions(&refusal("int /* open"), "p.c:1:5: error: this comment has no closing");
    assert_mentions(&refusal(b"\xff\xfei\0n\0t\0"), "not UTF-8 text");
    assert_mentions(&refusal(b"i\0n\0t\0"), "not UTF-8 text");
    assert_mentions(&refusal("int a = 1 \u{2013} 1;"), "unexpected character '\u{2013}'");
    assert_mentions(&refusal("int a = 089;"), "`089` is not a valid constant");
}

#[test]
fn however_a_file_was_saved_it_gives_the_same_assembly() {
    let expected = emitted("asm", ANSWER);
    let spellings: [&[u8]; 7] = [
        b"int main(void) { // one\r\nreturn 42;\r\n}\r\n",
        b"int main(void) { // one\rreturn 42;\r}",
        b"\xef\xbb\xbfint main(void) { return 42; }",
        b"int\tmain(void)\x0c{\x0breturn 42; }",
        b"int main(void) { ret\\\nurn 4\\\r\n2; // \\\n return 1;\n}",
        b"/* caf\xe9 */ int main(void) { return 42; }",
        b"\xef\xbb\xbf#define ANSWER 42 /* \xe9 */\r\nint main(void) { return ANSWER; }",
    ];
    for spelling in spellings {
        assert_eq!(emitted("asm", spelling), expected, "{}", spelling.escape_ascii());
    }
}

#[cfg(feature = "structs")]
#[test]
fn a_trigraph_is_replaced_whether_or_not_the_file_has_a_directive() {
    let expected = emitted("ast", r#"char *s = "~?#?\?-"; int a[1];"#);
    for start in ["", "#define UNUSED\n"] {
        let source = format!(r#"{start}char *s = "??-???=???/?-"; int a??(1??);"#);
        assert_eq!(emitted("ast", source), expected);
    }
}

#[test]
fn positions_count_the_lines_that_were_spliced() {
    assert_mentions(&refusal("int ma\\\nin(void) {\\\n\\\n return x; }"), "p.c:4:9: error: `x`");
}

#[test]
fn positions_name_the_file_as_it_was_before_preprocessing() {
    let report = refusal("#if 0\n@\n#endif\nint main(void) {\n    return  1   /* c */ +   x;\n}\n");
    assert_mentions(
        &report,
        "p.c:5:29: error: `x` is not declared\n    return  1   /* c */ +   x;\n",
    );

    let folder =
        Folder::with(&[("p.c", "#include \"h.h\"\n"), ("h.h", "\nint f(void) { return y; }\n")]);
    assert_mentions(&folder.stagecc("-S p.c").failure(), "h.h:2:22: error: `y`");
    assert_mentions(&refusal("#define BAD 1 +\n\nint a = BAD;\n"), "p.c:3:");
    assert_mentions(&refusal("#include \"absent.h\"\n"), "absent.h");
}

#[test]
fn valid_c_that_is_outside_the_course_is_called_that() {
    let programs = [
        "typedef int number;",
        "enum colour { red };",
        "const int a = 1;",
        "int a, b;",
        "int f(int);",
        "int f(int a, ...);",
        "int main(void) { return +1; }",
        "int main(void) { return 1, 2; }",
        "int f(void); int main(void) { return !f; }",
        "int a = 1ll;",
        "int a = 1.5f;",
        "int a = 0x1p3;",
        "int main(void) <% return 0; %>",
    ];
    #[cfg(feature = "structs")]
    let programs = programs.into_iter().chain([
        "long long a;",
        "unsigned short a;",
        "long double a;",
        "int a[] = {1};",
        "int a[2] = {[1] = 1};",
        "int a[2][2] = {1, 2, 3, 4};",
        "int (*f)(void);",
        "int f(int g(void));",
        "int f(int *);",
        "int f(int n) { int a[n]; return 0; }",
        "int a = L'a';",
        "int a = 'ab';",
        "struct { int a; } s;",
        "struct s { int a; } s;",
        "struct s { int a : 1; };",
        "struct s { struct t { int a; } t; };",
        "struct s { int a; }; struct s s = {.a = 1};",
        "struct s { int a; }; int main(void) { return (struct s){1}.a; }",
    ]);
    for program in programs {
        assert_mentions(&refusal(program), "the course does not cover");
    }
}

#[cfg(not(feature = "longs"))]
#[test]
fn syntax_of_a_later_stage_names_that_stage() {
    for (program, stage) in [
        ("long a;", "11, longs"),
        ("int a = 2147483648;", "11, longs"),
        ("int a = (int) 1;", "11, longs"),
        ("int a = 1u;", "12, unsigned"),
        ("int a = 1e-3;", "13, doubles"),
        ("int *a;", "14, pointers"),
        ("int a[1];", "15, arrays"),
        ("int a = 'a';", "16, strings"),
        ("void f(void);", "17, void"),
        ("struct s;", "18, structs"),
    ] {
        assert_mentions(&refusal(program), &format!("arrives in stage {stage}"));
    }
}

#[cfg(feature = "structs")]
#[test]
fn type_errors_spell_types_as_c_does() {
    let report = refusal("int main(void) { unsigned char *a[2][3]; struct s *p = a; }");
    assert_mentions(&report, "`unsigned char *(*)[3]` cannot be used where `struct s *` is needed");
    let report = refusal("long f(int a[2]); long f(int a);");
    assert_mentions(&report, "`long (int)` here, but was declared as `long (int *)`");
}

#[cfg(feature = "strings")]
#[test]
fn a_string_that_is_not_utf_8_is_refused_and_not_mangled() {
    assert_mentions(&refusal(b"char *s = \"caf\xe9\";"), "not UTF-8");
}

#[test]
fn no_part_of_a_program_makes_the_compiler_panic() {
    let program = "static int n = 1 ; int f ( int a , int b ) { for ( int i = 0 ; i < a ; i ++ ) \
        switch ( i ) { case 1 : n += f ( a , - b ) ; default : goto out ; } out : return a ? b : n ; }";
    let words: Vec<_> = program.split_whitespace().collect();
    let folder = Folder::with(&[]);
    for at in 0..words.len() {
        for damaged in [words[..at].join(" "), [&words[..at], &words[at + 1..]].concat().join(" ")]
        {
            folder.write("p.c", &damaged);
            assert!(matches!(folder.stagecc("-S p.c").status, Some(0 | 1)), "{damaged}");
        }
    }
}
