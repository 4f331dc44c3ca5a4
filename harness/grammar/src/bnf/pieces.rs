//! Splits the body of a rule into names, terminals and signs.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use harness_core::syntax::spellings::Spellings;

use super::layout::RuleText;
use super::{bare, check_length, class_regex};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A nonterminal, or a class of tokens.
    Name,
    Quoted,
    /// A terminal made of letters and digits, with no quotes.
    Word,
    /// Punctuation with no quotes: a bar, an EBNF operator or a terminal.
    Sign,
    Empty,
}

#[derive(Debug)]
pub struct Piece {
    pub kind: Kind,
    pub text: String,
    pub follows_space: bool,
}

impl Piece {
    pub fn is_sign(&self, text: &str) -> bool {
        self.kind == Kind::Sign && self.text == text
    }
}

const EMPTY: [&str; 9] = ["ε", "ϵ", "ɛ", "λ", "epsilon", "eps", "%empty", "<empty>", "<epsilon>"];
/// These never join their neighbours, as `<` and `=` do.
const LONE_SIGNS: &str = "()[]{};,|\"'";

#[derive(Default)]
pub struct Splitter<'rules> {
    /// Each rule's name without angle brackets, and as its first definition spells it.
    names: Spellings<&'rules str>,
    /// Those of them that a body may have without angle brackets.
    bare_names: Spellings<&'rules str>,
    initials: HashSet<char>,
    /// Whether each letter is a symbol of its own, as in `S -> aSb | ab`.
    letters_stand_alone: bool,
    /// Whether names may be run together, as in `E -> TE'`.
    names_are_letters: bool,
}

impl<'rules> Splitter<'rules> {
    pub fn new(rules: &'rules [RuleText]) -> Splitter<'rules> {
        let mut splitter = Splitter { names_are_letters: true, ..Splitter::default() };
        for RuleText { name, .. } in rules {
            let first_spelling = splitter.names.get_or_insert(bare(name), name);
            // In `<a> ::= a <a>` the bare `a` is a terminal, so only a long name may drop brackets.
            if !name.starts_with('<') || bare(name).len() > 2 {
                splitter.bare_names.get_or_insert(bare(name), first_spelling);
            }
            splitter.initials.extend(name.chars().next());
            let letter = name.trim_end_matches(|it: char| it == '\'' || it.is_ascii_digit());
            splitter.names_are_letters &= letter.len() == 1 && letter.contains(char::is_uppercase);
        }
        let bodies = rules.iter().map(|rule| &rule.body);
        let mut words = bodies.flat_map(|body| body.split(|it: char| !it.is_alphanumeric()));
        splitter.letters_stand_alone = words.any(|word| {
            splitter.is_run_together(word)
                && splitter.defined(word).is_none()
                && !word.chars().all(char::is_uppercase)
        });
        splitter
    }

    /// `expression` and `<expression>` are one rule, spelt as its first definition spells it.
    pub fn first_spelling<'name>(&'name self, name: &'name str) -> &'name str {
        self.defined(name).unwrap_or(name)
    }

    pub fn split(&self, body: &str) -> Result<Vec<Piece>> {
        let mut pieces = Vec::new();
        let mut rest = body.trim_end();
        let mut in_run = false;
        while !rest.is_empty() {
            let follows_space = rest.starts_with(char::is_whitespace);
            rest = rest.trim_start();
            let word = leading_word(rest);
            check_length(word)?;
            in_run = (in_run && !follows_space) || self.is_run_together(word);
            let (kind, text, length) = self.first_piece(rest, in_run)?;
            check_length(text)?;
            pieces.push(Piece { kind, text: text.to_owned(), follows_space });
            in_run &= rest[length..].starts_with(char::is_alphanumeric);
            rest = &rest[length..];
        }
        Ok(pieces)
    }

    /// The kind, text and length of the piece that `rest` starts with.
    fn first_piece<'text>(
        &'text self,
        rest: &'text str,
        in_run: bool,
    ) -> Result<(Kind, &'text str, usize)> {
        if rest.starts_with(['"', '\'']) {
            return quoted(rest);
        }
        if let Some(name) = self.leading_name(rest, in_run) {
            return Ok(name);
        }
        let word = bracketed(rest).unwrap_or_else(|| leading_word(rest));
        let first = &rest[..rest.chars().next().map_or(0, char::len_utf8)];
        let (kind, text) = if rest.starts_with("%empty") {
            (Kind::Empty, "%empty")
        } else if EMPTY.contains(&word.to_lowercase().as_str()) {
            (Kind::Empty, word)
        } else if word.starts_with('<') || class_regex(word).is_some() {
            (Kind::Name, word)
        } else if word.is_empty() {
            (Kind::Sign, leading_sign(rest, first))
        } else if self.letters_stand_alone {
            (Kind::Word, first)
        } else {
            (Kind::Word, word)
        };
        Ok((kind, text, text.len()))
    }

    fn leading_name(&self, rest: &str, in_run: bool) -> Option<(Kind, &'rules str, usize)> {
        if let Some(text) = bracketed(rest) {
            return Some((Kind::Name, self.defined(text)?, text.len()));
        }
        // The longest comes first, so `E'` is found before `E`.
        let mut names = self.bare_names.at_start_of(rest);
        let (length, name) =
            names.find(|&(length, _)| in_run || leading_word(&rest[length..]).is_empty())?;
        Some((Kind::Name, name, length))
    }

    fn defined(&self, name: &str) -> Option<&'rules str> {
        self.names.get(bare(name))
    }

    /// Whether `word` has names in it, and no capital that is not one.
    fn is_run_together(&self, word: &str) -> bool {
        let mut capitals = word.chars().filter(|it| it.is_uppercase()).peekable();
        self.names_are_letters
            && capitals.peek().is_some()
            && class_regex(word).is_none()
            && capitals.all(|capital| self.initials.contains(&capital))
    }
}

fn quoted(rest: &str) -> Result<(Kind, &str, usize)> {
    let (quote, inside) = rest.split_at(1);
    let Some((text, _)) = inside.split_once(quote).filter(|(text, _)| !text.contains('\n')) else {
        let line = rest.lines().next().unwrap_or_default();
        bail!("the quote in `{}` is never closed", line.trim_end());
    };
    check_length(text)?;
    ensure!(
        text.trim() == text,
        "the terminal {quote}{text}{quote} cannot match, as spaces between words are skipped"
    );
    let kind = match text {
        "" => Kind::Empty,
        _ => Kind::Quoted,
    };
    Ok((kind, text, text.len() + 2))
}

/// A name in angle brackets, which `< E >` and `<=` are not.
fn bracketed(rest: &str) -> Option<&str> {
    let inside = rest.strip_prefix('<')?;
    let end = inside.find(|it: char| !it.is_alphanumeric() && !" _-'".contains(it))?;
    let is_name = inside.starts_with(char::is_alphabetic) && !inside[..end].ends_with(' ');
    (is_name && inside[end..].starts_with('>')).then(|| &rest[..end + 2])
}

fn leading_word(rest: &str) -> &str {
    let end = rest.find(|it: char| !it.is_alphanumeric() && it != '_');
    &rest[..end.unwrap_or(rest.len())]
}

fn leading_sign<'text>(rest: &'text str, first: &'text str) -> &'text str {
    if rest.starts_with("||") {
        return "||";
    }
    if LONE_SIGNS.contains(first) {
        return first;
    }
    let ends_sign = |&(index, character): &(usize, char)| {
        character.is_whitespace()
            || LONE_SIGNS.contains(character)
            || character.is_alphanumeric()
            || character == '_'
            || bracketed(&rest[index..]).is_some()
    };
    let end = rest.char_indices().skip(1).find(ends_sign);
    &rest[..end.map_or(rest.len(), |(index, _)| index)]
}
