//! Character constants and string literals.

#![cfg(feature = "strings")]

use super::TokenKind;

/// `rest` starts with a quote.
pub fn token(rest: &str) -> Result<(TokenKind, &str), String> {
    let (_, length) = contents(rest)?;
    let text = &rest[..length];
    if text.starts_with('"') {
        return Ok((TokenKind::String, text));
    }
    character(text).map(|_| (TokenKind::Constant, text))
}

/// The byte that a character constant stands for.
pub fn character(text: &str) -> Result<u8, String> {
    match contents(text)?.0[..] {
        [byte] => Ok(byte),
        [] => Err("this character constant is empty".into()),
        _ => Err("the course does not cover character constants of several bytes".into()),
    }
}

/// The bytes that stand between the first quote and its partner, and the whole token's length.
pub fn contents(text: &str) -> Result<(Vec<u8>, usize), String> {
    let quote = text.as_bytes()[0];
    let mut rest = &text.as_bytes()[1..];
    let mut bytes = Vec::new();
    loop {
        let (byte, length) = match *rest {
            [first, ..] if first == quote => return Ok((bytes, text.len() - rest.len() + 1)),
            [] | [b'\n', ..] => {
                return Err(format!("this literal has no closing {}", quote as char));
            }
            // Reading the file put U+FFFD for a byte that is not UTF-8, and the byte is lost.
            #[cfg(feature = "course")]
            [0xef, 0xbf, 0xbd, ..] => return Err("this literal is not UTF-8 text".into()),
            [b'\\', ..] => escape(rest)?,
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

/// The byte that an escape sequence stands for, and the sequence's length.
fn escape(text: &[u8]) -> Result<(u8, usize), String> {
    let byte = match text.get(1) {
        Some(&same @ (b'\'' | b'"' | b'?' | b'\\')) => same,
        Some(b'a') => 7,
        Some(b'b') => 8,
        Some(b't') => 9,
        Some(b'n') => 10,
        Some(b'v') => 11,
        Some(b'f') => 12,
        Some(b'r') => 13,
        Some(b'0'..=b'7') => return numeric_escape(text, 1, 8, 3),
        Some(b'x') => return numeric_escape(text, 2, 16, usize::MAX),
        Some(b'u' | b'U') => return Err("the course does not cover `\\u` escapes".into()),
        _ => return Err("this literal has an unknown escape sequence".into()),
    };
    Ok((byte, 2))
}

fn numeric_escape(
    text: &[u8],
    start: usize,
    radix: u32,
    most: usize,
) -> Result<(u8, usize), String> {
    let characters = text[start..].iter().map(|&byte| char::from(byte)).take(most);
    let digits: String = characters.take_while(|c| c.is_digit(radix)).collect();
    match u8::from_str_radix(&digits, radix) {
        Ok(byte) => Ok((byte, start + digits.len())),
        Err(_) => Err("a numeric escape sequence must be a number from 0 to 255".into()),
    }
}
