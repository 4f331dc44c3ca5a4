//! Splits C into tokens, for the few places where the harness must look inside a program.
//!
//! It never fails: what C has no token for becomes [`Kind::Stray`].

/// Longest first, so that the first match is the longest.
const LONG_PUNCTUATORS: [&str; 22] = [
    "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=",
    "-=", "*=", "/=", "%=", "&=", "|=", "^=",
];
const SHORT_PUNCTUATORS: &str = "[](){}.&*+-~!/%<>^|?:;=,";
const KEYWORDS: &str = "auto break case char const continue default do double else enum extern \
    float for goto if inline int long register restrict return short signed sizeof static struct \
    switch typedef union unsigned void volatile while";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Keyword,
    Identifier,
    /// Anything that starts like a number, whether or not it is one.
    Number,
    Character,
    String,
    Punctuator,
    Comment,
    Stray,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token<'source> {
    pub kind: Kind,
    pub text: &'source str,
    /// The byte offset of `text` in the source.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The tokens of `source`, without its comments.
pub fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    tokens_and_comments(source).filter(|token| token.kind != Kind::Comment)
}

pub fn tokens_and_comments(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = source;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let start = source.len() - rest.len();
        let (kind, length) = first_token(rest)?;
        let (text, after) = rest.split_at(length);
        rest = after;
        Some(Token { kind, text, start })
    })
}

fn first_token(text: &str) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    let starts_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    Some(match first {
        '/' if text.starts_with("//") => (Kind::Comment, text.find('\n').unwrap_or(text.len())),
        '/' if text.starts_with("/*") => match text[2..].find("*/") {
            Some(inside) => (Kind::Comment, inside + "/**/".len()),
            None => (Kind::Stray, text.len()),
        },
        '\'' => quoted(text, Kind::Character),
        '"' => quoted(text, Kind::String),
        '0'..='9' => (Kind::Number, number_length(text)),
        '.' if starts_number(&text[1..]) => (Kind::Number, number_length(text)),
        _ if is_word_part(first) => {
            let word = text.split(|c| !is_word_part(c)).next()?;
            let reserved = KEYWORDS.split(' ').any(|keyword| keyword == word);
            (if reserved { Kind::Keyword } else { Kind::Identifier }, word.len())
        }
        _ if SHORT_PUNCTUATORS.contains(first) => {
            let long = LONG_PUNCTUATORS.iter().find(|long| text.starts_with(**long));
            (Kind::Punctuator, long.map_or(1, |long| long.len()))
        }
        _ => (Kind::Stray, first.len_utf8()),
    })
}

fn is_word_part(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn number_length(text: &str) -> usize {
    let mut previous = ' ';
    let end = text.find(|character| {
        let exponent_sign = matches!((previous, character), ('e' | 'E', '+' | '-'));
        previous = character;
        !(is_word_part(character) || character == '.' || exponent_sign)
    });
    end.unwrap_or(text.len())
}

/// A literal that its line does not close is a stray quote.
fn quoted(text: &str, kind: Kind) -> (Kind, usize) {
    let bytes = text.as_bytes();
    let mut index = 1;
    while index < bytes.len() && bytes[index] != b'\n' {
        if bytes[index] == bytes[0] {
            return (kind, index + 1);
        }
        index += if bytes[index] == b'\\' { 2 } else { 1 };
    }
    (Kind::Stray, 1)
}

/// Whether `word` is a whole token of `source`.
pub fn has_word(source: &str, word: &str) -> bool {
    tokens(source).any(|token| token.text == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_token_wins() {
        let source = r#"a+++b<<=1.e-3/* c */'\''"x\"y"returns // z"#;
        let texts: Vec<_> = tokens(source).map(|token| token.text).collect();
        assert_eq!(texts, ["a", "++", "+", "b", "<<=", "1.e-3", r"'\''", r#""x\"y""#, "returns"]);
    }

    #[test]
    fn what_is_no_token_is_stray() {
        for source in ["@", "é", "/* open", "'"] {
            let kinds: Vec<_> = tokens(source).map(|token| token.kind).collect();
            assert_eq!(kinds, [Kind::Stray], "{source}");
        }
    }
}
