//! Starts every child process, holds it to its limits, and sees that none outlives the run.
//! This is the only crate that knows the operating system.

#[cfg(not(target_os = "linux"))]
compile_error!(
    "stagecheck runs x86 Linux programs. On Windows use WSL 2; on macOS use the dev container."
);

mod children;
pub mod containment;
pub mod files;
mod guard;
mod job;
mod limits;
mod scratch;
mod tree;

pub use signal_hook::consts::signal;

pub use children::supervise_this_process;
pub use guard::Guard;
pub use job::{Ending, Finished, Job, become_pager};
pub use limits::{Limit, Limits, MEBIBYTE};
pub use scratch::Scratch;

/// How many characters fit on a line, if standard output is a terminal.
pub fn terminal_columns() -> Option<usize> {
    let window = rustix::termios::tcgetwinsize(std::io::stdout()).ok()?;
    Some(usize::from(window.ws_col)).filter(|&columns| columns > 0)
}
