//! Keeps between runs what gcc made of a test's files, and which hint was last shown. Nothing that
//! the compiler under test produced ever goes in here.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use sha2::{Digest, Sha256};

/// Gives the bytes that were kept under `key`, or makes them and keeps them. `key` must hold
/// everything that they depend on.
pub fn get_or_make(key: &[&str], make: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    let Some(path) = path(key) else {
        return make();
    };
    if let Ok(kept) = fs::read(&path)
        && !kept.is_empty()
    {
        return Ok(kept);
    }
    let bytes = make()?;
    // A cache that cannot be written only costs time.
    let _ = keep(&path, &bytes);
    Ok(bytes)
}

/// Where the bytes for `key` are kept, if there is a home to keep them in.
pub fn path(key: &[&str]) -> Option<PathBuf> {
    Some(folder()?.join(digest(key)))
}

fn folder() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    Some(chosen.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("stagecheck"))
}

fn digest(key: &[&str]) -> String {
    let mut hash = Sha256::new();
    for part in [env!("CARGO_PKG_VERSION")].iter().chain(key) {
        hash.update(part.len().to_le_bytes());
        hash.update(part);
    }
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn keep(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
