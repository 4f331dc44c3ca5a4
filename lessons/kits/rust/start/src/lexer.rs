//! Splits text into tokens.

use crate::source::{Position, Result, Source};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Keyword,
    Identifier,
    Constant,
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
pub const KEYWORDS: [&str; 44] = [
    "auto", "break", "case", "char", "const", "continue", "default", "do", "double", "else", "enum",
    "extern", "float", "for", "goto", "if", "inline", "int", "long", "register", "restrict",
    "return", "short", "signed", "sizeof", "static", "struct", "switch", "typedef", "union",
    "unsigned", "void", "volatile", "while", "_Alignas", "_Alignof", "_Atomic", "_Bool", "_Complex",
    "_Generic", "_Imaginary", "_Noreturn", "_Static_assert", "_Thread_local",
];

/// The first match wins, so each comes before any that it starts with: `<<=`, `<<`, `<`.
#[rustfmt::skip]
pub const PUNCTUATORS: [&str; 54] = [
    ";", "(", ")", ",", "{", "}", "[", "]", "?", "~", "==", "=", "++", "+=", "+", "--", "-=", "->",
    "-", "*=", "*", "/=", "/", "<<=", "<<", "<=", "<:", "<%", "<", ">>=", ">>", ">=", ">", "!=",
    "!", "&&", "&=", "&", "||", "|=", "|", "^=", "^", "%:%:", "%:", "%>", "%=", "%", ":>", ":",
    "...", ".", "##", "#",
];

/// The tokens of `source`. The last is always [`TokenKind::End`].
///
/// A [`Position`] is `source` and an offset in bytes into its text. For text that is no token,
/// return [`crate::source::error`] with its position.
pub fn lex(_source: &'static Source) -> Result<Vec<Token>> {
    // YOUR LEXER GOES HERE.
    todo!("start by writing lex() in src/lexer.rs; `stagecheck lesson 1` shows how")
}
