//! Prints a grammar, marking what an earlier one lacks.

use colored::Colorize;
use harness_core::syntax::rules::unquoted;
use harness_core::syntax::tree::or_epsilon;
use stages::grammar::Grammar;
use stages::{Extra, Stage};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    ChangedRules,
}

/// One alternative of a rule, or one spelling of a token.
#[derive(PartialEq, Eq)]
struct Row<'grammar> {
    name: &'grammar str,
    sign: &'static str,
    body: String,
}

pub fn list_stage(stage: Stage, extras: &[Extra], extent: Extent) -> String {
    let grammar = Grammar::of_stage(stage, extras);
    let earlier = stage.previous().map(|it| Grammar::of_stage(it, extras));
    let legend = match &earlier {
        None => "all of it is new",
        Some(earlier) if *earlier == grammar => "nothing is new",
        Some(_) => "`+` marks what is new",
    };
    let rules = list(&grammar, earlier.as_ref(), extent);
    let mut listing = format!("# Stage {stage}, {}: {legend}.\n{rules}", stage.name());
    if rules.contains("\"else\"") {
        listing += "\n# An `else` belongs to the nearest `if` that has none.\n";
    }
    listing
}

pub fn list(grammar: &Grammar, earlier: Option<&Grammar>, extent: Extent) -> String {
    let earlier = earlier.map(rows);
    let is_new = |row: &Row| earlier.as_ref().is_some_and(|rows| !rows.contains(row));
    let all = rows(grammar);
    let shown: Vec<_> = all
        .chunk_by(|one, next| one.name == next.name)
        .filter(|rule| extent == Extent::Whole || earlier.is_none() || rule.iter().any(is_new))
        .collect();
    let widths = shown.iter().map(|rule| rule[0].name.chars().count());
    let width = widths.max().unwrap_or(0);

    let mut listing = String::new();
    let mut previous_sign = None;
    for rule in shown {
        if previous_sign.is_some_and(|sign| sign != rule[0].sign) {
            listing.push('\n');
        }
        previous_sign = Some(rule[0].sign);
        for (index, row) in rule.iter().enumerate() {
            let (name, sign) = match index {
                0 => (row.name, row.sign),
                _ => ("", "|"),
            };
            let line = format!("{name:width$} {sign:>3} {}", row.body);
            listing += &match is_new(row) {
                true => format!("{}\n", format!("+ {line}").green()),
                false => format!("  {line}\n"),
            };
        }
    }
    listing
}

fn rows(grammar: &Grammar) -> Vec<Row<'_>> {
    let productions = grammar.productions.iter().map(|production| {
        let symbols = production.symbols.iter().map(|it| match unquoted(it) {
            Some(text) if text.contains('"') => format!("'{text}'"),
            _ => it.clone(),
        });
        Row {
            name: &production.name,
            sign: "::=",
            body: or_epsilon(&symbols.collect::<Vec<_>>().join(" ")).to_owned(),
        }
    });
    let patterns = grammar.patterns.iter().map(|pattern| Row {
        name: &pattern.name,
        sign: "is",
        body: format!("/{}/", pattern.regex),
    });
    productions.chain(patterns).collect()
}
