//! Lists the files that `stagecheck` carries inside, for `main.rs` to include.

#[path = "core/src/contents/listing.rs"]
mod listing;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = Path::new("..").canonicalize()?;
    for folder in listing::FOLDERS {
        println!("cargo::rerun-if-changed=../{folder}");
    }
    let entry = |path: &String| format!("({path:?}, include_bytes!({:?})),\n", root.join(path));
    let entries: String = listing::paths(&root).iter().map(entry).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("contents.rs"), format!("[{entries}]"))
}
