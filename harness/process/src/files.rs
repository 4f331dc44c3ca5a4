//! What files can do on this system that the standard library does not offer on every one.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io;
pub use std::os::unix::fs::symlink;
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::Path;

use rustix::fs::{FlockOperation, flock};
use tempfile::NamedTempFile;

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|about| about.permissions().mode() & 0o111 != 0)
}

/// Lets every user run a program, or look into a folder.
pub fn open_to_all(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(0o755))
}

/// Keeps other users out of a folder.
pub fn make_private(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, Permissions::from_mode(0o700))
}

/// Options for writing a file that may be run.
pub fn program_options() -> OpenOptions {
    let mut options = File::options();
    options.write(true).mode(0o777);
    options
}

/// A temporary file with an ordinary one's permissions, so that it can take that one's place.
pub fn ordinary_temporary(folder: &Path, prefix: &str) -> io::Result<NamedTempFile> {
    let permissions = Permissions::from_mode(0o666);
    tempfile::Builder::new().prefix(prefix).permissions(permissions).tempfile_in(folder)
}

/// Waits until no other process holds `path`, and holds it until the result is dropped.
pub fn take_turn(path: &Path) -> io::Result<File> {
    let file = File::create(path)?;
    flock(&file, FlockOperation::LockExclusive)?;
    Ok(file)
}

/// Holds `folder` until the result is dropped, unless another process does.
pub fn claim(folder: &Path) -> io::Result<Option<File>> {
    let file = File::open(folder)?;
    // Some network file systems have no locks, which is no reason to stop.
    let locked = flock(&file, FlockOperation::NonBlockingLockExclusive);
    Ok((locked != Err(rustix::io::Errno::WOULDBLOCK)).then_some(file))
}
