//! An error whose place and message stay apart, so that the course can add a hint to the one and
//! trace the other back through the preprocessor.

#![cfg(feature = "course")]

use super::{Position, Source};

pub struct Error {
    pub position: Position,
    pub message: String,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

pub fn error<T>(position: Position, message: impl AsRef<str>) -> Result<T> {
    Err(Error { position, message: message.as_ref().to_owned() })
}

impl Error {
    /// `file:line:column: error: message`, then the line and a caret.
    pub fn report(&self) -> String {
        let Position { source: Source { name, text }, offset } = self.position;
        let line = text[..offset].split('\n').count();
        let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
        let column = text[start..offset].chars().count();

        // A line can be megabytes long, so show only what is near the caret.
        let caret = column.min(80);
        let whole = text[start..].lines().next().unwrap_or("");
        let near: String = whole.chars().skip(column - caret).take(160).collect();
        let excerpt = near.replace(char::is_control, " ");
        let place = format!("{name}:{line}:{}", column + 1);
        format!("{place}: error: {:.400}\n{excerpt}\n{:caret$}^", self.message, "")
    }
}
