//! Replaces the assembly that gcc cannot take as it is.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::Command;
use std::{env, fs, io};

use crate::invocation::Invocation;
use crate::language::Language;
use crate::placement::Placement;
use crate::setup::{Orders, Support};

/// Why no object could be made. A tool that refused the text has already said why.
pub enum Failure {
    Refused,
    Error(io::Error),
}

pub struct Conversion<'a> {
    pub orders: &'a Orders,
    pub support: &'a Support,
    /// The PATH without the stand-in.
    pub path: &'a str,
}

impl Conversion<'_> {
    pub fn apply_to(&self, arguments: &mut Vec<String>) -> Result<(), Failure> {
        let invocation = Invocation::read(arguments);
        for input in invocation.inputs.iter().filter(|input| input.is_assembly).rev() {
            // If the file is missing, gcc will say so.
            let Ok(bytes) = fs::read(&arguments[input.position]) else {
                continue;
            };
            let text = String::from_utf8_lossy(&bytes);
            let language = Language::of(&text);
            let new_file = |suffix: &str| {
                let name = format!("converted-{}.{suffix}", input.position);
                env::temp_dir().join(name).to_string_lossy().into_owned()
            };
            let changed = match language {
                Language::Gnu => self.orders.platform.translate(&text),
                Language::Nasm => None,
                Language::LlvmIr => Some(for_any_machine(&text)),
            };
            if let Some(changed) = changed {
                arguments[input.position] = new_file("s");
                fs::write(&arguments[input.position], changed)?;
            }
            let is_ready = language == Language::Gnu && !self.orders.underscores;
            if is_ready || invocation.stops_before_linking {
                continue;
            }
            let object = new_file("o");
            self.assemble(language, &arguments[input.position], &object)?;
            if self.orders.underscores {
                self.drop_underscores(&text, &object)?;
            }
            arguments.splice(input.position..=input.position, ["-xnone".to_owned(), object]);
            // NASM's plain `call` cannot reach libc from anywhere.
            if language == Language::Nasm && invocation.placement.is_none() {
                arguments.push(Placement::Fixed.flag().to_owned());
            }
        }
        Ok(())
    }

    fn assemble(&self, language: Language, source: &str, object: &str) -> Result<(), Failure> {
        let driver = Vec::from_iter(self.support.driver.iter().map(String::as_str));
        let reader = language.reader().unwrap_or_default();
        let command = match language {
            Language::Gnu => [&driver[..], &["-c", "-x", "assembler"]].concat(),
            Language::Nasm if driver.contains(&"-m32") => vec![reader, "-felf32"],
            Language::Nasm => vec![reader, "-felf64"],
            Language::LlvmIr => vec![reader, "-c", "-w", "-fPIE", "-x", "ir"],
        };
        let run = |more: &[&str]| {
            let mut tool = Command::new(command[0]);
            tool.args(&command[1..]).args(more).args([source, "-o", object]);
            tool.env("PATH", self.path).output()
        };
        let mut output = run(&[])?;
        // LLVM 14 reads the type `ptr` only on request, and later versions refuse the request.
        if String::from_utf8_lossy(&output.stderr).contains("-opaque-pointers") {
            output = run(&["-mllvm", "-opaque-pointers"])?;
        }
        io::stderr().write_all(&output.stderr)?;
        if output.status.success() { Ok(()) } else { Err(Failure::Refused) }
    }

    /// Makes `_main` into `main`, and so on. Renaming in the text would turn a function `_si` into a
    /// register of Intel syntax.
    fn drop_underscores(&self, text: &str, object: &str) -> io::Result<()> {
        let words = text.split(|c: char| !(c.is_ascii_alphanumeric() || c == '_' || c == '.'));
        let names: BTreeSet<_> = words
            .filter_map(|word| word.strip_prefix('_'))
            .filter(|name| !name.is_empty() && !name.contains('.'))
            .collect();
        let renames = names.iter().map(|name| format!("--redefine-sym=_{name}={name}"));
        let renamed = Command::new(&self.support.objcopy).args(renames).arg(object).output()?;
        match renamed.status.success() {
            true => Ok(()),
            false => Err(io::Error::other(String::from_utf8_lossy(&renamed.stderr))),
        }
    }
}

/// Blanks the lines of LLVM IR that name the machine that it was written on.
fn for_any_machine(ir: &str) -> String {
    ir.lines()
        .flat_map(|line| [if line.starts_with("target ") { "" } else { line }, "\n"])
        .collect()
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Error(error)
    }
}
