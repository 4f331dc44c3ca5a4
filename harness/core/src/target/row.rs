//! What the harness knows of a target.

use harness_stand_in::{Language, Placement};

pub struct Row {
    /// Reports use the first.
    pub(super) names: &'static [&'static str],
    /// What gcc, `stagecc` and `stagecheck` all call it, if it is native.
    pub(super) flag: Option<&'static str>,
    /// In a `long` and in a pointer.
    pub(super) bits: u32,
    pub char_is_signed: bool,
    /// In bytes, as a member of a structure.
    pub alignment_of_double: usize,
    /// What an executable's ELF header calls it.
    pub elf_machine: u16,
    /// What assembly with these words, in lower case, says for this target.
    pub(super) sign_in: fn(&[String]) -> Option<Sign>,
    /// What its compilers usually write.
    pub language: Language,
    pub convention: Convention,
    pub tools: Tools,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// It would suit another target as well.
    Fits,
    Proves,
}

pub struct Convention {
    /// Where a function leaves an `int`.
    pub result: &'static str,
    /// Some registers that a function may overwrite, in words.
    pub scratch: &'static str,
    /// In the order in which the start-up code reports them, with spaces between.
    pub callee_saved: &'static str,
    pub stack_alignment: i32,
}

pub enum Tools {
    Host(Host),
    Cross(Cross),
}

/// The host's gcc builds the programs, and they run as they are.
pub struct Host {
    /// What tells gcc the target.
    pub flag: &'static str,
    /// What the tests assume of C that gcc compiles, whatever the host's defaults are.
    pub c_flags: &'static [&'static str],
    /// The first is what the lessons teach. The next is used if this machine cannot link that way.
    pub placements: &'static [Placement],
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

/// A cross gcc, or else clang, builds static programs, and qemu runs them.
pub struct Cross {
    /// What stands before `-gcc` in the cross compiler's name.
    pub triple: &'static str,
    /// The same for other cross compilers that a learner's compiler may call.
    pub other_triples: &'static [&'static str],
    pub clang_target: &'static str,
    /// For either, whatever it is doing.
    pub flags: &'static [&'static str],
    pub emulator: &'static str,
    /// Debian's package of its C library, if there is one.
    pub libc_package: Option<&'static str>,
    /// Its part of the checks, as assembly for the C preprocessor. [`Cross::CHECKS`] is the rest.
    pub start_up: &'static str,
}

impl Row {
    /// The command that installs what the target needs.
    pub fn install(&self) -> String {
        match &self.tools {
            Tools::Host(host) => host.install_libc.to_owned(),
            Tools::Cross(_) => format!("sudo apt install {}", self.packages()),
        }
    }

    /// What it needs of Debian beyond the host's gcc, with spaces between.
    pub fn packages(&self) -> String {
        match self.cross() {
            Some(Cross { triple, libc_package, .. }) => {
                let libc = libc_package.map_or(String::new(), |package| format!(" {package}"));
                format!("gcc-{triple}{libc} qemu-user")
            }
            None => self.language.reader().unwrap_or_default().to_owned(),
        }
    }

    /// Whether there is no C library to install, and ours is all that there will be.
    pub fn never_has_libc(&self) -> bool {
        self.cross().is_some_and(|cross| cross.libc_package.is_none())
    }

    pub fn cross(&self) -> Option<&Cross> {
        match &self.tools {
            Tools::Host(_) => None,
            Tools::Cross(cross) => Some(cross),
        }
    }
}

impl Cross {
    pub const CHECKS: &str = include_str!("start_up/checks.c");
    /// Follows [`Cross::CHECKS`] where there is no libc.
    pub const LIBRARY: &str = include_str!("start_up/library.c");

    /// Where Debian keeps the target's C library.
    pub fn system_root(&self) -> String {
        format!("/usr/{}", self.triple)
    }
}
