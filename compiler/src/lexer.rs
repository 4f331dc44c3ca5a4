//! Splits text into tokens.

mod literals;
pub mod quoted;

use crate::source::{Position, Result, Source, error};
#[cfg(feature = "longs")]
pub use literals::{Integer, Literal, constant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Keyword,
    Identifier,
    Constant,
    #[cfg(feature = "strings")]
    String,
    Punctuator,
    End,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: TokenKind,
    pub text: &'static str,
    pub position: Position,
}

// All of C's from the start, so that no program changes its meaning as the parser grows.
#[rustfmt::skip]
const KEYWORDS: [&str; 44] = ["auto", "break", "case", "char", "const", "continue", "default", "do",
    "double", "else", "enum", "extern", "float", "for", "goto", "if", "inline", "int", "long",
    "register", "restrict", "return", "short", "signed", "sizeof", "static", "struct", "switch",
    "typedef", "union", "unsigned", "void", "volatile", "while", "_Alignas", "_Alignof", "_Atomic",
    "_Bool", "_Complex", "_Generic", "_Imaginary", "_Noreturn", "_Static_assert", "_Thread_local"];

/// All of C's too. The first match wins, so each comes before any that it starts with: `<<=`,
/// `<<`, `<`.
#[cfg(any(feature = "unary-ops", feature = "course"))]
#[rustfmt::skip]
const PUNCTUATORS: [&str; 54] = [
    ";", "(", ")", ",", "{", "}", "[", "]", "?", "~", "==", "=", "++", "+=", "+", "--", "-=", "->",
    "-", "*=", "*", "/=", "/", "<<=", "<<", "<=", "<:", "<%", "<", ">>=", ">>", ">=", ">", "!=",
    "!", "&&", "&=", "&", "||", "|=", "|", "^=", "^", "%:%:", "%:", "%>", "%=", "%", ":>", ":",
    "...", ".", "##", "#",
];

/// The last token is always [`TokenKind::End`].
pub fn lex(source: &'static Source) -> Result<Vec<Token>> {
    let (mut tokens, mut end) = (Vec::<Token>::new(), 0);
    // Room that is never used costs nothing, but to grow a long list is to copy it.
    #[cfg(feature = "registers")]
    tokens.reserve(source.text.len() / 2);
    while tokens.last().is_none_or(|last| last.kind != TokenKind::End) {
        let position = skip_blanks(source, end)?;
        let rest = &source.text[position.offset..];
        let (kind, text) = first_token(rest).or_else(|why| error(position, why))?;
        // The end of the file is best shown right after the last token.
        #[cfg(any(feature = "unary-ops", feature = "course"))]
        let position = if text.is_empty() { Position { source, offset: end } } else { position };
        tokens.push(Token { kind, text, position });
        end = position.offset + text.len();
    }
    Ok(tokens)
}

/// Steps over white space and comments.
fn skip_blanks(source: &'static Source, mut offset: usize) -> Result<Position> {
    loop {
        let (rest, position) = (&source.text[offset..], Position { source, offset });
        let unclosed = || error(position, "this comment has no closing `*/`");
        offset += match rest.as_bytes() {
            [b' ' | b'\t' | b'\n' | b'\r' | b'\x0b' | b'\x0c', ..] => 1,
            [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
            [b'/', b'*', ..] => rest[2..].find("*/").map_or_else(unclosed, Ok)? + 4,
            _ => return Ok(position),
        };
    }
}

#[cfg(not(any(feature = "unary-ops", feature = "course")))]
fn first_token(rest: &str) -> Result<(TokenKind, &str), String> {
    let word = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or("");
    match rest.chars().next() {
        None => Ok((TokenKind::End, "")),
        Some('0'..='9') => constant(word).map(|_| (TokenKind::Constant, word)),
        Some(_) if KEYWORDS.contains(&word) => Ok((TokenKind::Keyword, word)),
        Some(_) if !word.is_empty() => Ok((TokenKind::Identifier, word)),
        Some('(' | ')' | '{' | '}' | ';') => Ok((TokenKind::Punctuator, &rest[..1])),
        Some(other) => Err(format!("unexpected character {other:?}")),
    }
}

#[cfg(any(feature = "unary-ops", feature = "course"))]
fn first_token(rest: &str) -> Result<(TokenKind, &str), String> {
    match rest.chars().next() {
        None => Ok((TokenKind::End, "")),
        Some('0'..='9') => number(rest),
        #[cfg(feature = "doubles")]
        Some('.') if rest[1..].starts_with(|c: char| c.is_ascii_digit()) => number(rest),
        #[cfg(feature = "strings")]
        Some('\'' | '"') => quoted::token(rest),
        Some('a'..='z' | 'A'..='Z' | '_') => match prefix(rest, is_word_character) {
            word if KEYWORDS.contains(&word) => Ok((TokenKind::Keyword, word)),
            word => Ok((TokenKind::Identifier, word)),
        },
        // What reading the file has made of UTF-16, or of any other byte that is not UTF-8.
        #[cfg(feature = "course")]
        Some('\0' | '\u{fffd}') => Err("this file is not UTF-8 text".into()),
        Some(other) => match PUNCTUATORS.iter().find(|&text| rest.starts_with(text)) {
            Some(text) => Ok((TokenKind::Punctuator, text)),
            None => Err(format!("unexpected character {other:?}")),
        },
    }
}

/// Takes any letters after the digits too: `1st` is a bad constant, not `1` and `st`.
#[cfg(any(feature = "unary-ops", feature = "course"))]
fn number(rest: &str) -> Result<(TokenKind, &str), String> {
    #[cfg(not(feature = "longs"))]
    let text = prefix(rest, |c| is_word_character(c) || c == '.');
    #[cfg(feature = "longs")]
    let text = literals::number_at_start(rest);
    constant(text).map(|_| (TokenKind::Constant, text))
}

/// A constant's value. `0x` starts a hexadecimal one, and `0` an octal one.
#[cfg(not(feature = "longs"))]
pub fn constant(text: &str) -> Result<i32, String> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', _, ..] => (&text[2..], 16),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    let is_number = digits.chars().all(|c| c.is_digit(radix));
    let problem = if is_number { "too large for an `int`" } else { "not a valid constant" };
    i32::from_str_radix(digits, radix).map_err(|_| format!("`{text:.40}` is {problem}"))
}

#[cfg(any(feature = "unary-ops", feature = "course"))]
fn is_word_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The longest start of `text` whose characters all pass the test.
#[cfg(any(feature = "unary-ops", feature = "course"))]
fn prefix(text: &str, mut test: impl FnMut(char) -> bool) -> &str {
    &text[..text.find(|c| !test(c)).unwrap_or(text.len())]
}
