//! Runs a lesson's commands, one after another, in a scratch folder of that lesson's own.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use harness_core::driver::reference;
use stages::Stage;
use tempfile::TempDir;

use super::lessons_folder;

const SECONDS_ALLOWED: &str = "300";

pub struct Shell {
    /// Holds `home`, where the commands run, `bin`, and `place`, which remembers a `cd`.
    scratch: TempDir,
}

impl Shell {
    pub fn new(stagecheck: &Path) -> Result<Shell> {
        let shell = Shell { scratch: tempfile::tempdir()? };
        fs::create_dir(shell.path("home"))?;
        fs::create_dir(shell.path("bin"))?;
        fs::write(shell.path("place"), shell.path("home").to_string_lossy().as_bytes())?;
        symlink(stagecheck, shell.path("bin/stagecheck"))?;
        Ok(shell)
    }

    pub fn save(&self, name: &str, text: &str) -> Result<()> {
        Ok(fs::write(self.place()?.join(name), text)?)
    }

    /// What `command` prints. It must end with `status`.
    pub fn output(&mut self, command: &str, stage: Stage, status: i32) -> Result<String> {
        let (output, ended) = self.run(&format!("set -o pipefail\n{command}"), stage)?;
        ensure!(ended == status, "`{command}` ended with status {ended}:\n{output}");
        Ok(output)
    }

    /// Runs the lines of `block` that start with `$ `, and shows each with what it prints.
    pub fn transcript(&mut self, block: &str, stage: Stage) -> Result<String> {
        let mut script =
            "show() { local status=$?; printf '$ %s\\n' \"$1\"; return $status; }\n".to_owned();
        for command in block.lines().filter_map(|line| line.strip_prefix("$ ")) {
            script += &format!("show {}\n{command}\n", shell_words::quote(command));
        }
        let (transcript, _) = self.run(&script, stage)?;
        ensure!(!transcript.is_empty(), "no line starts with `$ `");
        // The shell's own complaints: an unknown command, a missing file, bad syntax.
        let is_broken = transcript.lines().any(|line| line.starts_with("lesson-shell:"));
        ensure!(!is_broken, "a command could not be run:\n{transcript}");
        Ok(transcript)
    }

    fn run(&mut self, script: &str, stage: Stage) -> Result<(String, i32)> {
        if script.contains("stagecc") {
            let link = self.path("bin/stagecc");
            fs::remove_file(&link).ok();
            symlink(reference::build(stage)?, link)?;
        }
        let (bin, path) = (self.path("bin"), std::env::var("PATH")?);
        let script = format!("exec 2>&1; trap 'printf %s \"$PWD\" > \"$PLACE\"' EXIT\n{script}");
        let run = Command::new("timeout")
            .args([SECONDS_ALLOWED, "bash", "-c", &script, "lesson-shell"])
            .current_dir(self.place()?)
            .env("PATH", format!("{}:{path}", bin.display()))
            .env("LESSONS", lessons_folder())
            .env("PLACE", self.path("place"))
            .envs([("LC_ALL", "C"), ("NO_COLOR", "1"), ("PYTHONDONTWRITEBYTECODE", "1")])
            .env_remove("RUST_BACKTRACE")
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::null())
            .output()?;
        ensure!(run.status.code() != Some(124), "still running after {SECONDS_ALLOWED} s");
        let output = String::from_utf8_lossy(&run.stdout);
        let output = output.replace(&*self.path("home").to_string_lossy(), "~");
        Ok((output, run.status.code().unwrap_or(-1)))
    }

    fn place(&self) -> Result<PathBuf> {
        Ok(fs::read_to_string(self.path("place"))?.into())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }
}
