//! Runs `stagecc` as its users do. What programs mean is the corpus's business, not these tests'.
#![cfg(all(feature = "globals", feature = "course"))]

#[cfg(feature = "registers")]
mod back_end;
mod bad_input;
mod command_line;
#[cfg(feature = "structs")]
mod constants;
mod dumps;
#[cfg(feature = "structs")]
mod invalid_c;
mod limits;
mod other_targets;

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

const ANSWER: &str = "int main(void) { return 42; }\n";

/// An empty folder to work in.
struct Folder(TempDir);

struct Outcome {
    status: Option<i32>,
    output: String,
    errors: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn run(&self, command: &mut Command) -> Outcome {
        let output = command.current_dir(self.0.path()).output().unwrap();
        Outcome {
            status: output.status.code(),
            output: String::from_utf8_lossy(&output.stdout).into_owned(),
            errors: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    fn stagecc(&self, arguments: &str) -> Outcome {
        self.run(&mut stagecc(arguments))
    }

    /// Runs stagecc where it cannot find gcc.
    fn stagecc_alone(&self, arguments: &str) -> Outcome {
        self.run(stagecc(arguments).env("PATH", self.path("nothing")))
    }

    fn exit_code_of(&self, program: &str) -> i32 {
        self.run(&mut Command::new(self.path(program))).status.unwrap()
    }
}

fn stagecc(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stagecc"));
    command.args(arguments.split_whitespace());
    command
}

impl Outcome {
    /// What it printed, given that it succeeded without even a warning.
    #[track_caller]
    fn success(self) -> String {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""));
        self.output
    }

    /// What it complained of, given that it ended with status 1.
    #[track_caller]
    fn failure(self) -> String {
        assert_eq!(self.status, Some(1), "{}", self.errors);
        self.errors
    }
}

/// The report on a program that must be refused with no file left behind.
#[track_caller]
fn refusal(source: impl AsRef<[u8]>) -> String {
    let folder = Folder::with(&[]);
    folder.write("p.c", source);
    let report = folder.stagecc("-S p.c").failure();
    assert_eq!(folder.names(), ["p.c"]);
    report
}

#[track_caller]
fn emitted(form: &str, source: impl AsRef<[u8]>) -> String {
    let folder = Folder::with(&[]);
    folder.write("p.c", source);
    folder.stagecc(&format!("--emit {form} p.c")).success()
}

#[track_caller]
fn assert_mentions(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
