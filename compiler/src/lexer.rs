//! Splits text into tokens.

#[cfg(feature = "longs")]
mod literals;
#[cfg(feature = "strings")]
pub mod quoted;

#[cfg(feature = "longs")]
pub use literals::*;

use crate::source::{Position, Result, error};

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Keyword,
    Identifier,
    Constant(i32),
    /// A constant that is not a plain `int`.
    #[cfg(feature = "longs")]
    Literal(Literal),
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

// Both lists are all of C's, so that no program changes its meaning as the parser grows.
#[rustfmt::skip]
const KEYWORDS: [&str; 44] = [
    "auto", "break", "case", "char", "const", "continue", "default", "do", "double", "else", "enum",
    "extern", "float", "for", "goto", "if", "inline", "int", "long", "register", "restrict",
    "return", "short", "signed", "sizeof", "static", "struct", "switch", "typedef", "union",
    "unsigned", "void", "volatile", "while", "_Alignas", "_Alignof", "_Atomic", "_Bool", "_Complex",
    "_Generic", "_Imaginary", "_Noreturn", "_Static_assert", "_Thread_local",
];

/// The first match wins, so each comes before any that it starts with: `<<=`, `<<`, `<`.
#[rustfmt::skip]
const PUNCTUATORS: [&str; 54] = [
    ";", "(", ")", ",", "{", "}", "[", "]", "?", "~", "==", "=", "++", "+=", "+", "--", "-=", "->",
    "-", "*=", "*", "/=", "/", "<<=", "<<", "<=", "<:", "<%", "<", ">>=", ">>", ">=", ">", "!=",
    "!", "&&", "&=", "&", "||", "|=", "|", "^=", "^", "%:%:", "%:", "%>", "%=", "%", ":>", ":",
    "...", ".", "##", "#",
];

/// The last token is always [`TokenKind::End`].
pub fn lex(source: &'static str) -> Result<Vec<Token>> {
    // Room that is never used costs nothing, but to grow a long list is to copy it.
    let mut tokens = Vec::with_capacity(source.len() / 2);
    let mut end = 0;
    loop {
        let position = skip_blanks(source, end)?;
        let (kind, text) = first_token(&source[position..]).or_else(|why| error(position, why))?;
        // The end of the file is best shown right after the last token.
        let position = if text.is_empty() { end } else { position };
        tokens.push(Token { kind, text, position });
        if kind == TokenKind::End {
            return Ok(tokens);
        }
        end = position + text.len();
    }
}

/// Steps over white space and comments.
fn skip_blanks(source: &str, mut position: Position) -> Result<Position> {
    loop {
        position += match source.as_bytes()[position..] {
            [b' ' | b'\t' | b'\n' | b'\x0b' | b'\x0c', ..] => 1,
            [b'/', b'/', ..] => prefix(&source[position..], |c| c != '\n').len(),
            [b'/', b'*', ..] => match source[position + 2..].find("*/") {
                Some(length) => length + 4,
                None => return error(position, "this comment has no closing `*/`"),
            },
            _ => return Ok(position),
        };
    }
}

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
        Some('\0' | '\u{fffd}') => Err("this file is not UTF-8 text".into()),
        Some(other) => match PUNCTUATORS.iter().find(|&text| rest.starts_with(text)) {
            Some(text) => Ok((TokenKind::Punctuator, text)),
            None => Err(format!("unexpected character {other:?}")),
        },
    }
}

/// Takes any letters after the digits too: `1st` is a bad constant, not `1` and `st`.
#[cfg(not(feature = "longs"))]
fn number(rest: &str) -> Result<(TokenKind, &str), String> {
    let text = prefix(rest, |c| is_word_character(c) || c == '.');
    let (digits, radix) = digits(text)?;
    match i32::from_str_radix(digits, radix) {
        Ok(value) => Ok((TokenKind::Constant(value), text)),
        Err(_) => Err(format!("`{text:.40}` is too large for an `int`")),
    }
}

/// An integer's digits, and their base: `0x` starts a hexadecimal one, and `0` an octal one.
fn digits(text: &str) -> Result<(&str, u32), String> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', _, ..] => (&text[2..], 16),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    if !digits.chars().all(|c| c.is_digit(radix)) {
        return Err(format!("`{text:.40}` is not a valid constant"));
    }
    Ok((digits, radix))
}

fn is_word_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The longest start of `text` whose characters all pass the test.
fn prefix(text: &str, mut test: impl FnMut(char) -> bool) -> &str {
    &text[..text.find(|c| !test(c)).unwrap_or(text.len())]
}
