//! Respells empty parameter lists for a compiler that takes only one spelling.

use std::borrow::Cow;

use strum::{Display, EnumIter};

use crate::c_tokens::{self, Kind, Token};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumIter, clap::ValueEnum)]
#[strum(serialize_all = "kebab-case")]
pub enum EmptyParameters {
    /// Both spellings
    Either,
    /// Only `int main(void)`
    Void,
    /// Only `int main()`
    Empty,
}

impl EmptyParameters {
    pub fn respell(self, source: &str) -> Cow<'_, str> {
        let wanted = match self {
            EmptyParameters::Either => return Cow::Borrowed(source),
            EmptyParameters::Void => "void",
            EmptyParameters::Empty => "",
        };
        let tokens: Vec<_> = c_tokens::tokens(source).collect();
        let mut respelt = String::new();
        let mut copied = 0;
        for (index, open) in tokens.iter().enumerate().filter(|(_, token)| token.text == "(") {
            // A list may be left open, in a program that is invalid for just that reason.
            let inside = match tokens.get(index + 1) {
                Some(void)
                    if void.text == "void" && !continues_parameter(tokens.get(index + 2)) =>
                {
                    void.start..void.end()
                }
                Some(close) if close.text == ")" => open.end()..open.end(),
                _ => continue,
            };
            if ends_in_declared_name(&tokens[..index]) {
                respelt += &source[copied..inside.start];
                respelt += wanted;
                copied = inside.end;
            }
        }
        Cow::Owned(respelt + &source[copied..])
    }
}

fn continues_parameter(after_void: Option<&Token<'_>>) -> bool {
    after_void.is_some_and(|token| ![")", "{"].contains(&token.text))
}

/// Tells `int *f` and `struct s f`, which declare `f`, from `2 * f` and `return f`, which call it.
fn ends_in_declared_name(before: &[Token<'_>]) -> bool {
    let mut backwards = before.iter().rev();
    if backwards.next().is_none_or(|name| !matches!(name.kind, Kind::Identifier | Kind::Keyword)) {
        return false;
    }
    let mut specifiers = backwards.map(|token| token.text).skip_while(|text| *text == "*");
    match specifiers.next() {
        None
        | Some(
            "int" | "void" | "long" | "unsigned" | "signed" | "double" | "char" | "static"
            | "extern",
        ) => true,
        Some(_) => matches!(specifiers.next(), Some("struct" | "union")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn declarations_are_respelt_and_nothing_else_is() {
        let program = |list| {
            format!(
                "int f({list}); struct s *g({list}); int h(void *p);\nint main({list}) {{ (void)f(); return 2 * f() + sizeof(void *); }}"
            )
        };
        assert_eq!(EmptyParameters::Empty.respell(&program("void")), program(""));
        assert_eq!(EmptyParameters::Void.respell(&program("")), program("void"));
        assert_eq!(EmptyParameters::Void.respell(&program("void")), program("void"));
    }

    #[test]
    fn an_invalid_program_keeps_only_the_fault_that_it_tests() {
        assert_eq!(
            EmptyParameters::Empty.respell("int main(void { return 0; }"),
            "int main( { return 0; }"
        );
        assert_eq!(
            EmptyParameters::Empty.respell("main(void) { return 0; }"),
            "main() { return 0; }"
        );
    }
}
