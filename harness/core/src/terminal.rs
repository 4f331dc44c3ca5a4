//! Writes to standard output, and makes other programs' text safe to show there.

use std::io::{self, ErrorKind, Write};

/// Like `print!`, except that a reader who has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// One line with its colours dropped and its other control characters spelt out, so that it cannot
/// move the cursor or hide what follows.
pub fn inert(line: &str) -> String {
    let mut parts = line.split("\x1b[");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| {
        part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
            .strip_prefix(['m', 'K'])
            .unwrap_or(part)
    });
    let mut shown = String::new();
    for character in [first].into_iter().chain(rest).flat_map(str::chars) {
        match character {
            control if control.is_control() && control != '\t' => {
                shown.extend(control.escape_default())
            }
            _ => shown.push(character),
        }
    }
    shown
}

/// The text without the middle of any line that is too long to read, such as one that quotes a
/// huge word from a user's file.
pub fn abridged(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 300;
    let abridge = |line: &str| {
        let starts = || line.char_indices().map(|(start, _)| start);
        match (starts().nth(KEPT_AT_EACH_END), starts().nth_back(KEPT_AT_EACH_END)) {
            (Some(cut), Some(resume)) if cut < resume => [&line[..cut], &line[resume..]].join("…"),
            _ => line.to_owned(),
        }
    };
    text.split_inclusive('\n').map(abridge).collect()
}

/// `1 test`, `2 tests`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_cannot_control_the_terminal() {
        assert_eq!(
            inert("\x1b[1;31merror\x1b[0m\tx\r\x1b]0;title\x07"),
            "error\tx\\r\\u{1b}]0;title\\u{7}"
        );
    }
}
