//! Where Nora Sandler's blog series and book teach something at another stage than we do.

use std::str::FromStr;

use strum::{Display, EnumIter, IntoEnumIterator};

use crate::{Stage, UnknownName, parse_name};

/// The text that a learner follows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Display, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Track {
    #[default]
    Stagecc,
    Blog,
    Book,
}

/// Something that the tracks disagree on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Construct {
    Comments,
    /// `()` in place of `(void)`.
    EmptyParameterList,
    /// Parentheses around an expression.
    Parentheses,
    LogicalNot,
    /// `--` is one token, so `--2` is not a double negation.
    DecrementToken,
    Remainder,
    EmptyStatement,
    LeadingUnderscore,
    /// A function declared inside a block.
    LocalFunctionDeclaration,
    /// The stack is a multiple of 16 at each call.
    StackAlignment,
    /// `static` and `extern`.
    StorageClasses,
    /// More than a plain constant as a static initialiser or a `case` label; `-1` is more.
    ConstantExpressions,
    /// An array of length 0 is refused.
    ArrayLengthCheck,
    /// An octal or hexadecimal escape sequence, such as `\0`.
    NumericEscapes,
}

impl Construct {
    pub fn all() -> impl Iterator<Item = Construct> {
        Construct::iter()
    }

    /// The keywords and punctuators that belong to the construct alone.
    pub fn tokens(self) -> &'static [&'static str] {
        match self {
            Construct::LogicalNot => &["!"],
            Construct::DecrementToken => &["--"],
            Construct::Remainder => &["%"],
            Construct::StorageClasses => &["static", "extern"],
            _ => &[],
        }
    }
}

impl Track {
    /// The stage at which this track teaches `construct`, if it ever does.
    pub fn teaches(self, construct: Construct) -> Option<Stage> {
        use Construct::*;
        let (stagecc, blog, book) = match construct {
            Comments => (1, None, Some(1)),
            EmptyParameterList => (1, Some(1), None),
            Parentheses => (2, Some(3), Some(2)),
            LogicalNot => (2, Some(2), Some(4)),
            DecrementToken => (2, None, Some(2)),
            Remainder => (3, Some(8), Some(3)),
            EmptyStatement => (5, Some(8), Some(5)),
            LeadingUnderscore => (5, None, Some(5)),
            ConstantExpressions => (8, None, None),
            LocalFunctionDeclaration | StackAlignment => (9, None, Some(9)),
            StorageClasses => (10, None, Some(10)),
            ArrayLengthCheck => (15, None, None),
            NumericEscapes => (16, None, None),
        };
        match self {
            Track::Stagecc => Stage::new(stagecc),
            Track::Blog => Stage::new(blog?),
            Track::Book => Stage::new(book?),
        }
    }
}

impl FromStr for Track {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Track, UnknownName> {
        parse_name("track", name, Track::iter())
    }
}
