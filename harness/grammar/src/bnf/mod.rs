//! Reads a grammar as people type it, in any of the notations that books and courses use.
//!
//! `layout` finds the rules, `pieces` splits their bodies, and `alternatives` makes plain BNF of
//! the pieces.

mod alternatives;
mod layout;
mod pieces;

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};
use harness_core::syntax::rules::{bare, unquoted};
use harness_core::terminal::inert;
use stages::grammar::{Grammar, Pattern, Production};

use pieces::{Kind, Piece, Splitter};

const SIZE_LIMIT: usize = 100_000;
const PRODUCTION_LIMIT: usize = 2_000;
/// In bytes, for a name, a terminal or a run of letters.
const SYMBOL_LIMIT: usize = 200;

/// A rule whose body has been split.
struct Rule {
    name: String,
    line: usize,
    pieces: Vec<Piece>,
}

pub fn read(text: &str) -> Result<Grammar> {
    ensure!(text.len() <= SIZE_LIMIT, "it is over the limit of 100 kB");
    ensure!(!text.contains(char::REPLACEMENT_CHARACTER), "it is not UTF-8 text; save it as UTF-8");
    let layout = layout::read(text)?;
    ensure!(
        layout.rules.len() <= PRODUCTION_LIMIT,
        "it has more rules than the limit of {PRODUCTION_LIMIT}"
    );
    let splitter = Splitter::new(&layout.rules);
    let mut rules = Vec::new();
    for rule in &layout.rules {
        let line = rule.line;
        let pieces = check_length(&rule.name).and_then(|()| splitter.split(&rule.body));
        rules.push(Rule {
            name: splitter.first_spelling(&rule.name).to_owned(),
            line,
            pieces: pieces.with_context(|| format!("line {line}"))?,
        });
    }
    drop_terminators(&mut rules, layout.has_plain_arrows);

    let found = alternatives::read(&rules)?;
    ensure!(
        found.len() <= PRODUCTION_LIMIT,
        "it has more alternatives than the limit of {PRODUCTION_LIMIT}"
    );
    let productions = grouped_by_name(found);
    let patterns = token_classes(&productions, &rules)?;
    Ok(Grammar { productions, patterns })
}

fn check_length(symbol: &str) -> Result<()> {
    ensure!(
        symbol.len() <= SYMBOL_LIMIT,
        "`{}…` is longer than the limit of {SYMBOL_LIMIT} bytes for a symbol",
        inert(&format!("{symbol:.20}"))
    );
    Ok(())
}

/// Whether the author quotes terminals. A `|` has to be quoted in any style, so it says nothing.
fn quotes_terminals(rules: &[Rule]) -> bool {
    let mut pieces = rules.iter().flat_map(|rule| &rule.pieces);
    pieces.any(|piece| piece.kind == Kind::Quoted && piece.text != "|")
}

/// Yacc ends each rule with `;`, and Wirth with `.`. Elsewhere they are terminals like any other.
fn drop_terminators(rules: &mut [Rule], has_plain_arrows: bool) {
    let is_terminated = |rule: &Rule| {
        let last = rule.pieces.last();
        last.is_some_and(|last| last.is_sign(";") || last.is_sign("."))
    };
    let (is_quoted, all_are) = (quotes_terminals(rules), rules.iter().all(is_terminated));
    if (is_quoted && has_plain_arrows) || (all_are && (is_quoted || has_plain_arrows)) {
        for rule in rules.iter_mut().filter(|rule| is_terminated(rule)) {
            rule.pieces.pop();
        }
    }
}

/// Also drops an alternative that is written twice, which would make every use of it ambiguous.
fn grouped_by_name(mut productions: Vec<Production>) -> Vec<Production> {
    let mut seen = HashSet::new();
    productions.retain(|it| seen.insert((it.name.clone(), it.symbols.clone())));
    let mut first_places = HashMap::new();
    for (place, production) in productions.iter().enumerate() {
        first_places.entry(production.name.clone()).or_insert(place);
    }
    productions.sort_by_key(|production| first_places[&production.name]);
    productions
}

/// What a name such as `id` or `<number>` matches when the grammar has no rule for it.
fn class_regex(name: &str) -> Option<&'static str> {
    match bare(name).to_lowercase().as_str() {
        "id" | "ident" | "identifier" => Some("[A-Za-z_][A-Za-z0-9_]*"),
        "num" | "number" | "integer" | "constant" => Some(r"[0-9]+(\.[0-9]+)?"),
        "int" if name != "int" => Some("[0-9]+"),
        _ => None,
    }
}

fn token_classes(productions: &[Production], rules: &[Rule]) -> Result<Vec<Pattern>> {
    let mut patterns = Vec::new();
    let mut known: HashSet<_> = productions.iter().map(|it| &it.name).collect();
    for name in productions.iter().flat_map(|it| &it.symbols) {
        if unquoted(name).is_some() || !known.insert(name) {
            continue;
        }
        let Some(regex) = class_regex(name) else {
            let uses_it = |rule: &&Rule| rule.pieces.iter().any(|piece| piece.text == *name);
            let line = rules.iter().find(uses_it).map_or(1, |rule| rule.line);
            bail!(
                "line {line}: `{name}` has no rule; give it one, or quote it if it is a terminal"
            );
        };
        let (name, regex) = (name.clone(), regex.to_owned());
        patterns.push(Pattern { name, regex });
    }
    Ok(patterns)
}
