//! Reads a file however an editor saved it: with a byte-order mark, any line ends, bytes that are
//! not UTF-8, or lines that a backslash joins.

use std::fs;
use std::path::Path;

use super::about;
use crate::source::{Error, Position, Source};

/// A backslash at the end of a line joins it to the next, even inside a token.
const SPLICE: &str = "\\\n";

pub struct SavedFile {
    /// The lines as their author sees them.
    pub unspliced: &'static Source,
    /// What the lexer is given.
    pub spliced: &'static Source,
}

impl SavedFile {
    pub fn read(path: &Path) -> Result<SavedFile, String> {
        let bytes = fs::read(path).map_err(about(path.display()))?;
        let saved = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        let text = saved.trim_start_matches('\u{feff}').replace('\r', "\n");
        let name = path.display().to_string();
        let spliced = keep(&name, text.replace(SPLICE, ""));
        Ok(SavedFile { unspliced: keep(&name, text), spliced })
    }

    /// Shows an error in the spliced text at its place in the author's.
    pub fn report(&self, error: Error) -> String {
        let mut offset = error.position.offset;
        for (at, _) in self.unspliced.text.match_indices(SPLICE) {
            offset += if at <= offset { SPLICE.len() } else { 0 };
        }
        Error { position: Position { source: self.unspliced, offset }, ..error }.report()
    }
}

/// Makes a source that is never freed.
pub fn keep(name: &str, text: String) -> &'static Source {
    Box::leak(Box::new(Source { name: name.to_owned(), text }))
}
