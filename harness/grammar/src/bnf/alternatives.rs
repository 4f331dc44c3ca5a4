//! Turns the pieces of each rule into plain productions.
//!
//! Where terminals are quoted, bare brackets are EBNF: `{ x }` or `x*` repeats, `[ x ]` or `x?` is
//! optional and `( x | y )` groups. Each becomes a rule of its own.

use std::iter::Peekable;
use std::slice;

use anyhow::{Context, Result, bail, ensure};
use stages::grammar::Production;

use super::pieces::{Kind, Piece};
use super::{Rule, bare, quotes_terminals};

const NESTING_LIMIT: usize = 50;

type Sequence = Vec<String>;

pub(super) fn read(rules: &[Rule]) -> Result<Vec<Production>> {
    if quotes_terminals(rules) {
        let extended = Expander::default().expand(rules);
        // `E -> E "+" T | ( E )` only mixes quoted terminals with bare ones.
        if extended.is_ok() || rules.iter().any(is_surely_extended) {
            return extended;
        }
    }
    let plain = rules.iter().flat_map(|rule| {
        let alternatives = rule.pieces.split(|piece| piece.is_sign("|"));
        alternatives.map(|pieces| Production {
            name: rule.name.clone(),
            symbols: pieces.iter().filter_map(symbol).collect(),
        })
    });
    Ok(plain.collect())
}

fn is_surely_extended(rule: &Rule) -> bool {
    let mut pieces = rule.pieces.iter();
    pieces.any(|piece| piece.is_sign("{") || piece.is_sign("[") || is_suffix(piece))
}

fn is_suffix(piece: &Piece) -> bool {
    !piece.follows_space && ["*", "+", "?"].iter().any(|sign| piece.is_sign(sign))
}

fn symbol(piece: &Piece) -> Option<String> {
    match piece.kind {
        Kind::Empty => None,
        Kind::Name => Some(piece.text.clone()),
        Kind::Quoted | Kind::Word | Kind::Sign => Some(format!("\"{}\"", piece.text)),
    }
}

type Pieces<'rule> = Peekable<slice::Iter<'rule, Piece>>;

#[derive(Default)]
struct Expander {
    /// The rules made for brackets and suffixes.
    added: Vec<Production>,
    added_names: usize,
    current_name: String,
    depth: usize,
}

impl Expander {
    fn expand(mut self, rules: &[Rule]) -> Result<Vec<Production>> {
        let mut productions = Vec::new();
        for rule in rules {
            self.current_name.clone_from(&rule.name);
            let alternatives = self
                .alternatives(&mut rule.pieces.iter().peekable(), None)
                .with_context(|| format!("line {}", rule.line))?;
            productions.extend(named(&rule.name, alternatives));
            productions.append(&mut self.added);
        }
        Ok(productions)
    }

    fn alternatives(&mut self, pieces: &mut Pieces, closer: Option<&str>) -> Result<Vec<Sequence>> {
        let mut alternatives = Vec::new();
        let mut sequence = Vec::new();
        loop {
            match (pieces.next(), closer) {
                (None, None) => break,
                (None, Some(closer)) => bail!("a `{closer}` is missing"),
                (Some(piece), Some(closer)) if piece.is_sign(closer) => break,
                (Some(piece), _) if piece.is_sign("|") => {
                    alternatives.push(std::mem::take(&mut sequence));
                }
                (Some(piece), _) => sequence.extend(self.term(piece, pieces)?),
            }
        }
        alternatives.push(sequence);
        Ok(alternatives)
    }

    fn term(&mut self, first: &Piece, pieces: &mut Pieces) -> Result<Sequence> {
        if first.kind != Kind::Sign {
            let single = Vec::from_iter(symbol(first));
            return Ok(match suffix(pieces)? {
                Some(suffix) => self.add_rule(vec![single], suffix),
                None => single,
            });
        }
        let (closer, meaning) = match first.text.as_str() {
            "{" => ("}", Some("*")),
            "[" => ("]", Some("?")),
            "(" => (")", None),
            _ => bail!(unclear(first)),
        };
        self.depth += 1;
        ensure!(
            self.depth <= NESTING_LIMIT,
            "brackets nest deeper than the limit of {NESTING_LIMIT}"
        );
        let inside = self.alternatives(pieces, Some(closer))?;
        self.depth -= 1;
        match suffix(pieces)?.or(meaning) {
            Some(suffix) => Ok(self.add_rule(inside, suffix)),
            None if inside.len() > 1 => Ok(self.add_rule(inside, "")),
            // Parentheses that group nothing were most likely meant as terminals.
            None => bail!(unclear(first)),
        }
    }

    fn add_rule(&mut self, inside: Vec<Sequence>, suffix: &str) -> Sequence {
        self.added_names += 1;
        let name = format!("<{}.{}>", bare(&self.current_name), self.added_names);
        let again = |it: &Sequence| [slice::from_ref(&name), it].concat();
        let repeated: Vec<_> = inside.iter().map(again).collect();
        let alternatives = match suffix {
            "*" => [vec![Vec::new()], repeated].concat(),
            "+" => [inside, repeated].concat(),
            "?" => [vec![Vec::new()], inside].concat(),
            _ => inside,
        };
        self.added.extend(named(&name, alternatives));
        vec![name]
    }
}

fn suffix<'rule>(pieces: &mut Pieces<'rule>) -> Result<Option<&'rule str>> {
    let Some(suffix) = pieces.next_if(|piece| is_suffix(piece)) else {
        return Ok(None);
    };
    // In `E+T` the sign is an operator of the language.
    let touches = |next: &&Piece| !next.follows_space && next.kind != Kind::Sign;
    ensure!(!pieces.peek().is_some_and(touches), unclear(suffix));
    Ok(Some(&suffix.text))
}

fn unclear(sign: &Piece) -> String {
    let text = &sign.text;
    format!(
        "other terminals are quoted, so this reads as EBNF, where `{text}` makes no sense here; \
         quote every sign that is a terminal"
    )
}

fn named(name: &str, alternatives: Vec<Sequence>) -> impl Iterator<Item = Production> {
    alternatives.into_iter().map(|symbols| Production { name: name.to_owned(), symbols })
}
