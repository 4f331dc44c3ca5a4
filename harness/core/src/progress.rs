//! Shows on standard error how far the work has got, but only if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::terminal::inert;

/// It is cleared away when the last clone is dropped.
#[derive(Clone)]
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar, for a known number of steps.
    pub fn of(steps: usize) -> Progress {
        Progress::show(ProgressBar::new(steps as u64), "{bar:30} {pos}/{len} {wide_msg}")
    }

    /// A clock and a count of `things`, for work that has no set end.
    pub fn counting(things: &str) -> Progress {
        let line = format!("{{elapsed}}, {{pos}} {things}: {{wide_msg}}");
        Progress::show(ProgressBar::no_length(), &line)
    }

    fn show(bar: ProgressBar, line: &str) -> Progress {
        let style = ProgressStyle::with_template(&format!("{{spinner}} {line}"));
        let bar = bar
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Progress(bar)
    }

    pub fn begin(&self, work: &str) {
        self.0.set_message(inert(work));
    }

    pub fn count_one(&self) {
        self.0.inc(1);
    }

    pub fn count_to(&self, count: u64) {
        self.0.set_position(count);
    }

    /// Gets out of the way while `print` writes to the terminal.
    pub fn make_room<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    pub fn clear(&self) {
        self.0.finish_and_clear();
    }
}
