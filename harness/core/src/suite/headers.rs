//! Pastes a program's own headers into it, since a test is compiled far from home.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use harness_process::MEBIBYTE;

use super::files::{LARGEST_FILE, name};

const MOST_INCLUDES: usize = 1000;

struct Pasting<'a> {
    read: &'a dyn Fn(&Path) -> Option<String>,
    /// The headers that are being pasted, the outermost first.
    open: Vec<String>,
    includes: usize,
    pasted: String,
}

/// Replaces each `#include "header"` with the header, if `read` has it.
pub fn with_headers(
    text: &str,
    path: &Path,
    read: &dyn Fn(&Path) -> Option<String>,
) -> Result<String> {
    let mut pasting = Pasting { read, open: Vec::new(), includes: 0, pasted: String::new() };
    pasting.paste(text, path).with_context(|| path.display().to_string())?;
    Ok(pasting.pasted)
}

impl Pasting<'_> {
    fn paste(&mut self, text: &str, path: &Path) -> Result<()> {
        for line in text.split_inclusive('\n') {
            let header = included_header(line).map(|header| path.with_file_name(header));
            match header.and_then(|header| Some(((self.read)(&header)?, header))) {
                Some((text, header)) => self.include(&text, &header)?,
                None => self.pasted += line,
            }
        }
        Ok(())
    }

    fn include(&mut self, text: &str, header: &Path) -> Result<()> {
        self.includes += 1;
        ensure!(
            self.includes <= MOST_INCLUDES
                && (self.pasted.len() + text.len()) as u64 <= LARGEST_FILE,
            "with {} it is over the limit of {MOST_INCLUDES} includes and {} MiB",
            header.display(),
            LARGEST_FILE / MEBIBYTE
        );
        // Headers that include each other have guards, which would skip the inner copy.
        if !self.open.contains(&name(header)) {
            self.open.push(name(header));
            self.paste(text, header)?;
            self.open.pop();
        }
        self.pasted.push('\n');
        Ok(())
    }
}

fn included_header(line: &str) -> Option<&str> {
    let argument = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    argument.trim_start().strip_prefix('"')?.split('"').next()
}
