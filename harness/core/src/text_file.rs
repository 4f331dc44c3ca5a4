//! Reads the files that users write, and says where in them a mistake is.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use harness_process::MEBIBYTE;
use serde::de::DeserializeOwned;

use crate::terminal;

/// How many characters an excerpt shows on each side of a mistake.
const SURROUNDINGS: usize = 40;

/// Refuses a file of more than `limit` bytes, and a pipe or a device, which may never end.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let name = path.display();
    let cannot_read = || format!("cannot read {name}");
    let metadata = fs::metadata(path).with_context(cannot_read)?;
    ensure!(metadata.is_file(), "{name} is not a file");
    ensure!(metadata.len() <= limit, "{name} is larger than the limit of {} MiB", limit / MEBIBYTE);
    fs::read(path).with_context(cannot_read)
}

/// The file's text, without any byte-order mark.
pub fn read(path: &Path, limit: u64) -> Result<String> {
    let bytes = read_bytes(path, limit)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}

/// Like `toml::from_str`, but an error quotes only a little of its line, which may be huge.
pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let message = terminal::abridged(error.message().trim_end());
        match error.span().and_then(|span| text.split_at_checked(span.start)) {
            Some((before, after)) => anyhow!(located(&message, before, after)),
            None => anyhow!(message),
        }
    })
}

/// The message, with the position and the surroundings of the place between `before` and `after`.
pub fn located(message: &str, before: &str, after: &str) -> String {
    let line = before.matches('\n').count() + 1;
    let left = before.rsplit('\n').next().unwrap_or_default();
    let column = left.chars().count() + 1;
    let shown = |part: String| terminal::inert(&part.replace('\t', " "));
    let left = shown(left.chars().skip(column.saturating_sub(SURROUNDINGS + 1)).collect());
    let right = after.lines().next().unwrap_or_default();
    let right = shown(right.chars().take(SURROUNDINGS).collect());
    let indent = " ".repeat(left.chars().count());
    format!("line {line}, column {column}: {message}\n    {left}{right}\n    {indent}^")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_in_a_huge_line_gets_a_position_and_a_short_excerpt() {
        let text = format!("a = 1\r\nb = [{}2 3{}]", "1, ".repeat(10_000), ", 4".repeat(10_000));
        let message = from_toml::<toml::Table>(&text).unwrap_err().to_string();
        let [heading, excerpt, caret] = message.lines().collect::<Vec<_>>()[..] else {
            panic!("{message}");
        };
        assert!(heading.starts_with("line 2, column 30006: "), "{heading}");
        assert!(excerpt.len() < 100 && excerpt[caret.len() - 1..].starts_with("2 3"), "{message}");
    }
}
