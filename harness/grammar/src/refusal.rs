//! Says where and why a grammar refuses a sentence.

use harness_core::syntax::chart::{Outcome, Refusal};
use harness_core::syntax::language::Language;
use harness_core::syntax::rules::Rules;
use harness_core::syntax::sentence::Word;
use harness_core::terminal::{abridged, inert};
use stages::{Extra, Stage};

/// How many characters of a long line are shown on each side of the caret.
const CONTEXT: usize = 60;

pub fn explain(name: &str, text: &str, words: &[Word], refusal: &Refusal, rules: &Rules) -> String {
    let (offset, saw) = match words.get(refusal.position) {
        Some(word) => (word.start, format!("`{:.CONTEXT$}`", word.text)),
        None => (text.trim_end().len(), "the end".to_owned()),
    };
    let (before, after) = text.split_at(offset);
    let line = before.matches('\n').count() + 1;
    let before = before.rsplit('\n').next().unwrap_or_default();
    let column = before.chars().count() + 1;

    let skipped = column.saturating_sub(CONTEXT + 1);
    let before = inert(&before.chars().skip(skipped).collect::<String>());
    let after = after.lines().next().unwrap_or_default();
    let after = inert(&format!("{after:.CONTEXT$}"));
    let margin = before.replace(|character| character != '\t', " ");
    let expected = expected(refusal, rules);
    format!(
        "{name}:{line}:{column}: expected {expected}, saw {saw}\n    {before}{after}\n    {margin}^\n"
    )
}

fn expected(refusal: &Refusal, rules: &Rules) -> String {
    let terminals = refusal.expected.iter().map(|&it| &rules.terminals[it]);
    let mut choices: Vec<_> = terminals
        .map(|terminal| match terminal.is_class() {
            true => terminal.name.clone(),
            false => format!("`{}`", terminal.name),
        })
        .collect();
    choices.extend(refusal.could_end.then(|| "the end".to_owned()));
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() {
        return last;
    }
    format!("{} or {last}", abridged(&choices.join(", ")))
}

/// The options for the earliest grammar, from `stage` on, that accepts `text` with fewest extras.
pub fn options_that_accept(text: &str, stage: Stage, start: Option<&str>) -> Option<String> {
    let accepts = |stage, extras: &[Extra]| {
        Language::of_stage(stage, extras)
            .and_then(|language| language.starting_at(start)?.parse(text))
            .is_ok_and(|parse| !matches!(parse.outcome, Outcome::Refused(_)))
    };
    let mut extras: Vec<_> = Extra::all().collect();
    let stages: Vec<_> = Stage::all().filter(|&later| later >= stage).collect();
    // Each stage's language holds the one before it.
    let stage = *stages.get(stages.partition_point(|&later| !accepts(later, &extras)))?;
    extras.retain(|extra| extra.stage() <= stage);
    for extra in extras.clone() {
        let fewer: Vec<_> = extras.iter().copied().filter(|it| *it != extra).collect();
        if accepts(stage, &fewer) {
            extras = fewer;
        }
    }
    let names: Vec<_> = extras.iter().map(Extra::to_string).collect();
    Some(match names.is_empty() {
        true => format!("--stage {stage}"),
        false => format!("--stage {stage} --extras={}", names.join(",")),
    })
}
