//! The two machines that a compiler may write code for.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::Display;

const NARROW_REGISTERS: [&str; 6] = ["eax", "ebx", "ecx", "edx", "esi", "edi"];
const WIDE_REGISTERS: [&str; 9] = ["rax", "rbx", "rcx", "rdx", "rsi", "rdi", "rsp", "rbp", "rip"];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Display, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Target {
    #[strum(to_string = "i386")]
    I386,
    #[default]
    #[strum(to_string = "x86-64")]
    X86_64,
}

impl Target {
    pub const BOTH: [Target; 2] = [Target::X86_64, Target::I386];

    /// What gcc, `stagecc` and `stagecheck` all call it.
    pub fn flag(self) -> &'static str {
        match self {
            Target::I386 => "-m32",
            Target::X86_64 => "-m64",
        }
    }

    pub fn bits(self) -> u32 {
        match self {
            Target::I386 => 32,
            Target::X86_64 => 64,
        }
    }

    pub fn other(self) -> Target {
        match self {
            Target::I386 => Target::X86_64,
            Target::X86_64 => Target::I386,
        }
    }

    /// The target that `assembly` is written for, unless it could be for either.
    pub fn shown_by(assembly: &str) -> Option<Target> {
        let code = assembly.lines().filter_map(|line| line.split('#').next());
        let words = code.flat_map(|line| line.split(|c: char| !is_part_of_word(c)));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
        let has = |wanted: &str| words.iter().any(|word| word == wanted);
        // In AT&T syntax a bare `rax` is somebody's variable.
        let prefix = if has("noprefix") { "" } else { "%" };
        let is_one_of = |word: &str, registers: &[&str]| {
            word.strip_prefix(prefix).is_some_and(|name| registers.contains(&name))
        };
        let uses = |registers: &[&str]| words.iter().any(|word| is_one_of(word, registers));
        let pushes_32_bits = words.windows(2).any(|pair| {
            pair[0] == "pushl" || pair[0] == "push" && is_one_of(&pair[1], &NARROW_REGISTERS)
        });
        if has(".code64") || uses(&WIDE_REGISTERS) {
            Some(Target::X86_64)
        } else if has(".code32") || uses(&["esp"]) || pushes_32_bits {
            Some(Target::I386)
        } else {
            None
        }
    }
}

fn is_part_of_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || "%._".contains(c)
}

impl FromStr for Target {
    type Err = String;

    fn from_str(name: &str) -> Result<Target, String> {
        match name.trim().to_lowercase().trim_start_matches('-') {
            "i386" | "m32" | "32" => Ok(Target::I386),
            "x86-64" | "x86_64" | "m64" | "64" => Ok(Target::X86_64),
            _ => Err(format!("there is no target `{name}`; the choices are i386, x86-64")),
        }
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
