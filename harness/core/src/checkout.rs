//! The repository that the harness was built in, and how cargo builds there.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, io};

/// Where the repository was at the time. It is gone if the harness was installed.
pub fn built_in() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this is harness/core")
}

/// The repository's root, if this program or the current folder is inside it.
pub fn root() -> Option<&'static Path> {
    let root = built_in();
    let inside = [env::current_exe(), env::current_dir()]
        .into_iter()
        .flatten()
        .any(|path| path.starts_with(root));
    (inside && root.join("compiler/Cargo.toml").is_file()).then_some(root)
}

pub fn target_folder() -> io::Result<PathBuf> {
    env::var_os("CARGO_TARGET_DIR")
        .map_or_else(|| Ok(built_in().join("target")), std::path::absolute)
}

/// The cargo that is running this program, if one is, so that the toolchain stays the same.
pub fn cargo() -> OsString {
    env::var_os("CARGO").unwrap_or_else(|| "cargo".into())
}
