//! The ways in which people write a grammar down.

use harness_core::syntax::language::Language;
use harness_grammar::bnf;

/// The productions as `E: E "+" T / E: T`, without angle brackets.
fn read(text: &str) -> String {
    let grammar = bnf::read(text).unwrap_or_else(|error| panic!("{text}: {error:#}"));
    let productions = grammar.productions.iter().map(|production| {
        let symbols = production.symbols.iter().map(|symbol| plain(symbol));
        let symbols = symbols.collect::<Vec<_>>().join(" ");
        format!("{}: {symbols}", plain(&production.name))
    });
    productions.collect::<Vec<_>>().join(" / ")
}

fn plain(symbol: &str) -> &str {
    harness_core::syntax::rules::bare(symbol)
}

fn error(text: &str) -> String {
    let language = bnf::read(text).and_then(|grammar| Language::of_grammar(&grammar));
    format!("{:#}", language.err().expect(text))
}

#[test]
fn every_usual_notation_gives_the_same_grammar() {
    for text in [
        "E -> E + T | T\nT -> ( E ) | ε",
        "E → E+T | T\r\nT → (E) | λ\r\n",
        "E->E+T|T\nT->(E)|",
        "<E> ::= <E> \"+\" <T> | <T>\n<T> ::= \"(\" <E> \")\" | \"\"",
        "<E>::=<E>+<T>|<T>\n<T>::=(<E>)|<empty>",
        "E ::= E '+' T\n    | T\n\nT ::= '(' E ')'\n    | epsilon",
        "E ::= E “+” T |\nT\nT ::= ‘(’ E ‘)’ | ϵ",
        "E -> E \"+\" T | T\nT -> ( E ) | ε",
        "%%\nE\n  : E '+' T\n  | T\n  ;\nT : '(' E ')' | /* empty */ ;\n%%",
        "E : E '+' T | T ;\nT : '(' E ')' | %empty",
        "E = E \"+\" T | T .\nT = \"(\" E \")\" | .",
        "1. E --> E + T\n2. T --> ( E )\n3. E --> T\n4. T --> EPSILON",
        "E -> E\n     + T\n  -> T\nT -> ( E ) | ε | ε",
        "Sums, week 3\n# it's a comment\nE -> E + T # addition\n| T // or not\nT -> ( E ) | ε",
        "```\n\tE\t->\tE + T | T\n\tT\u{a0}-> ( E ) | ε\n```",
    ] {
        let expected = r#"E: E "+" T / E: T / T: "(" E ")" / T: "#;
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn single_letters_may_be_run_together() {
    assert_eq!(read("S -> aSb | ab"), r#"S: "a" S "b" / S: "a" "b""#);
    assert_eq!(read("S -> 0S1 | SS | ε"), r#"S: "0" S "1" / S: S S / S: "#);
    assert_eq!(
        read("E -> TE'\nE' -> +TE' | ε\nT -> id | nil"),
        r#"E: T E' / E': "+" T E' / E':  / T: id / T: "nil""#
    );
}

#[test]
fn what_looks_like_notation_can_be_a_terminal() {
    for (text, expected) in [
        ("S -> a # b", r##"S: "a" "#" "b""##),
        ("S -> a <= b || c < d", r#"S: "a" "<=" "b" "||" "c" "<" "d""#),
        ("S -> { a } ;", r#"S: "{" "a" "}" ";""#),
        ("S -> a\n  x = b", r#"S: "a" "x" "=" "b""#),
        ("R -> a '|' a | a* | (a)", r#"R: "a" "|" "a" / R: "a" "*" / R: "(" "a" ")""#),
        ("S -> \"//\" \"/*\" 'ε' '*/'", r#"S: "//" "/*" "ε" "*/""#),
        ("<a> ::= a <a> | b", r#"a: "a" a / a: "b""#),
        ("A -> x ;\nB -> y ;\nC -> z ;", r#"A: "x" ";" / B: "y" ";" / C: "z" ";""#),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn ebnf_brackets_become_rules() {
    let list = r#"L: "x" L.1 / L.1:  / L.1: L.1 "," "x""#;
    assert_eq!(read(r#"L ::= "x" { "," "x" }"#), list);
    assert_eq!(read(r#"L ::= "x" ("," "x")*"#), list);
    assert_eq!(
        read(r#"N ::= [ "-" ] ("0" | "1")+"#),
        r#"N: N.1 N.2 / N.1:  / N.1: "-" / N.2: "0" / N.2: "1" / N.2: N.2 "0" / N.2: N.2 "1""#
    );
}

#[test]
fn a_slip_is_reported_with_its_cause() {
    for (text, cause) in [
        ("", "there are no rules"),
        ("E -> T\nT - x", "line 2: `T - x` is not a rule"),
        ("E - T\nT -> x", "line 1: `E - T` is not a rule"),
        ("<e> ::= x\n<f> ::= <trem>", "line 2: `<trem>` has no rule"),
        ("E -> \"x", "line 1: the quote in `\"x` is never closed"),
        ("E -> { \"x\"", "line 1: a `}` is missing"),
        ("E -> { \"x\" } + E", "quote every sign"),
        ("E -> E + E", "no derivation from `E` ever ends"),
    ] {
        assert!(error(text).contains(cause), "{text}: {}", error(text));
    }
}
