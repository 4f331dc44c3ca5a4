//! The machines that a compiler may write code for.
//!
//! All that depends on one is in its [`Row`], and the rest of the harness asks for that.

mod table;
mod x86;

use std::fmt;
use std::str::FromStr;

use harness_stand_in::Placement;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, EnumIter, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Target {
    #[default]
    X86_64,
    I386,
}

pub struct Row {
    /// Reports use the first.
    names: &'static [&'static str],
    /// What gcc, `stagecc` and `stagecheck` all call it.
    flag: &'static str,
    /// In a `long` and in a pointer.
    bits: u32,
    /// What an executable's ELF header calls it.
    pub elf_machine: u16,
    /// Whether assembly with these words, in lower case, can only be for this target.
    is_shown_by: fn(&[String]) -> bool,
    /// What the tests assume of C that gcc compiles, whatever the host's defaults are.
    pub c_flags: &'static [&'static str],
    /// The first is what the lessons teach. The next is used if this machine cannot link that way.
    pub placements: &'static [Placement],
    /// In the order in which the start-up code reports them.
    pub callee_saved: &'static [&'static str],
    pub start_up: StartUp,
    /// The command that installs its C library.
    pub install_libc: &'static str,
    /// What to do if this machine cannot run its programs. Without advice, that is a fault.
    pub if_unusable: Option<&'static str>,
}

/// The assembly that checks a test's program from the inside; see `toolchain::Checks`.
pub struct StartUp {
    /// A `main` that returns `RESULT`, and that names a function of libc.
    pub trial: &'static str,
    /// Writes the reports. It goes before each of the texts below.
    pub reporting: &'static str,
    /// The library that is loaded ahead of libc.
    pub preloaded: &'static str,
    /// What is linked with a test's companions.
    pub hooks: &'static str,
    /// What takes the place of a libc that is not installed, and the flags that link with it.
    pub bare: Option<(&'static str, &'static [&'static str])>,
}

impl Target {
    pub fn all() -> impl Iterator<Item = Target> + Clone {
        Target::iter()
    }

    pub fn others(self) -> impl Iterator<Item = Target> {
        Target::all().filter(move |&other| other != self)
    }

    pub fn row(self) -> &'static Row {
        table::row(self)
    }

    pub fn flag(self) -> &'static str {
        self.row().flag
    }

    pub fn bits(self) -> u32 {
        self.row().bits
    }

    /// The target that `assembly` is written for, unless it could be for several.
    pub fn shown_by(assembly: &str) -> Option<Target> {
        let code = assembly.lines().filter_map(|line| line.split('#').next());
        let words = code.flat_map(|line| line.split(|c: char| !is_part_of_word(c)));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
        Target::all().find(|target| (target.row().is_shown_by)(&words))
    }
}

fn is_part_of_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || "%._".contains(c)
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.row().names[0])
    }
}

impl FromStr for Target {
    type Err = String;

    fn from_str(name: &str) -> Result<Target, String> {
        let wanted = name.trim().trim_start_matches('-').to_lowercase();
        Target::all().find(|target| target.row().names.contains(&&*wanted)).ok_or_else(|| {
            let mut choices = Vec::from_iter(Target::all().map(String::from));
            choices.sort();
            format!("there is no target `{name}`; the choices are {}", choices.join(", "))
        })
    }
}

impl TryFrom<String> for Target {
    type Error = String;

    fn try_from(name: String) -> Result<Target, String> {
        name.parse()
    }
}

impl From<Target> for String {
    fn from(target: Target) -> String {
        target.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn assembly_shows_its_target_by_its_stack_and_not_by_its_names_or_comments() {
        for (assembly, target) in [
            ("movl $2, %eax\nret", None),
            ("movl rax, %eax # %rsp\nmovl %eax, esp", None),
            ("movl $1, %ebp", None),
            (".code32\nmovl $2, %eax", Some(Target::I386)),
            ("push %eax", Some(Target::I386)),
            ("movl 4(%esp), %eax", Some(Target::I386)),
            (".intel_syntax noprefix\npush EAX", Some(Target::I386)),
            ("push %rbp\nmovl $1, %ebp", Some(Target::X86_64)),
            (".intel_syntax noprefix\nmov eax, [rsp]", Some(Target::X86_64)),
        ] {
            assert_eq!(Target::shown_by(assembly), target, "{assembly}");
        }
    }
}
