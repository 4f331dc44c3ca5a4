//! The ways in which a compiler may want to be given a program.

use strum::{Display, EnumIter};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumIter, clap::ValueEnum)]
#[strum(serialize_all = "kebab-case")]
pub enum Input {
    /// The source's path, as an argument
    #[default]
    Argument,
    /// Its text, on standard input
    Stdin,
    /// Its text, as the last argument
    Text,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Way {
    pub input: Input,
    /// What follows the command's own words. These may have placeholders too.
    pub words: &'static [&'static str],
}

impl Way {
    /// The commonest first.
    pub const ALL: [Way; 8] = [
        Way { input: Input::Argument, words: &[] },
        Way { input: Input::Stdin, words: &[] },
        Way { input: Input::Argument, words: &["-S"] },
        Way { input: Input::Argument, words: &["{source}", "-o", "{output}"] },
        Way { input: Input::Argument, words: &["-S", "-o", "{output}", "{source}"] },
        Way { input: Input::Argument, words: &["-S", "{source}", "-o", "{output}"] },
        Way { input: Input::Argument, words: &["{source}", "{output}"] },
        Way { input: Input::Text, words: &[] },
    ];

    /// What the compiler is given, in words.
    pub fn describe(self) -> String {
        match self {
            Way { input: Input::Stdin, .. } => "the program on standard input".to_owned(),
            Way { input: Input::Text, .. } => "the program's text as an argument".to_owned(),
            Way { words: [], .. } => "the source's path".to_owned(),
            Way { words, .. } => format!("`{}`", words.join(" ")),
        }
    }
}
