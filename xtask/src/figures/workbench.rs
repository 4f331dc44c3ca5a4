//! A folder with both programs installed in it, where commands are run and timed.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};
use harness_core::driver::reference::{self, Profile};
use harness_core::target::Target;
use harness_core::terminal::abridged;
use harness_process::{Ending, Finished, Job, Limits, Scratch};
use stages::Stage;

use super::median;

/// It is outside the checkout, so `stagecheck` uses the tests that it carries inside.
pub struct Workbench(Scratch);

impl Workbench {
    pub fn new(is_optimized: bool) -> Result<Workbench> {
        let profile = if is_optimized { Profile::Release } else { Profile::Debug };
        let stagecc = reference::compiler_built_for(profile, Stage::LAST, Target::default())?;
        let workbench = Workbench(Scratch::new()?);
        fs::create_dir(workbench.path("bin"))?;
        fs::copy(stagecc.program, workbench.path("bin/stagecc"))?;
        fs::copy(crate::programs::stagecheck(profile)?, workbench.path("bin/stagecheck"))?;
        Ok(workbench)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        fs::create_dir_all(self.path(name).with_file_name(""))?;
        Ok(fs::write(self.path(name), text)?)
    }

    /// Removes the folder, if it is there.
    pub fn clear(&self, name: &str) {
        let _ = fs::remove_dir_all(self.path(name));
    }

    /// Runs `command`, split as a shell would split it. It may write to a fresh folder `out`.
    pub fn attempt(&self, command: &str) -> Result<Finished> {
        self.clear("out");
        let words = shell_words::split(command)?;
        let job = Job::new(&words[0], Limits::BUILD).args(&words[1..]).in_folder(self.0.path());
        job.env("PATH", format!("{}:{}", self.path("bin").display(), env::var("PATH")?))
            .env("XDG_CACHE_HOME", self.path("cache"))
            // cargo sets this, and it would slow the start of every process.
            .env("LD_LIBRARY_PATH", "")
            .run()
            .with_context(|| format!("cannot start `{command}`"))
    }

    pub fn run(&self, command: &str) -> Result<Finished> {
        self.expect(command, 0, "")
    }

    /// A time counts only if the command did its job: it ends with `status` and prints `words`.
    pub fn expect(&self, command: &str, status: i32, words: &str) -> Result<Finished> {
        let finished = self.attempt(command)?;
        ensure!(
            finished.ending == Ending::Exited(status) && finished.text().contains(words),
            "`{command}` {}, where status {status} and `{words}` were expected:\n{}",
            finished.ending,
            abridged(&finished.text())
        );
        Ok(finished)
    }

    /// The median time by the wall clock.
    pub fn median_of(&self, runs: usize, command: &str) -> Result<Duration> {
        Ok(median((0..runs).map(|_| Ok(self.run(command)?.elapsed)).collect::<Result<_>>()?))
    }

    /// Like [`Workbench::expect`], under GNU time. A child of this process would count our memory
    /// as its own.
    pub fn cost(&self, command: &str, status: i32, words: &str) -> Result<Cost> {
        let timed = format!("time --quiet --format %M --output kibibytes {command}");
        let Finished { elapsed, cpu_time, .. } = self.expect(&timed, status, words)?;
        let kibibytes: f64 = fs::read_to_string(self.path("kibibytes"))?.trim().parse()?;
        Ok(Cost { elapsed, cpu_time, mebibytes: kibibytes / 1024.0 })
    }
}

pub struct Cost {
    pub elapsed: Duration,
    pub cpu_time: Duration,
    /// The peak resident memory of the largest process.
    pub mebibytes: f64,
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}, {:.0} MiB", time(self.elapsed), self.mebibytes)
    }
}

pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds @ ..0.01 => format!("{:.1} ms", seconds * 1000.0),
        seconds @ ..1.0 => format!("{:.0} ms", seconds * 1000.0),
        seconds @ ..10.0 => format!("{seconds:.2} s"),
        seconds => format!("{seconds:.1} s"),
    }
}

/// How many times as fast `ours` is.
pub fn ratio(theirs: Duration, ours: Duration) -> String {
    format!("{:.1}x", theirs.div_duration_f64(ours))
}
