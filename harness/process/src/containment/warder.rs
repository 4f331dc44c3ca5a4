//! Starts the process that will enter a cell, and talks to it from outside in lines of text.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::{Limits, children};

pub enum Line {
    Said(String),
    Late,
    Gone,
}

/// Dropping it ends the cell and everything in it.
pub struct Warder {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Warder {
    /// Starts this same program again.
    pub fn start(argument: &str, environment: &BTreeMap<&str, String>) -> io::Result<Warder> {
        let mut command = Command::new("/proc/self/exe");
        command.arg(argument).env_clear().envs(environment);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        // It sets each job's limits itself, and could not raise them past its own.
        let mut child =
            children::start(&mut command, Limits::BUILD.with_time(Duration::from_secs(1 << 30)))?;
        Ok(Warder {
            input: child.stdin.take().expect("it is piped"),
            output: BufReader::new(child.stdout.take().expect("it is piped")),
            child,
        })
    }

    pub fn say(&mut self, line: &str) -> io::Result<()> {
        self.input.write_all(format!("{line}\n").as_bytes())
    }

    /// Waits for the answer to what was said last.
    pub fn listen(&mut self, patience: Duration) -> io::Result<Line> {
        let left = Timespec::try_from(patience).map_err(io::Error::other)?;
        let mut waiting = [PollFd::new(self.output.get_ref(), PollFlags::IN)];
        if rustix::io::retry_on_intr(|| poll(&mut waiting, Some(&left)))? == 0 {
            return Ok(Line::Late);
        }
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        Ok(if line.ends_with('\n') { Line::Said(line) } else { Line::Gone })
    }
}

impl Drop for Warder {
    fn drop(&mut self) {
        let _ = children::finish(&self.child);
    }
}
