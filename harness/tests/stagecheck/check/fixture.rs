//! A project folder with a made-up compiler and a small suite in it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use harness_core::driver::reference;
use serde_json::Value;
use stages::Stage;
use tempfile::TempDir;

pub const STAGECHECK: &str = env!("CARGO_BIN_EXE_stagecheck");

/// A sound compiler for the made-up ones to be built around. Scripts find it in `$STAGECC`.
pub static STAGECC: LazyLock<PathBuf> = LazyLock::new(|| stagecc_at(Stage::at::<10>()));

pub fn stagecc_at(stage: Stage) -> PathBuf {
    reference::build(stage).unwrap()
}

/// The body of a script that compiles as it should.
pub const SOUND: &str = r#"exec "$STAGECC" "$@""#;

const SUITE: [(&str, &str); 5] = [
    ("01-constants/valid/seven.c", "//~ exit: 7\nint main(void) { return 7; }\n"),
    (
        "01-constants/invalid/no_semicolon.c",
        "//~ rejected: parse\n//~ twin: seven\nint main(void) { return 7 }\n",
    ),
    (
        "03-binary-ops/valid/groups_left.c",
        "//~ why: subtraction groups to the left\n//~ exit: 5\n//~ if-exit 7: the parser groups to the right\n\
         //~ read: Associativity\nint main(void) { return 9 - 3 - 1; }\n",
    ),
    (
        "03-binary-ops/valid/negative_quotient.c",
        "//~ exit: -3\nint main(void) { return -7 / 2; }\n",
    ),
    (
        "03-binary-ops/invalid/no_operand.c",
        "//~ rejected: parse\n//~ twin: groups_left\nint main(void) { return 9 - 3 - ; }\n",
    ),
];

pub struct Project(TempDir);

/// What a run of `stagecheck` did.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Project {
    pub fn empty() -> Project {
        // A dot and a space in the path, as in many a real one.
        Project(tempfile::Builder::new().prefix("my a.cache ").tempdir().unwrap())
    }

    /// With five tests in `suite/`, and `body` as the shell script `mycc`.
    pub fn new(body: &str) -> Project {
        let project = Project::empty();
        for (path, text) in SUITE {
            project.write(&format!("suite/{path}"), text);
        }
        project.script("mycc", body);
        project
    }

    /// With a compiler whose assembly goes through these `sed` commands.
    pub fn editing_assembly(commands: &str) -> Project {
        Project::new(&format!(r#""$STAGECC" -S "$@" && sed -i -E '{commands}' prog.s"#))
    }

    /// With a compiler that runs `action` on every program but the trivial ones.
    pub fn misbehaving(action: &str) -> Project {
        Project::new(&format!("if grep -q -e 7 -e 9 \"$1\"; then\n{action}\nfi\n{SOUND}"))
    }

    pub fn with_companion(self) -> Project {
        self.write("suite/09-functions/companions/twice.c", "int twice(int n) { return 2 * n; }\n");
        self.write(
            "suite/09-functions/valid/calls_out.c",
            "//~ exit: 42\n//~ companion: twice.c\nint twice(int n);\nint main(void) { return twice(21); }\n",
        );
        self
    }

    /// With a script for gcc, which stands for another host's. It finds ours in `$REAL_GCC`.
    pub fn with_gcc(self, body: &str) -> Project {
        self.script("host/gcc", body);
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn script(&self, name: &str, body: &str) {
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// `program` with the project as its folder. Scripts find that in `$PROJECT`.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(shell_words::split(arguments).unwrap()).current_dir(self.0.path());
        command.env("STAGECC", &*STAGECC).env("PROJECT", self.0.path());
        let path = format!("{}:{}", self.path("host").display(), std::env::var("PATH").unwrap());
        command.env("PATH", path).env("REAL_GCC", which::which("gcc").unwrap());
        command
            .env("XDG_CACHE_HOME", self.path(".cache"))
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(STAGECHECK, arguments))
    }

    /// Tests `mycc` on `suite/`, and reports in JSON.
    pub fn check(&self, arguments: &str) -> Ran {
        self.run(&format!("--compiler ./mycc --suite suite --format json {arguments}"))
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Ran {
        let output = command.output().unwrap();
        Ran {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON: {self:#?}"))
    }

    /// A field of each test's entry.
    pub fn column(&self, field: &str) -> Vec<String> {
        let json = self.json();
        let entries = json["tests"].as_array().unwrap().iter();
        entries.map(|entry| entry[field].as_str().unwrap_or_default().to_owned()).collect()
    }

    /// A field of the entry for the test called `name`.
    pub fn field(&self, name: &str, field: &str) -> String {
        let index = self.column("id").iter().position(|id| id.rsplit('/').next() == Some(name));
        self.column(field).swap_remove(index.unwrap_or_else(|| panic!("no test {name}: {self:#?}")))
    }

    #[track_caller]
    pub fn assert_verdict(&self, name: &str, verdict: &str, details: &str) {
        assert_eq!(self.field(name, "verdict"), verdict, "{}", self.stdout);
        assert_contains(&(self.field(name, "explanation") + &self.field(name, "details")), details);
    }

    /// `found` is part of what the harness says that it found out.
    #[track_caller]
    pub fn assert_all_pass(&self, found: &str) {
        assert!(self.column("verdict").iter().all(|verdict| verdict == "pass"), "{}", self.stdout);
        assert_eq!(self.status, 0);
        assert_contains(self.json()["found"].as_str().unwrap(), found);
    }

    #[track_caller]
    pub fn assert_refused(&self, message: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{self:#?}");
        assert_contains(&self.stderr, message);
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

/// Waits for something that another process does. The minute only bounds a failure.
#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    for _ in 0..3000 {
        if condition() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    panic!("it never happened");
}
