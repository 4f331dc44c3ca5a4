//! A learner's machine: an empty folder and a copy of `stagecheck`.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use assert_cmd::Command;
use tempfile::TempDir;

pub struct Learner {
    home: TempDir,
}

impl Learner {
    pub fn new() -> Learner {
        let home = tempfile::tempdir().unwrap();
        // A child copies it: a file that this process had open for writing might not be runnable.
        let mut copy = Command::new("cp");
        copy.arg(env!("CARGO_BIN_EXE_stagecheck")).arg(home.path());
        copy.assert().success();
        Learner { home }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).with_file_name("")).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// A command line, to be run in `folder`.
    pub fn command(&self, folder: &str, line: &str) -> Command {
        let words = shell_words::split(line).unwrap();
        let mut command = match words[0].as_str() {
            "stagecheck" => Command::new(self.path("stagecheck")),
            program => Command::new(program),
        };
        command.args(&words[1..]).current_dir(self.path(folder));
        command.env("XDG_CACHE_HOME", self.path("cache"));
        command.env_remove("CLICOLOR_FORCE");
        // Nothing here is built twice or debugged, and these nearly halve a build.
        command.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
        command
    }

    /// Runs a command line in `folder`, checks its exit status, and gives all that it printed.
    #[track_caller]
    pub fn run(&self, folder: &str, line: &str, status: i32) -> String {
        let run = self.command(folder, line).output().unwrap();
        let printed = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
        assert_eq!(run.status.code(), Some(status), "`{line}`:\n{printed}");
        printed
    }

    /// Has cargo build the project in `folder` where every test's projects are built, so that
    /// their dependencies are compiled once. Hold the guard while the project is in use.
    pub fn share_target(&self, folder: &str) -> fs::File {
        static SHARED: LazyLock<PathBuf> =
            LazyLock::new(|| PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("projects"));
        fs::create_dir_all(&*SHARED).unwrap();
        let guard = fs::File::open(&*SHARED).unwrap();
        rustix::fs::flock(&guard, rustix::fs::FlockOperation::LockExclusive).unwrap();
        std::os::unix::fs::symlink(&*SHARED, self.path(folder).join("target")).unwrap();
        // Cargo goes by times, and another project may have been built since this one was written.
        self.write(&format!("{folder}/src/main.rs"), &self.read(&format!("{folder}/src/main.rs")));
        guard
    }
}
