//! Builds this crate a second time, as a program, for the library to carry.

use std::env;
use std::path::PathBuf;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-check-cfg=cfg(program)");
    let variable = |name| env::var(name).expect("cargo sets it");
    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    let linker = env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}"));
    let status = Command::new(variable("RUSTC"))
        .args(["src/lib.rs", "--edition=2024", "--cfg=program", "--cap-lints=allow"])
        .args(["--target", &variable("TARGET"), "-Cpanic=abort", "-Cstrip=symbols"])
        .args(flags.split('\x1f').filter(|flag| !flag.is_empty()))
        .args(linker)
        .arg("-o")
        .arg(PathBuf::from(variable("OUT_DIR")).join("gcc"))
        .status();
    assert!(status.is_ok_and(|status| status.success()), "the stand-in for gcc does not build");
}
