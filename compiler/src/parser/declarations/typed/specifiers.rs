//! Parses the keywords that start a declaration. C lets them come in any order.

use crate::ast::{Keywords, Signedness, StorageClass, TypeName};
use crate::parser::Parser;
use crate::source::{Result, error};

const TYPE_KEYWORDS: &[&[&str]] = &[
    &["int", "long"],
    #[cfg(feature = "unsigned")]
    &["signed", "unsigned"],
    #[cfg(feature = "doubles")]
    &["double"],
    #[cfg(feature = "strings")]
    &["char"],
    #[cfg(feature = "void")]
    &["void"],
    #[cfg(feature = "structs")]
    &["struct", "union"],
];

fn is_type_keyword(text: &str) -> bool {
    TYPE_KEYWORDS.iter().any(|family| family.contains(&text))
}

impl Parser {
    pub(in crate::parser) fn at_declaration(&self) -> bool {
        let text = self.peek().text;
        is_type_keyword(text) || text == "static" || text == "extern"
    }

    /// It takes two tokens to tell `(long) x` from `(x)`.
    pub(in crate::parser) fn at_type_name(&self) -> bool {
        self.peek().text == "(" && is_type_keyword(self.tokens[self.next + 1].text)
    }

    /// <specifiers> ::= { <type-keyword> | <storage-class> }
    pub(super) fn specifiers(&mut self) -> Result<(Option<StorageClass>, TypeName)> {
        let position = self.peek().position;
        let mut storage = self.storage_class();
        #[cfg(feature = "structs")]
        if let Some(ty) = self.tagged_type()? {
            return Ok((storage.or_else(|| self.storage_class()), ty));
        }
        let mut keywords = Vec::new();
        while is_type_keyword(self.peek().text) {
            keywords.push(self.advance().text);
            storage = storage.or_else(|| self.storage_class());
        }
        if keywords.is_empty() {
            return self.expected("a type");
        }
        match named_type(&keywords) {
            Some(keywords) => Ok((storage, TypeName::Keywords(keywords))),
            None => error(position, no_such_type(&keywords)),
        }
    }

    /// <type> ::= <specifiers>, with no storage class
    pub(super) fn base_type(&mut self) -> Result<TypeName> {
        let position = self.peek().position;
        match self.specifiers()? {
            (None, ty) => Ok(ty),
            _ => error(position, "`static` and `extern` cannot be used here"),
        }
    }
}

/// What a list of keywords says, if C allows it.
fn named_type(keywords: &[&str]) -> Option<Keywords> {
    let mut sorted = keywords.to_vec();
    sorted.sort_unstable();
    let (sign, others) = (Signedness::Signed, &sorted[..]);
    // Sorting puts `signed` and `unsigned` after the other keywords of an integer type.
    #[cfg(feature = "unsigned")]
    let (sign, others) = match others {
        [others @ .., "signed"] => (sign, others),
        [others @ .., "unsigned"] => (Signedness::Unsigned, others),
        _ => (sign, others),
    };
    Some(match others {
        [] | ["int"] => Keywords::Int(sign),
        ["long"] | ["int", "long"] => Keywords::Long(sign),
        #[cfg(feature = "doubles")]
        ["double"] if keywords.len() == 1 => Keywords::Double,
        #[cfg(feature = "strings")]
        ["char"] => Keywords::Char((keywords.len() > 1).then_some(sign)),
        #[cfg(feature = "void")]
        ["void"] if keywords.len() == 1 => Keywords::Void,
        _ => return None,
    })
}

fn no_such_type(keywords: &[&str]) -> String {
    let spelling = keywords.join(" ");
    let longs = keywords.iter().filter(|&&keyword| keyword == "long").count();
    if longs == 2 || matches!(spelling.as_str(), "long double" | "double long") {
        format!("the course does not cover `{spelling:.60}`")
    } else {
        format!("`{spelling:.60}` is not a type")
    }
}
