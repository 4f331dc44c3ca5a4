//! Links many programs into one executable, since a link costs far more than a run.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use stagecc::target::Target;
use stagecc::{backend, ir};
use tempfile::TempDir;

/// How a program ended, and what it printed.
pub type Behaviour = (Option<i32>, String);

pub struct Batch {
    target: &'static Target,
    assembly: String,
    count: usize,
}

impl Batch {
    pub fn new(target: &'static Target) -> Batch {
        Batch { target, assembly: String::new(), count: 0 }
    }

    /// Gives all that the program defines a name of its own.
    pub fn add(&mut self, mut program: ir::Program) {
        let prefix = format!("program{}_", self.count);
        for (number, symbol) in program.symbols.iter_mut().enumerate() {
            if symbol.data.is_some()
                || program.functions.iter().any(|it| it.symbol.index() == number)
            {
                symbol.name.insert_str(0, &prefix);
            }
        }
        let label_prefix = format!(".L{prefix}").leak();
        self.assembly += ".text\n";
        self.assembly += &backend::generate(&program, &Target { label_prefix, ..*self.target });
        self.count += 1;
    }

    /// Runs each program in a process of its own.
    pub fn run(self) -> Vec<Behaviour> {
        let (mut declarations, mut names) = (String::new(), String::new());
        for number in 0..self.count {
            writeln!(declarations, "int program{number}_main(void);").unwrap();
            write!(names, "program{number}_main, ").unwrap();
        }
        let chooser = format!(
            "{declarations} int (*programs[])(void) = {{ {names} }};
             int atoi(const char *); unsigned alarm(unsigned);
             int main(int count, char **words) {{ alarm(60); return programs[atoi(words[1])](); }}"
        );
        let folder = TempDir::new().unwrap();
        let chooser_path = folder.path().join("chooser.c");
        std::fs::write(&chooser_path, chooser).unwrap();
        let executable = link(&self.assembly, &[chooser_path], self.target, folder.path());
        let run = |number: usize| behaviour(Command::new(&executable).arg(number.to_string()));
        (0..self.count).map(run).collect()
    }
}

pub fn gcc(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

pub fn link(assembly: &str, others: &[PathBuf], target: &Target, folder: &Path) -> PathBuf {
    std::fs::write(folder.join("program.s"), assembly).unwrap();
    let mut command = Command::new("gcc");
    command.current_dir(folder).args(target.gcc_flags).args(others);
    gcc(command.args(["program.s", "-lm", "-o", "program"]));
    folder.join("program")
}

pub fn behaviour(command: &mut Command) -> Behaviour {
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stdout).into_owned())
}
