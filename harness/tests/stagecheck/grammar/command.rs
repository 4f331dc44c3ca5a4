//! What `stagecheck grammar` prints.

use assert_cmd::cargo::cargo_bin_cmd;

/// Runs with `file` saved as `input` in an empty folder, and gives the status and all the output.
fn run(arguments: &str, file: impl AsRef<[u8]>) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), file).unwrap();
    let output = cargo_bin_cmd!("stagecheck")
        .current_dir(&folder)
        .arg("grammar")
        .args(shell_words::split(arguments).unwrap())
        .output()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

#[test]
fn only_what_a_stage_adds_is_marked() {
    let (status, text) = run("--stage 7", "");
    let marked = text.lines().filter_map(|line| line.strip_prefix("+ "));
    let marked = marked.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    assert_eq!(status, 0);
    assert_eq!(
        marked.collect::<Vec<_>>(),
        [
            r#"<function> ::= "int" <identifier> "(" <parameters> ")" <block>"#,
            r#"<block> ::= "{" <block-items> "}""#,
            "| <block>",
        ]
    );
    assert!(text.contains("<additive>"));
    assert!(!run("--stage 7 --new", "").1.contains("<additive>"));
}

#[test]
fn extras_appear_only_when_asked_for() {
    assert!(!run("--stage 8", "").1.contains("goto"));
    assert!(run("--stage 8 --extras", "").1.contains("goto"));
    let (_, text) = run("--stage 8 --extras=switch,bitwise", "");
    assert!(text.contains("case") && text.contains("<<") && !text.contains("goto"));
}

#[test]
fn a_program_gets_its_full_tree() {
    let source = b"\xef\xbb\xbfint main() { /* caf\xe9 */\r\n ret\\\r\nurn 2; }";
    let expected = "\
<program>
└─ <function>
   ├─ int
   ├─ <identifier> main
   ├─ (
   ├─ <parameters>
   │  └─ ε
   ├─ )
   ├─ {
   ├─ <statement>
   │  ├─ return
   │  ├─ <expression>
   │  │  └─ <constant> 2
   │  └─ ;
   └─ }
";
    assert_eq!(run("--stage 1 input", source), (0, expected.to_owned()));
}

#[test]
fn the_two_derivations_replace_opposite_ends() {
    let derive = |order| {
        let arguments = format!("--bnf input --sentence 1+x --derivation {order}");
        run(&arguments, "S -> A + B\nA -> num\nB -> id").1
    };
    assert_eq!(derive("leftmost"), "  S\n⇒ A + B\n⇒ 1 + B\n⇒ 1 + x\n");
    assert_eq!(derive("rightmost"), "  S\n⇒ A + B\n⇒ A + x\n⇒ 1 + x\n");
}

#[test]
fn an_ambiguous_sentence_gets_two_trees() {
    let expected = "\
The sentence is ambiguous. Here are two readings:

S         S
└─ a      └─ T
             └─ a
";
    let shown = run("--bnf input --sentence a", "S -> a | T\nT -> a");
    assert_eq!(shown, (0, expected.to_owned()));
}

#[test]
fn a_stage_gives_else_to_the_nearest_if() {
    let arguments = "--stage 6 --start statement --derivation leftmost input";
    let (_, text) = run(arguments, "if (1) if (2) ; else ;");
    let first_step = text.lines().nth(1).unwrap();
    assert_eq!(first_step, "⇒ if ( <expression> ) <statement>");
}

#[test]
fn a_refusal_says_where_and_which_stage_would_accept() {
    let expected = "\
input:2:14: expected `;`, saw `<<`
        return 1 << 2;
                 ^
The grammar accepts it with --stage 3 --extras=bitwise.
";
    let source = "int main(void) {\n    return 1 << 2;\n}\n";
    assert_eq!(run("--stage 2 input", source), (1, expected.to_owned()));
}

#[test]
fn bad_input_is_named_and_is_status_2() {
    for (arguments, file, cause) in [
        ("--stage 1 missing.c", "", "cannot read missing.c"),
        ("--stage 1 input", "\0", "input is not UTF-8 text"),
        ("--stage 1 input --start term", "", "no rule for `term`"),
        ("", "", "say which grammar"),
        ("--stage 21", "", "there is no stage `21`"),
        ("--bnf input", "<a> ::= <b>", "input: line 1: `<b>` has no"),
    ] {
        let (status, text) = run(arguments, file);
        assert!(status == 2 && text.contains(cause), "{arguments}: {text}");
    }
}

#[test]
fn input_past_a_limit_gets_a_short_error_that_names_the_file() {
    let numbered = |text: &str| -> String {
        (0..2001).map(|number| text.replace('N', &number.to_string())).collect()
    };
    for (arguments, file, cause) in [
        ("--stage 1", " ".repeat((1 << 20) + 1), "limit of 1 MiB"),
        ("--stage 3", "(".repeat(1_000_000), "more tokens than the limit of 20000"),
        ("--stage 3", format!("int main() {{ return {}1; }}", "1+".repeat(3000)), "limit of 10 MB"),
        ("--bnf", "S -> a\n".repeat(100_000), "limit of 100 kB"),
        ("--bnf", numbered("rN -> a\n"), "more rules than the limit"),
        ("--bnf", format!("S -> {}", numbered("tN | ")), "more alternatives than the limit"),
        ("--bnf", format!("S -> {}'a'", "[".repeat(10_000)), "line 1: brackets nest deeper"),
        ("--bnf", format!("{} -> a", "S".repeat(70_000)), "limit of 200 bytes"),
        ("--bnf", format!("S -> a\nS -> {}", "aS".repeat(10_000)), "line 2: `aSaS"),
        ("--bnf", format!("S -> {}", "/* '' ".repeat(5_000)), "line 1, column 6: this comment"),
        ("--bnf", format!("S -> a\n{}", "x = ".repeat(5_000)), "is not a rule"),
    ] {
        let (status, text) = run(&format!("{arguments} input"), file);
        assert!(text.len() < 1000 && text.starts_with("error: input"), "{text:.2000}");
        assert!(status == 2 && text.contains(cause), "{cause}: {text}");
    }
}

#[test]
fn what_is_not_c_is_refused_at_its_first_stray_character() {
    let (status, text) = run("--stage 20 input", "\"\\".repeat(10_000) + &"@".repeat(100_000));
    assert!(status == 1 && text.starts_with("input:1:1: expected") && text.len() < 1000, "{text}");
}
