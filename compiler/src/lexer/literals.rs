//! Reads constants, which have several types.

#![cfg(feature = "longs")]

use super::{is_word_character, prefix};

#[derive(Clone, Copy, PartialEq)]
pub enum Literal {
    /// It is an `int` on every target.
    Int(i32),
    /// Its type depends on the target, so the type checker chooses it.
    Integer(Integer),
    #[cfg(feature = "doubles")]
    Double(f64),
    /// An `int`, whose value past 127 depends on whether the target's `char` has a sign.
    #[cfg(feature = "strings")]
    Character(u8),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Integer {
    pub value: u64,
    pub is_decimal: bool,
    /// Whether it ends in `l`.
    pub is_long: bool,
    /// Whether it ends in `u`.
    #[cfg(feature = "unsigned")]
    pub is_unsigned: bool,
}

/// Digits and letters, and a sign that may belong to an exponent.
pub(super) fn number_at_start(rest: &str) -> &str {
    let mut previous = '0';
    prefix(rest, |c| {
        let follows_exponent = matches!(std::mem::replace(&mut previous, c), 'e' | 'E');
        is_word_character(c) || c == '.' || follows_exponent && matches!(c, '+' | '-')
    })
}

pub fn constant(text: &str) -> Result<Literal, String> {
    #[cfg(feature = "strings")]
    if text.starts_with('\'') {
        return super::quoted::character(text).map(Literal::Character);
    }
    #[cfg(feature = "doubles")]
    if text.contains(['.', 'e', 'E'])
        && let Ok(value) = text.parse()
    {
        // Rust rounds to the nearest double, as C wants.
        return Ok(Literal::Double(value));
    }
    let is_long = |suffix: &str| suffix.contains(['l', 'L']);
    let (number, suffix) = text.split_at(text.trim_end_matches(['l', 'L', 'u', 'U']).len());
    match suffix.to_ascii_lowercase().as_str() {
        "" | "l" => {}
        #[cfg(feature = "unsigned")]
        "u" | "ul" | "lu" => {}
        _ => return Err(format!("`{text:.40}` is not a valid constant")),
    }
    let (digits, radix) = digits(number)?;
    let Ok(value) = u64::from_str_radix(digits, radix) else {
        return Err(format!("`{text:.40}` is too large for any integer type"));
    };
    Ok(match i32::try_from(value) {
        Ok(value) if suffix.is_empty() => Literal::Int(value),
        _ => Literal::Integer(Integer {
            value,
            is_decimal: radix == 10,
            is_long: is_long(suffix),
            #[cfg(feature = "unsigned")]
            is_unsigned: suffix.contains(['u', 'U']),
        }),
    })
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
