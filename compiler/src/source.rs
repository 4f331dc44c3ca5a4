//! A C file's text, and errors that point into it.

mod error;

#[cfg(feature = "course")]
pub use error::{Error, Result, error};

/// It is never freed, so that tokens and trees can point into it without lifetimes.
pub struct Source {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct Position {
    pub source: &'static Source,
    pub offset: usize,
}

#[cfg(not(feature = "course"))]
pub type Result<T, E = String> = std::result::Result<T, E>;

/// `file:line:column: error: message`, then the line and a caret.
#[cfg(not(feature = "course"))]
pub fn error<T>(Position { source, offset }: Position, message: impl AsRef<str>) -> Result<T> {
    let Source { name, text } = source;
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    let margin = " ".repeat(text[start..offset].chars().count());
    let place = format!("{name}:{}:{}", text[..offset].split('\n').count(), margin.len() + 1);
    let line = text[start..].lines().next().unwrap_or("").replace('\t', " ");
    Err(format!("{place}: error: {}\n{line}\n{margin}^", message.as_ref()))
}
