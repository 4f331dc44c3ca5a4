//! Gives a constant the type that C gives it.

use crate::target::Target;

/// `None` if it has none of the course's types, as with 5000000000 on i386.
pub fn type_of(constant: &str, target: Target) -> Option<&'static str> {
    if constant.starts_with('\'') {
        return Some("int");
    }
    if is_floating(constant) {
        return Some("double");
    }
    let Integer { value, is_decimal, suffix } = Integer::read(constant)?;
    let (says_unsigned, says_long) = (suffix.contains('u'), suffix.contains('l'));
    let (signed, unsigned) = (!says_unsigned, says_unsigned || !is_decimal);
    // The first type that the spelling allows, and that has enough bits for the value.
    let types = [
        ("int", signed && !says_long, 31),
        ("unsigned int", unsigned && !says_long, 32),
        ("long", signed, target.bits() - 1),
        ("unsigned long", unsigned, target.bits()),
    ];
    let needed = u64::BITS - value.leading_zeros();
    types.into_iter().find_map(|(name, allowed, bits)| (allowed && needed <= bits).then_some(name))
}

/// Whether the constant, standing alone, may be a null pointer constant.
pub fn may_be_null(constant: &str) -> bool {
    match constant.strip_prefix('\'') {
        Some(character) => character.starts_with("\\0") || character.starts_with("\\x0"),
        None => Integer::read(constant).is_some_and(|integer| integer.value == 0),
    }
}

fn is_floating(constant: &str) -> bool {
    constant.contains(['.', 'e', 'E']) && !constant.contains(['x', 'X'])
}

struct Integer {
    value: u64,
    is_decimal: bool,
    suffix: String,
}

impl Integer {
    fn read(constant: &str) -> Option<Integer> {
        let constant = constant.to_lowercase();
        let number = constant.trim_end_matches(['u', 'l']);
        let (digits, radix) = match number.strip_prefix("0x") {
            Some(digits) => (digits, 16),
            None => (number, if number.starts_with('0') { 8 } else { 10 }),
        };
        Some(Integer {
            value: u64::from_str_radix(digits, radix).ok()?,
            is_decimal: radix == 10,
            suffix: constant[number.len()..].to_owned(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_follows_from_the_value_the_spelling_and_the_target() {
        for (constant, on_x86_64, on_i386) in [
            ("2147483647", Some("int"), Some("int")),
            ("2147483648", Some("long"), None),
            ("0x80000000", Some("unsigned int"), Some("unsigned int")),
            ("020000000000L", Some("long"), Some("unsigned long")),
            ("4294967296u", Some("unsigned long"), None),
            ("1LU", Some("unsigned long"), Some("unsigned long")),
            ("9223372036854775808", None, None),
            ("0x1e", Some("int"), Some("int")),
            ("1e3", Some("double"), Some("double")),
            ("'.'", Some("int"), Some("int")),
        ] {
            let types = [Target::X86_64, Target::I386].map(|target| type_of(constant, target));
            assert_eq!(types, [on_x86_64, on_i386], "{constant}");
        }
    }
}
