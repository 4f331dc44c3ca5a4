//! What a test program's start-up code sees: all 32 bits of the result, and breaches of the ABI.
//!
//! The code is in `runtime/`. It writes each report to standard error as a four-byte tag and a
//! four-byte value.

use crate::target::Target;

/// What the scratch registers and the stack hold when `main` starts.
pub const JUNK: i32 = 0x5a5a_5a5a;
const JUNK_BYTES: i32 = 8192;

const RETURNED: [u8; 4] = *b"\0ret";
const CLOBBERED: [u8; 4] = *b"\0reg";
const MISALIGNED: [u8; 4] = *b"\0off";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Checks {
    /// What `main` returned, if it did and the checks were running.
    pub returned: Option<i32>,
    /// The callee-saved registers that `main` left changed.
    pub clobbered: Vec<&'static str>,
    /// How far above a multiple of 16 the stack was at some call.
    pub misaligned_by: Option<i32>,
}

impl Checks {
    pub fn read(stderr: &[u8], target: Target) -> Checks {
        let report = |tag: [u8; 4]| {
            let record = stderr.windows(8).find(|record| record.starts_with(&tag))?;
            Some(i32::from_le_bytes(*record.last_chunk()?))
        };
        let registers: &[&str] = match target {
            Target::I386 => &["%ebx", "%ebp", "%esi", "%edi", "%esp"],
            Target::X86_64 => &["%rbx", "%rbp", "%r12", "%r13", "%r14", "%r15", "%rsp"],
        };
        let changed = report(CLOBBERED).unwrap_or(0);
        let clobbered = registers.iter().enumerate().filter(|(index, _)| changed >> index & 1 == 1);
        Checks {
            returned: report(RETURNED),
            clobbered: clobbered.map(|(_, name)| *name).collect(),
            misaligned_by: report(MISALIGNED),
        }
    }
}

/// The assembly of the library that is preloaded into a program.
pub fn preload_source(target: Target) -> String {
    reporting(target)
        + match target {
            Target::X86_64 => include_str!("runtime/x86_64.s"),
            Target::I386 => {
                concat!(include_str!("runtime/i386.s"), include_str!("runtime/i386_preload.s"))
            }
        }
}

/// The assembly that an i386 program is linked with where there is no 32-bit libc.
pub fn bare_source() -> String {
    reporting(Target::I386) + include_str!("runtime/i386.s") + include_str!("runtime/i386_bare.s")
}

/// The assembly that is linked with a test's companions.
pub fn hooks_source(target: Target) -> String {
    reporting(target) + include_str!("runtime/hooks.s")
}

fn reporting(target: Target) -> String {
    constants()
        + match target {
            Target::X86_64 => include_str!("runtime/x86_64_report.s"),
            Target::I386 => include_str!("runtime/i386_report.s"),
        }
}

fn constants() -> String {
    let tags = [("RETURNED", RETURNED), ("CLOBBERED", CLOBBERED), ("MISALIGNED", MISALIGNED)];
    let tags = tags.map(|(name, tag)| (name, i32::from_le_bytes(tag)));
    let all = [("JUNK", JUNK), ("JUNK_BYTES", JUNK_BYTES)].into_iter().chain(tags);
    all.map(|(name, value)| format!(".set {name}, {value}\n")).collect()
}
