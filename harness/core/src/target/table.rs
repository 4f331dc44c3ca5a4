//! The table of targets.

use harness_stand_in::Placement;

use super::{Row, StartUp, Target, x86};

pub fn row(target: Target) -> &'static Row {
    match target {
        Target::X86_64 => &X86_64,
        Target::I386 => &I386,
    }
}

const X86_64: Row = Row {
    names: &["x86-64", "x86_64", "m64", "64"],
    flag: "-m64",
    bits: 64,
    elf_machine: 62,
    is_shown_by: x86::is_64_bit,
    c_flags: &[],
    // Before binutils 2.31, the lessons' plain `call` of libc links only at a fixed address.
    placements: &[Placement::Anywhere, Placement::Fixed],
    callee_saved: &["%rbx", "%rbp", "%r12", "%r13", "%r14", "%r15", "%rsp"],
    start_up: StartUp {
        trial: x86::TRIAL,
        reporting: include_str!("start_up/x86_64_report.s"),
        preloaded: include_str!("start_up/x86_64.s"),
        hooks: include_str!("start_up/x86_hooks.s"),
        bare: None,
    },
    install_libc: "sudo apt install build-essential (Fedora: sudo dnf install gcc glibc-devel)",
    if_unusable: None,
};

const I386: Row = Row {
    names: &["i386", "m32", "32"],
    flag: "-m32",
    bits: 32,
    elf_machine: 3,
    is_shown_by: x86::is_32_bit,
    c_flags: &["-msse2", "-mfpmath=sse"],
    placements: &[Placement::Fixed],
    callee_saved: &["%ebx", "%ebp", "%esi", "%edi", "%esp"],
    start_up: StartUp {
        trial: x86::TRIAL,
        reporting: include_str!("start_up/i386_report.s"),
        preloaded: concat!(
            include_str!("start_up/i386.s"),
            include_str!("start_up/i386_preload.s")
        ),
        hooks: include_str!("start_up/x86_hooks.s"),
        bare: Some((
            concat!(include_str!("start_up/i386.s"), include_str!("start_up/i386_bare.s")),
            // `musl-gcc` does not tell the linker what `-m32` means.
            &["-nostdlib", "-static", "-Wl,-melf_i386"],
        )),
    },
    install_libc: "sudo apt install gcc-multilib (Fedora: sudo dnf install glibc-devel.i686)",
    if_unusable: Some(
        "use -m64, or a kernel that runs 32-bit programs (boot with ia32_emulation=true; on \
         Windows, use WSL 2)",
    ),
};
