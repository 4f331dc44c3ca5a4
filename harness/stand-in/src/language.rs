//! The languages that a compiler may write its output in.

use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// What gcc itself assembles. Anything that is not clearly another is taken for this.
    Gnu,
    Nasm,
    LlvmIr,
}

impl Language {
    pub fn of(text: &str) -> Language {
        text.lines().find_map(shown_by).unwrap_or(Language::Gnu)
    }

    /// The program that makes an object of it, if gcc cannot.
    pub fn reader(self) -> Option<&'static str> {
        match self {
            Language::Gnu => None,
            Language::Nasm => Some("nasm"),
            Language::LlvmIr => Some("clang"),
        }
    }
}

fn shown_by(line: &str) -> Option<Language> {
    let code = line.split(';').next()?.trim().trim_matches(['[', ']']);
    let (first, rest) = code.split_once([' ', '\t'])?;
    let is_names = rest.split(',').all(|name| !name.trim().contains(' '));
    match first.to_lowercase().as_str() {
        ".globl" | ".global" => Some(Language::Gnu),
        "global" | "section" | "segment" if is_names => Some(Language::Nasm),
        "define" if rest.contains('@') => Some(Language::LlvmIr),
        _ if first.starts_with('@') && rest.starts_with('=') => Some(Language::LlvmIr),
        _ => None,
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Language::Gnu => "GNU assembly",
            Language::Nasm => "NASM assembly",
            Language::LlvmIr => "LLVM IR",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_told_by_its_first_telling_line_and_a_message_is_none() {
        for (text, language) in [
            ("\t.globl main\nmain:\nglobal x", Language::Gnu),
            ("global x is declared twice", Language::Gnu),
            ("define a function first", Language::Gnu),
            ("bits 64\n  GLOBAL main, f ; both", Language::Nasm),
            ("[section .text]", Language::Nasm),
            ("; ModuleID = 'a'\ndefine i32 @main() {", Language::LlvmIr),
            ("@total = global i32 0", Language::LlvmIr),
        ] {
            assert_eq!(Language::of(text), language, "{text}");
        }
    }
}
