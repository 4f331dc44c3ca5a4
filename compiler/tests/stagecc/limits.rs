//! Programs that are larger or deeper than people write.

use crate::*;

/// `before` and `after`, each `count` times around `middle`, as the body of `main`.
fn nest([start, before, middle, after, end]: [&str; 5], count: usize) -> String {
    let (before, after) = (before.repeat(count), after.repeat(count));
    format!(
        "int f(int a) {{ return a; }} int main(void) {{ int a = 1; {start}{before}{middle}{after}{end} }}"
    )
}

const PARENTHESES: [&str; 5] = ["return ", "(", "a", ")", ";"];
const SUM: [&str; 5] = ["return ", "a + ", "0", "", ";"];
const ELSE_IFS: [&str; 5] = ["", "if (a == 0) return 0; else ", "return 7;", "", ""];

/// Every way to make a tree deep.
const SHAPES: &[[&str; 5]] = &[
    PARENTHESES,
    SUM,
    ELSE_IFS,
    ["return ", "- ", "a", "", ";"],
    ["return ", "a && ", "a", "", ";"],
    ["", "a = ", "a", "", ";"],
    ["return ", "f(", "a", ")", ";"],
    ["", "{", "", "}", ""],
    ["", "for (;;) ", ";", "", ""],
    ["", "switch (a) case 1: ", ";", "", ""],
    #[cfg(feature = "structs")]
    ["return ", "*&", "a", "", ";"],
    #[cfg(feature = "structs")]
    ["int ", "(", "p", ")", ";"],
    #[cfg(feature = "structs")]
    ["int b = ", "{", "1", "}", ";"],
];

#[test]
fn the_stated_sizes_compile_and_give_the_right_answer() {
    let locals: String =
        (1..=50_000).map(|number| format!("int v{number} = v{} + 1;\n", number - 1)).collect();
    let locals = format!("int main(void) {{ int v0 = 0; {locals} return v50000 - v49991; }}");
    for (source, expected) in [
        (nest(PARENTHESES, 1_000), 1),
        (nest(SUM, 5_000), 5_000 % 256),
        (nest(ELSE_IFS, 2_000), 7),
        (locals, 9),
    ] {
        let folder = Folder::with(&[("p.c", &source)]);
        let builds = [
            "p.c",
            #[cfg(feature = "optimizer")]
            "-O p.c",
        ];
        for arguments in builds {
            folder.stagecc(arguments).success();
            assert_eq!(folder.exit_code_of("p"), expected);
        }
    }
}

#[test]
fn the_stack_is_ample_for_the_deepest_tree_that_is_accepted() {
    for &shape in SHAPES {
        // Some shapes take two levels a turn, so those are refused at the first size.
        let compiles =
            |count| Folder::with(&[("p.c", &nest(shape, count))]).stagecc("-S p.c").status;
        let status = match compiles(24_990) {
            Some(1) => compiles(12_490),
            status => status,
        };
        assert_eq!(status, Some(0), "{shape:?}");
    }
}

#[test]
fn past_the_limit_comes_a_short_error_with_a_position() {
    for &shape in SHAPES {
        let report = refusal(nest(shape, 30_000));
        assert!(report.starts_with("p.c:1:") && report.len() < 500, "{report}");
        assert_mentions(&report, "the limit is 25000");
    }
}

#[test]
fn chains_inside_parentheses_cannot_add_up_to_a_deeper_tree() {
    let chain = " + a".repeat(10_000) + ")";
    assert_mentions(&refusal(nest(["return ", "(", "a", &chain, ";"], 10)), "the limit is");
}

#[cfg(feature = "longs")]
#[test]
fn a_function_with_too_many_variables_is_refused() {
    let report = refusal(nest(["", "{ int b; }", "", "", ""], 200_000));
    assert_mentions(&report, "the limit is 200000");
}

#[cfg(feature = "structs")]
#[test]
fn a_type_can_have_a_thousand_levels_and_no_more() {
    for shape in [["int ", "*", "p", "", ";"], ["int p", "", "", "[1L]", ";"]] {
        emitted("asm", nest(shape, 1_000));
        assert_mentions(&refusal(nest(shape, 1_001)), "the limit is 1000 levels");
    }
}

#[cfg(feature = "optimizer")]
#[test]
fn a_function_that_the_analyses_give_up_on_still_gives_the_right_answer() {
    let each = |line: fn(usize) -> String| (0..100).map(line).collect::<String>();
    let (variables, links) = (
        each(|number| format!("int v{number} = 0; static int s{number};")),
        each(|number| format!("v{number} = v{0}; s{number} = s{0};", number + 1)),
    );
    // A value takes a turn of the loop, and a sweep of an analysis, to pass each link.
    let chain = format!(
        "int main(void) {{ {variables} int v100 = 0; static int s100;
            for (int i = 0; i < 107; i++) {{ {links} v100 = i; s100 = 2 * i; }} return v0 + s0; }}"
    );
    let loops =
        nest(["static int n; ", "do { n += a; ", "", "} while (n < 150);", "return n;"], 100);
    for (source, expected) in [(chain, 18), (loops, 150)] {
        let folder = Folder::with(&[("p.c", &source)]);
        folder.stagecc("-O p.c").success();
        assert_eq!(folder.exit_code_of("p"), expected);
    }
}

#[cfg(feature = "structs")]
#[test]
fn an_object_that_no_instruction_could_reach_is_refused() {
    assert_mentions(&refusal("char a[2147483648];"), "too large");
    assert_mentions(&refusal("long (*a)[4294967296][4294967296];"), "too large");
    assert_mentions(&refusal("struct s { char a[2147483647]; long b; };"), "too large");
    assert_mentions(
        &refusal("int main(void) { char a[1000000000]; char b[1000000000]; }"),
        "1 GiB",
    );
}
