//! Builds `stagecheck`, for the jobs that run it as its users do.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use harness_core::checkout;
use harness_core::driver::reference::Profile;
use harness_process::{Job, Limits};

pub fn stagecheck(profile: Profile) -> Result<PathBuf> {
    let built = Job::new(checkout::cargo(), Limits::BUILD)
        .args(["build", "--quiet", "--package", "harness"])
        .args((profile == Profile::Release).then_some("--release"))
        .in_folder(checkout::built_in())
        .run()?;
    ensure!(built.succeeded(), "stagecheck does not build:\n{}", built.text().trim_end());
    Ok(checkout::target_folder()?.join(format!("{profile}/stagecheck")))
}
