//! Shows a long text a screen at a time.

use std::env;
use std::io::{self, IsTerminal, Seek, Write};

use harness_core::terminal;

/// Sends `text` to `$PAGER` or `less` on a terminal, and otherwise prints it.
pub fn show(text: &str) -> io::Result<()> {
    let pager = env::var("PAGER").unwrap_or("less".to_owned());
    if io::stdout().is_terminal()
        && let Ok([program, arguments @ ..]) = shell_words::split(&pager).as_deref()
        && which::which(program).is_ok()
    {
        let mut file = tempfile::tempfile()?;
        file.write_all(text.as_bytes())?;
        file.rewind()?;
        return Err(harness_process::become_pager(program, arguments, file));
    }
    terminal::print(text)
}
