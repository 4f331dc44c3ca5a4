//! Starts every child process, holds it to its limits, and sees that none outlives the run.
//! Whatever is particular to Linux is in here.

#[cfg(not(target_os = "linux"))]
compile_error!(
    "stagecheck runs x86 Linux programs. On Windows use WSL 2; on macOS use the dev container."
);

mod children;
pub mod containment;
mod guard;
mod job;
mod limits;
mod scratch;
mod tree;

pub use children::{adopt_orphans, supervise_this_process};
pub use guard::Guard;
pub use job::{Ending, Finished, Job, become_pager, replace_this_process, run_within_job};
pub use limits::{Limit, Limits};
pub use scratch::Scratch;
