//! Each test keeps to the rules in docs/test-format.md.

use std::collections::HashSet;

use harness_core::c_tokens::{self, Kind, Token};
use harness_core::contents;
use harness_core::driver::EmptyParameters;
use harness_core::suite::{Expectation, Need, Suite, Test, Value};
use stages::{Construct, Stage, Track};

/// Fails with the id of each test that breaks `rule`.
#[track_caller]
fn assert_all(rule: impl Fn(&Test) -> bool) {
    let suite = Suite::corpus().unwrap();
    let breaking: Vec<_> =
        suite.tests.iter().filter(|test| !rule(test)).map(|test| &test.id).collect();
    assert!(breaking.is_empty(), "{breaking:#?}");
}

#[test]
fn each_test_says_why_and_what_to_read() {
    assert_all(|test| test.teaching.why.is_some() && test.teaching.read.is_some());
}

#[test]
fn each_test_records_its_answer_or_its_phase_and_twin() {
    let files =
        std::collections::HashMap::<_, _>::from_iter(contents::texts_below(contents::TESTS));
    assert_all(|test| match test.expectation {
        Expectation::Runs(_) => true,
        Expectation::Rejected { twin: Some(_), .. } => {
            files[&*format!("{}.c", test.id)].contains("//~ rejected: ")
        }
        _ => false,
    });
}

#[test]
fn each_test_is_in_its_stages_folder() {
    assert_all(|test| test.id.starts_with(&format!("{}/", test.stage.folder())));
}

#[test]
fn no_predicted_mistake_gives_the_right_answer_or_that_of_another() {
    assert_all(|test| {
        let Expectation::Runs(behaviour) = &test.expectation else {
            return true;
        };
        let mut seen = HashSet::from([behaviour.result]);
        test.teaching.if_exit.iter().all(|(value, _)| seen.insert(Value::Whole(*value)))
    });
}

#[test]
fn no_test_has_a_directive_and_no_companion_a_header() {
    assert_all(|test| {
        let has_directive = test.source.lines().any(|line| line.trim_start().starts_with('#'));
        !has_directive
            && test.companions.iter().all(|companion| !companion.source.contains("#include"))
    });
}

#[test]
fn a_test_names_each_construct_that_some_track_teaches_later() {
    assert_all(|test| {
        let tokens: Vec<_> = c_tokens::tokens_and_comments(&test.source).collect();
        Construct::all().all(|construct| {
            // The blog series ends at stage 10.
            let tracks = if test.stage <= Stage::at::<10>() {
                &[Track::Blog, Track::Book][..]
            } else {
                &[Track::Book]
            };
            let ahead = tracks
                .iter()
                .any(|track| track.teaches(construct).is_none_or(|stage| stage > test.stage));
            !ahead
                || !uses(&tokens, construct, test)
                || test.needs.contains(&Need::Construct(construct))
        })
    });
}

/// Whether the tokens show the construct.
fn uses(tokens: &[Token<'_>], construct: Construct, test: &Test) -> bool {
    let has = |wanted: &dyn Fn(&Token<'_>) -> bool| tokens.iter().any(wanted);
    let follows = |first: &[&str], second: &str| {
        tokens.windows(2).any(|pair| first.contains(&pair[0].text) && pair[1].text == second)
    };
    match construct {
        Construct::Comments => has(&|token| token.kind == Kind::Comment),
        // A compiler that lacks one of the others refuses an invalid program all the same.
        _ if !test.is_valid() => false,
        Construct::LeadingUnderscore => {
            has(&|token| token.kind == Kind::Identifier && token.text.starts_with('_'))
        }
        Construct::EmptyParameterList => EmptyParameters::Void.respell(&test.source) != test.source,
        Construct::Parentheses => follows(&["return", "-", "~", "!"], "("),
        Construct::EmptyStatement => {
            follows(&["{", "}", ";", "else", ":"], ";")
                && !test.needs.iter().any(|need| matches!(need, Need::Extra(_)))
        }
        Construct::NumericEscapes => has(&|token| {
            let text = token.text.replace(r"\\", "");
            let mut escapes = text.split('\\').skip(1);
            escapes.any(|escape| escape.starts_with(|c| matches!(c, '0'..='7' | 'x')))
        }),
        Construct::DecrementToken => false,
        _ => has(&|token| construct.tokens().contains(&token.text)),
    }
}
