//! What one submission may use: the rubric's `[limits]`.

use std::time::Duration;

use anyhow::{Result, ensure};
use harness_process::{Limits as JobLimits, MEBIBYTE};
use serde::{Deserialize, Serialize};

use crate::tree::Room;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Limits {
    compile_seconds: f64,
    run_seconds: f64,
    build_seconds: f64,
    submission_seconds: f64,
    memory_mb: u32,
    scratch_mb: u32,
    size_mb: u32,
    processes: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            compile_seconds: 10.0,
            run_seconds: 2.0,
            build_seconds: 300.0,
            submission_seconds: 3600.0,
            memory_mb: 2048,
            scratch_mb: 2048,
            size_mb: 256,
            processes: 512,
        }
    }
}

impl Limits {
    pub fn check(&self) -> Result<()> {
        for (key, value) in toml::Table::try_from(self)? {
            let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
            let is_sound = number.is_some_and(|number| number > 0.0 && number <= 1e6);
            ensure!(is_sound, "the limit `{key}` must be above 0 and at most a million");
        }
        Ok(())
    }

    pub fn compiler(&self) -> JobLimits {
        self.applied_to(JobLimits::COMPILER, self.compile_seconds)
    }

    pub fn program(&self) -> JobLimits {
        self.applied_to(JobLimits::PROGRAM, self.run_seconds)
    }

    pub fn build(&self) -> JobLimits {
        self.applied_to(JobLimits::BUILD, self.build_seconds)
    }

    fn applied_to(&self, usual: JobLimits, seconds: f64) -> JobLimits {
        JobLimits {
            time: Duration::from_secs_f64(seconds),
            memory: u64::from(self.memory_mb) * MEBIBYTE,
            ..usual
        }
    }

    /// For everything that is done for one submission.
    pub fn allowance(&self) -> Duration {
        Duration::from_secs_f64(self.submission_seconds)
    }

    /// How many crates cargo may build at once.
    pub fn build_jobs(&self) -> u32 {
        (self.memory_mb / 1024).clamp(1, 2)
    }

    pub fn scratch_bytes(&self) -> u64 {
        u64::from(self.scratch_mb) * MEBIBYTE
    }

    pub fn processes(&self) -> u64 {
        self.processes.into()
    }

    /// For a submission once it is unpacked.
    pub fn room(&self) -> Room {
        Room { bytes: u64::from(self.size_mb) * MEBIBYTE, files: 50_000 }
    }
}
