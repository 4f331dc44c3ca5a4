//! Splits what is to be parsed into words, each matched to one of the grammar's terminals.

use anyhow::{Result, ensure};

use super::rules::Rules;
use crate::c_tokens::{self, Kind};
use crate::terminal::inert;

const WORD_LIMIT: usize = 20_000;

#[derive(Debug)]
pub struct Word {
    pub text: String,
    /// `None` if the grammar has no such terminal.
    pub terminal: Option<usize>,
    /// The byte offset at which the word begins.
    pub start: usize,
}

impl Word {
    /// The text, after the name of its class if it has one: `<constant> 2`.
    pub fn with_class(&self, rules: &Rules) -> String {
        match self.terminal.map(|index| &rules.terminals[index].name) {
            Some(name) if *name != self.text => format!("{name} {}", self.text),
            _ => self.text.clone(),
        }
    }
}

/// C's own tokens, whatever the stage: `--` is never two minus signs, nor `while` a name.
pub fn c_words(source: &str, rules: &Rules) -> Result<Vec<Word>> {
    let (spliced, splices) = splice_lines(source);
    within_limit(c_tokens::tokens(&spliced).map(|token| {
        let terminal = match token.kind {
            Kind::Keyword | Kind::Punctuator => rules.literals.get(token.text),
            _ => rules.classes.iter().copied().find(|&class| {
                rules.terminals[class].match_length(token.text) == Some(token.text.len())
            }),
        };
        let splices_before = splices.partition_point(|&place| place <= token.start);
        Word {
            text: inert(token.text.lines().next().unwrap_or_default()),
            terminal,
            start: token.start + splices_before * SPLICE.len(),
        }
    }))
}

const SPLICE: &str = "\\\n";

/// Joins each line that ends in a backslash to the next, and says where the joins fall.
fn splice_lines(source: &str) -> (String, Vec<usize>) {
    let mut spliced = String::new();
    let mut joins = Vec::new();
    for piece in source.split(SPLICE) {
        spliced.push_str(piece);
        joins.push(spliced.len());
    }
    joins.pop();
    (spliced, joins)
}

/// Takes the longest terminal at each point, so spaces are needed only where that would be wrong.
pub fn words(sentence: &str, rules: &Rules) -> Result<Vec<Word>> {
    let mut rest = if sentence.trim() == "ε" { "" } else { sentence };
    within_limit(std::iter::from_fn(|| {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let literal = rules.literals.at_start_of(rest).next();
        let classes = rules
            .classes
            .iter()
            .filter_map(|&class| Some((rules.terminals[class].match_length(rest)?, class)));
        // Of two as long, the one that is spelt out wins: `if` is a keyword before it is a name.
        let longest = classes.chain(literal).max_by_key(|&(length, terminal)| {
            (length, rest[..length] == rules.terminals[terminal].name)
        });
        let unknown_length = || match rest.find(|it: char| !it.is_alphanumeric()) {
            Some(length) => length.max(first.len_utf8()),
            None => rest.len(),
        };
        let start = sentence.len() - rest.len();
        let (text, after) = rest.split_at(longest.map_or_else(unknown_length, |found| found.0));
        rest = after;
        Some(Word { text: inert(text), terminal: longest.map(|(_, terminal)| terminal), start })
    }))
}

/// No parse gets past a word that is no terminal, so what follows one is not read.
fn within_limit(all: impl Iterator<Item = Word>) -> Result<Vec<Word>> {
    let mut words = Vec::new();
    for word in all {
        ensure!(
            words.len() < WORD_LIMIT,
            "there are more tokens than the limit of {WORD_LIMIT}; try something shorter"
        );
        let is_unknown = word.terminal.is_none();
        words.push(word);
        if is_unknown {
            break;
        }
    }
    Ok(words)
}
