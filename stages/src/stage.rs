//! The table of stages.

use std::fmt;
use std::str::FromStr;

use crate::name::{UnknownName, normalise};

struct Row {
    /// Also the cargo feature that adds the stage to the reference compiler.
    name: &'static str,
    adds: &'static str,
    /// The keywords and punctuators that first appear here, separated by spaces.
    tokens: &'static str,
}

const fn row(name: &'static str, adds: &'static str, tokens: &'static str) -> Row {
    Row { name, adds, tokens }
}

#[rustfmt::skip]
const TABLE: [Row; 20] = [
    row("constants",    "a function that returns a constant",       "int void return ( ) { } ;"),
    row("unary-ops",    "unary operators and parentheses",          "- ~ !"),
    row("binary-ops",   "arithmetic and precedence",                "+ * / %"),
    row("comparisons",  "comparisons and short-circuit logic",      "< <= > >= == != && ||"),
    row("locals",       "local variables and assignment",           "="),
    row("conditionals", "if, else and the conditional operator",    "if else ? :"),
    row("blocks",       "compound statements and scopes",           ""),
    row("loops",        "loops, break and continue",                "while do for break continue"),
    row("functions",    "functions and the calling convention",     ","),
    row("globals",      "file-scope variables, static and extern",  "static extern"),
    row("longs",        "long, casts, a type checker and an IR",    "long"),
    row("unsigned",     "unsigned types and the usual conversions", "signed unsigned"),
    row("doubles",      "floating point",                           "double"),
    row("pointers",     "pointers and declarators",                 "&"),
    row("arrays",       "arrays and pointer arithmetic",            "[ ]"),
    row("strings",      "characters and strings",                   "char"),
    row("void",         "void, sizeof and the heap",                "sizeof"),
    row("structs",      "structures",                               "struct . ->"),
    row("optimizer",    "data-flow analysis and optimisation",      ""),
    row("registers",    "register allocation",                      ""),
];

/// One step of the course. It displays as its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stage(u8);

impl Stage {
    pub const FIRST: Stage = Stage(1);
    /// From here on, a compiler is tested with its optimiser switched on.
    pub const OPTIMIZER: Stage = Stage::at::<19>();
    /// The register allocator, with which the book ends.
    pub const REGISTERS: Stage = Stage::at::<20>();
    /// The newest stage, whichever that is.
    pub const LAST: Stage = Stage(TABLE.len() as u8);

    pub const fn new(number: u8) -> Option<Stage> {
        if number >= Self::FIRST.0 && number <= Self::LAST.0 { Some(Stage(number)) } else { None }
    }

    /// For a number that is written in the source: `Stage::at::<21>()` does not compile.
    pub const fn at<const NUMBER: u8>() -> Stage {
        const { Stage::new(NUMBER).expect("there is no such stage") }
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Stage> + Clone {
        Self::LAST.and_earlier()
    }

    /// The stages from the first up to this one.
    pub fn and_earlier(self) -> impl DoubleEndedIterator<Item = Stage> + Clone {
        (Self::FIRST.0..=self.0).map(Stage)
    }

    pub fn next(self) -> Option<Stage> {
        Stage::new(self.0 + 1)
    }

    pub fn previous(self) -> Option<Stage> {
        Stage::new(self.0 - 1)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The stage's name, which is also its cargo feature.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// A few words on what the stage brings.
    pub fn adds(self) -> &'static str {
        self.row().adds
    }

    /// The keywords and punctuators that the stage brings.
    pub fn tokens(self) -> impl Iterator<Item = &'static str> {
        self.row().tokens.split_whitespace()
    }

    /// What the stage's test folder and lesson are called, such as `03-binary-ops`.
    pub fn folder(self) -> String {
        format!("{:02}-{}", self.0, self.name())
    }

    fn row(self) -> &'static Row {
        &TABLE[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Takes a number, a name or a folder name.
impl FromStr for Stage {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Stage, UnknownName> {
        let wanted = normalise(text);
        let by_number = wanted.parse().ok().and_then(Stage::new);
        let by_name =
            || Stage::all().find(|stage| stage.name() == wanted || stage.folder() == wanted);
        by_number.or_else(by_name).ok_or_else(|| {
            let choices: Vec<_> =
                Stage::all().map(|stage| format!("{stage} ({})", stage.name())).collect();
            UnknownName { kind: "stage", name: text.to_owned(), choices: choices.join(", ") }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_is_found_by_number_name_or_folder() {
        for spelling in ["3", "03", "binary-ops", "Binary_Ops", "03-binary-ops"] {
            assert_eq!(spelling.parse(), Ok(Stage::at::<3>()), "{spelling}");
        }
    }

    #[test]
    fn an_unknown_stage_is_refused_with_the_choices() {
        for spelling in ["0", "21", "-1", "300", "", "04-binary-ops"] {
            let message = spelling.parse::<Stage>().unwrap_err().to_string();
            assert!(message.contains("3 (binary-ops)"), "{message}");
        }
    }
}
