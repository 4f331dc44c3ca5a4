//! The stages' grammars against the corpus. This also proves that each program fits its stage, and
//! uses no extra that it does not say it needs.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use harness_core::suite::{Expectation, Need, Phase, Suite, Test};
use harness_core::syntax::chart::Outcome;
use harness_core::syntax::language::Language;

fn check_stages(stages: RangeInclusive<u8>) {
    let suite = Suite::corpus().unwrap();
    let tests = suite.tests.iter();
    let tests = tests.filter(|test| stages.contains(&test.stage.number()));
    let mut languages = BTreeMap::new();
    let mut faults = Vec::new();
    for test in tests {
        let extras = test.needs.iter().filter_map(|need| match need {
            Need::Extra(extra) => Some(*extra),
            _ => None,
        });
        let language = languages
            .entry((test.stage, extras.collect::<Vec<_>>()))
            .or_insert_with_key(|(stage, extras)| Language::of_stage(*stage, extras).unwrap());
        faults.extend(fault(test, language).map(|fault| format!("{}: {fault}", test.id)));
    }
    assert!(!languages.is_empty(), "no tests in stages {stages:?}");
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

fn fault(test: &Test, language: &Language) -> Option<String> {
    let should_parse = match test.expectation {
        // A constant that is too large is the lexer's business, though its spelling is sound.
        Expectation::Rejected { phase: Some(Phase::Lex), .. } => return None,
        Expectation::Rejected { phase, .. } => phase == Some(Phase::Validate),
        _ => true,
    };
    let parse = match language.parse(&test.source) {
        Ok(parse) => parse,
        Err(error) => return Some(error.to_string()),
    };
    match (parse.outcome, should_parse) {
        (Outcome::Unambiguous(_), true) | (Outcome::Refused(_), false) => None,
        (Outcome::Ambiguous(..), _) => Some("the grammar gives it two trees".to_owned()),
        (Outcome::Unambiguous(_), false) => Some("the grammar accepts it".to_owned()),
        (Outcome::Refused(refusal), true) => {
            let words = parse.words[refusal.position..].iter().take(6);
            let words: Vec<_> = words.map(|word| word.text.as_str()).collect();
            Some(format!("the grammar refuses it at `{}`", words.join(" ")))
        }
    }
}

#[test]
fn the_first_grammars_accept_exactly_the_programs_that_parse() {
    check_stages(1..=3);
}

#[test]
#[ignore = "slow"]
fn the_later_grammars_accept_exactly_the_programs_that_parse() {
    check_stages(4..=20);
}

#[test]
fn specifiers_may_come_in_any_order_but_must_make_one_type() {
    let language = Language::of_stage(stages::Stage::LAST, &[]).unwrap();
    let words = ["", "static", "int", "long", "unsigned", "char"];
    let types = "int, long, unsigned, char, int long, int unsigned, long unsigned, char unsigned, \
        int long unsigned";
    for number in 0..words.len().pow(4) {
        let digits = (0..4).map(|place| words[number / words.len().pow(place) % words.len()]);
        let mut chosen: Vec<_> = digits.filter(|word| !word.is_empty()).collect();
        let source = format!("{} x;", chosen.join(" "));
        chosen.sort_unstable();
        if let Some(place) = chosen.iter().position(|word| *word == "static") {
            chosen.remove(place);
        }
        let is_type = types.split(", ").any(|words| words == chosen.join(" "));
        let outcome = language.parse(&source).unwrap().outcome;
        assert_eq!(matches!(outcome, Outcome::Unambiguous(_)), is_type, "{source}");
    }
}
