//! Colours code for a terminal.

use colored::Colorize;

/// One line of a code block in `language`, as a fence names it.
pub fn code_line(language: &str, line: &str) -> String {
    let comment_marks: &[&str] = match language {
        "diff" => return diff_line(line),
        "console" if line.starts_with("$ ") => return line.bold().to_string(),
        "rust" | "c" => &["//"],
        "asm" | "x86asm" | "python" | "sh" | "bash" | "toml" | "make" => &["# "],
        _ => &[],
    };
    let starts_comment = |(offset, _): &(usize, &str)| {
        let before = &line[..*offset];
        before.matches('"').count().is_multiple_of(2)
            && (before.is_empty() || before.ends_with([' ', '\t']))
    };
    let mut marks = comment_marks.iter().flat_map(|mark| line.match_indices(mark));
    match marks.find(starts_comment) {
        Some((offset, _)) => format!("{}{}", &line[..offset], line[offset..].dimmed()),
        None => line.to_owned(),
    }
}

pub fn diff(patch: &str) -> String {
    patch.lines().map(|line| diff_line(line) + "\n").collect()
}

fn diff_line(line: &str) -> String {
    let styled = match line.as_bytes() {
        [b'+', b'+', b'+', ..] | [b'-', b'-', b'-', ..] => line.bold(),
        [b'+', ..] => line.green(),
        [b'-', ..] => line.red(),
        [b'@', ..] => line.cyan(),
        _ => line.normal(),
    };
    styled.to_string()
}
