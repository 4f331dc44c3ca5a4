//! A small course in a temporary folder: five tests, a rubric, and compilers for students.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

pub const STAGECHECK: &str = env!("CARGO_BIN_EXE_stagecheck");

/// Compiles `return N;` and `return -N;`, which earns 20 of 20.
pub const SOUND: &str = r#"#!/bin/sh
value=$(sed -n 's/.*return \(-\?[0-9][0-9]*\);.*/\1/p' "$1")
[ -n "$value" ] || exit 1
printf '.globl main\nmain: movl $%s, %%eax\nret\n' "$value"
"#;

/// Drops the minus sign, which loses stage 2 and earns 10 of 20.
pub fn buggy() -> String {
    SOUND.replace(r"\(-\?[0-9]", r"-\?\([0-9]")
}

/// The sound compiler, which does `first` before it compiles.
pub fn sound_after(first: &str) -> String {
    SOUND.replacen('\n', &format!("\n{first}\n"), 1)
}

pub fn program(value: &str) -> String {
    format!("int main(void) {{ return {value}; }}\n")
}

pub struct Course(TempDir);

/// What a run of stagecheck did.
pub struct Ran {
    pub status: Option<i32>,
    /// Standard error, then standard output.
    pub text: String,
}

/// A row of `grades.csv`, by column.
pub type Row = BTreeMap<String, String>;

impl Course {
    pub fn new() -> Course {
        let course = Course(TempDir::new().unwrap());
        course.valid("suite/01-constants/valid/two", "2");
        course.valid("suite/01-constants/valid/seven", "7");
        course.write(
            "suite/01-constants/invalid/no_value.c",
            format!("//~ twin: two\n{}", program("")),
        );
        course.valid("suite/02-unary-ops/valid/minus_five", "-5");
        course.write(
            "suite/02-unary-ops/invalid/no_operand.c",
            format!("//~ twin: minus_five\n{}", program("-")),
        );
        course.rubric("");
        course
    }

    pub fn valid(&self, name: &str, value: &str) {
        self.write(&format!("{name}.c"), format!("//~ exit: {value}\n{}", program(value)));
    }

    pub fn rubric(&self, more: &str) {
        self.write("rubric.toml", format!("suite = 'suite'\n{more}"));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The file has no run bit.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn write_program(&self, name: &str, contents: impl AsRef<[u8]>) {
        self.write(name, contents);
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    /// Every file below a folder, by its path there.
    pub fn files(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let folder = self.path(folder);
        let entries = walkdir::WalkDir::new(&folder).into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        files
            .map(|file| {
                (file.path().strip_prefix(&folder).unwrap().into(), fs::read(file.path()).unwrap())
            })
            .collect()
    }

    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(shell_words::split(arguments).unwrap()).current_dir(self.0.path());
        command
    }

    pub fn stagecheck(&self, arguments: &str) -> Ran {
        run(&mut self.command(STAGECHECK, arguments))
    }

    /// Without containment, which a plain machine may not allow.
    pub fn try_grade(&self, arguments: &str) -> Ran {
        self.stagecheck(&format!("grade --stage 2 --rubric rubric.toml --disposable {arguments}"))
    }

    /// Grades `submissions` into `out`.
    pub fn grade(&self, submissions: &str) -> Ran {
        self.try_grade(&format!("--out out {submissions}")).succeeded()
    }

    /// Grades `class` into `out`, in cells.
    pub fn grade_contained(&self) -> Ran {
        self.stagecheck("grade --stage 2 --rubric rubric.toml class --out out").succeeded()
    }

    /// Changes a file as a person would.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "no `{old}` in:\n{text}");
        self.write(name, text.replace(old, new));
    }

    pub fn rows(&self, out: &str) -> Vec<Row> {
        let reader = csv::Reader::from_path(self.path(out).join("grades.csv")).unwrap();
        reader.into_deserialize().map(Result::unwrap).collect()
    }

    /// `student score status` for each row in `out`, with a dash for no score.
    pub fn marks(&self) -> Vec<String> {
        let line = |row: Row| format!("{} {:-<1} {}", row["student"], row["score"], row["status"]);
        self.rows("out").into_iter().map(line).collect()
    }
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        status: output.status.code(),
        text: String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned(),
    }
}

impl Ran {
    #[track_caller]
    pub fn succeeded(self) -> Ran {
        assert_eq!(self.status, Some(0), "{}", self.text);
        self
    }

    #[track_caller]
    pub fn refused(self, reason: &str) {
        assert_eq!(self.status, Some(2), "{}", self.text);
        self.said(reason);
    }

    #[track_caller]
    pub fn said(self, words: &str) -> Ran {
        assert!(self.text.contains(words), "no `{words}` in:\n{}", self.text);
        self
    }
}

pub fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each entry is a kind, a name, and a file's contents or a link's target. Names are not checked.
pub fn tar(entries: &[(tar::EntryType, &str, &str)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for &(kind, name, text) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(kind);
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        let contents = if kind.is_file() { text } else { "" };
        if !kind.is_file() {
            header.set_link_name_literal(text).unwrap();
        }
        header.set_size(contents.len() as u64);
        header.set_cksum();
        tar.append(&header, contents.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}
