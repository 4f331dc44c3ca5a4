//! Tells syntax that is ahead of this stage, or outside the course, from a mistake.

use stages::{Extra, Stage};

use crate::lexer::{self, Token, TokenKind};
use crate::options::course::STAGE;
use crate::source::{Error, Position};

/// What a syntax error may have been meant as.
enum Meaning {
    /// Something that a stage brings.
    Taught(String, u8),
    /// Valid C that no stage brings.
    NotCovered(String),
}

use Meaning::{NotCovered, Taught};

const DEFINED_IN_PASSING: &str = "defining a structure as part of another declaration";

pub fn hint(error: &Error) -> Option<String> {
    let Position { source, offset } = error.position;
    let meaning = match error.message.strip_prefix("expected ") {
        None => bad_token(&source.text[offset..], &error.message),
        Some(message) => {
            let (wanted, _) = message.split_once(", saw ")?;
            let tokens = lexer::lex(source).ok()?;
            let at = tokens.iter().position(|token| token.position.offset == offset)?;
            let (before, rest) = tokens.split_at(at);
            in_context(wanted, before, rest).or_else(|| token_alone(rest[0]))
        }
    };
    match meaning? {
        Taught(what, number) => {
            let stage = Stage::new(number).filter(|&stage| stage > STAGE)?;
            Some(format!("{what} arrives in stage {stage}, {}", stage.name()))
        }
        NotCovered(what) => Some(format!("the course does not cover {what}")),
    }
}

/// The constant or literal that `rest` starts with. If the lexer took it, and the error is about
/// something else, then this names a stage that has arrived already, which makes no hint.
fn bad_token(rest: &str, message: &str) -> Option<Meaning> {
    if rest.starts_with(['\'', '"']) {
        return Some(Taught("a literal in quotes".into(), 16));
    }
    if !rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '.');
    let number = rest[..length.unwrap_or(rest.len())].to_ascii_lowercase();
    let is_hex = number.starts_with("0x");
    let digits = number.trim_end_matches(['l', 'u']);
    let is_integer = match digits.strip_prefix("0x") {
        Some(digits) => u128::from_str_radix(digits, 16).is_ok(),
        None => digits.parse::<u128>().is_ok(),
    };
    let is_double = |text: &str| {
        let has_sign = rest[number.len()..].starts_with(['+', '-']);
        !is_hex
            && text.contains(['.', 'e'])
            && (text.parse::<f64>().is_ok() || text.ends_with('e') && has_sign)
    };
    Some(match &number[digits.len()..] {
        _ if is_hex && number.contains('p') => NotCovered("hexadecimal floating constants".into()),
        "" if is_integer && message.contains("too large") => Taught("`long`".into(), 11),
        "l" if is_integer => Taught("`long`".into(), 11),
        "u" | "ul" | "lu" if is_integer => Taught("`unsigned`".into(), 12),
        "ll" | "ull" | "llu" if is_integer => NotCovered("`long long`".into()),
        "" if is_double(digits) => Taught("`double`".into(), 13),
        "" if digits.strip_suffix('f').is_some_and(is_double) => NotCovered("`float`".into()),
        "l" if is_double(digits) => NotCovered("`long double`".into()),
        _ => return None,
    })
}

/// Constructs that are made of tokens which mean something else elsewhere. The parser `wanted`
/// something other than the first of `rest`.
fn in_context(wanted: &str, before: &[Token], rest: &[Token]) -> Option<Meaning> {
    let text = |token: Option<&Token>| token.map_or("", |token| token.text);
    let (previous, seen, next) = (text(before.last()), rest[0].text, text(rest.get(1)));
    let is_name =
        |token: Option<&Token>| token.is_some_and(|token| token.kind == TokenKind::Identifier);
    let (follows_name, sees_name) = (is_name(before.last()), is_name(rest.first()));
    let follows_tag = matches!(text(before.iter().nth_back(1)), "struct" | "union");
    let count = |text| before.iter().filter(|token| token.text == text).count();
    let at_file_scope = count("{") == count("}");
    let wants_operand = wanted == "an expression";
    let wants_name = wanted == "an identifier";
    let starts_statement = matches!(previous, "{" | "}" | ";" | ")" | ":" | "else");
    let taught = |what: &str, stage| Some(Taught(what.to_owned(), stage));
    let not_covered = |what: &str| Some(NotCovered(what.to_owned()));

    match seen {
        _ if wanted == "a function" => taught("a variable outside a function", 10),
        "=" | ";" if at_file_scope && wanted == "`(`" => {
            taught("a variable outside a function", 10)
        }
        "int" if wanted == "the end of the file" => taught("a second function", 9),
        "int" if at_file_scope && previous == "(" => taught("a parameter", 9),
        ";" if at_file_scope && previous == ")" => taught("a prototype", 9),
        "(" if follows_name => taught("calling or declaring a function", 9),
        "(" if wants_operand => taught("an expression in parentheses", 2),
        "(" | "*" if wants_name => taught("a pointer declarator", 14),
        "-" if !wants_operand => taught("subtraction", 3),
        "+" if wants_operand => not_covered("unary `+`"),
        "*" | "&" if wants_operand => taught(&format!("unary `{seen}`"), 14),
        "int" if wants_operand && previous == "(" => taught("a cast", 11),
        "int" if starts_statement && !at_file_scope => taught("a declaration", 5),
        "void" => taught("the type `void`", 17),
        ";" if previous == "return" => taught("`return` without a value", 17),
        "{" if previous == "=" => taught("an initializer list", 15),
        "{" if wants_operand && previous == ")" && STAGE.number() >= 11 => {
            not_covered("compound literals")
        }
        "{" if starts_statement && !at_file_scope => taught("a block", 7),
        "." | "[" if wants_operand && matches!(previous, "{" | ",") => {
            not_covered("designated initializers")
        }
        "." if next.starts_with(|c: char| c.is_ascii_digit()) => taught("`double`", 13),
        "]" if previous == "[" => not_covered("arrays without a size"),
        "," | ")" | "[" if wants_name && count("(") > count(")") => {
            not_covered("parameters without names")
        }
        "{" if wants_name && matches!(previous, "struct" | "union") => {
            not_covered("structures without a tag")
        }
        "{" if follows_tag => not_covered(DEFINED_IN_PASSING),
        _ if previous == "}" && wanted == "`;`" && (sees_name || seen == "*") => {
            not_covered(DEFINED_IN_PASSING)
        }
        ":" if follows_name && STAGE.number() >= 18 && wanted == "`;`" => not_covered("bit-fields"),
        "," if !wants_operand && !wants_name => {
            not_covered("the comma operator, or several names in one declaration")
        }
        "..." => not_covered("variadic functions"),
        "<:" | ":>" | "<%" | "%>" | "%:" => not_covered("digraphs"),
        _ if matches!(previous, "L" | "u" | "U" | "u8") && seen.starts_with(['"', '\'']) => {
            not_covered("wide and Unicode literals")
        }
        _ if sees_name && next == ":" && starts_statement => taught("a label", 6),
        _ if sees_name && next == "(" && !at_file_scope => taught("calling a function", 9),
        _ if sees_name && wants_operand => taught("a variable", 5),
        _ if starts_statement && matches!(wanted, "`return`" | "`}`") && !seen.is_empty() => {
            token_alone(rest[0])
                .filter(|meaning| !matches!(meaning, Taught(_, ..=5)))
                .or(taught("any body but a single `return`", 5))
        }
        _ => None,
    }
}

/// Looks the token up in the tables of stages and extras.
fn token_alone(Token { kind, text, .. }: Token) -> Option<Meaning> {
    let extras = Extra::all().filter(|extra| extra.tokens().any(|token| token == text));
    let stage = extras.map(Extra::stage).max();
    match stage.or_else(|| Stage::all().find(|stage| stage.tokens().any(|token| token == text))) {
        Some(stage) => Some(Taught(format!("`{text}`"), stage.number())),
        None => (kind == TokenKind::Keyword).then(|| NotCovered(format!("`{text}`"))),
    }
}
