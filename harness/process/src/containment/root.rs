//! Builds a cell's file system: a read-only view of the system, and one scratch folder in memory.

use std::collections::BTreeSet;
use std::ffi::CString;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rustix::mount::{self, MountFlags, MountPropagationFlags, UnmountFlags};
use serde::{Deserialize, Serialize};

use super::{Plan, kernel};

pub const SCRATCH: &str = "/tmp";
/// Under this folder a cell sees its files as they were before any was replaced.
pub const ORIGINALS: &str = "/originals";

const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];
const LINKS: [(&str, &str); 6] = [
    ("/dev/fd", "/proc/self/fd"),
    ("/dev/stdin", "/proc/self/fd/0"),
    ("/dev/stdout", "/proc/self/fd/1"),
    ("/dev/stderr", "/proc/self/fd/2"),
    ("/dev/shm", SCRATCH),
    ("/var/tmp", SCRATCH),
];
/// Even an empty file takes some of the kernel's memory.
const MOST_FILES: u32 = 200_000;

/// A file that a cell sees in place of another.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Replacement {
    pub file: PathBuf,
    pub by: PathBuf,
}

/// Lays the file system out in the plan's folder, and returns where the scratch folder is for now.
pub fn build(plan: &Plan) -> Result<PathBuf> {
    let root = Root(&plan.folder);
    let view = &plan.view;
    mount::mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)?;
    root.memory("/", "mode=755")?;
    let size = plan.scratch_bytes;
    root.memory(SCRATCH, &format!("size={size},nr_inodes={MOST_FILES}"))?;

    for device in DEVICES {
        root.bind(device.as_ref(), device.as_ref())?;
    }
    for shown in &view.shown {
        root.bind(&shown.source, &shown.at)?;
    }
    for secret in &view.masked {
        for place in view.places_of(secret) {
            root.mask(&place)?;
        }
    }
    // Shown a second time, since one may lie inside something that was just masked.
    for shown in view.shown.iter().filter(|shown| view.is_masked(&shown.source)) {
        root.bind(&shown.source, &shown.at)?;
    }
    for socket in named_sockets()? {
        for place in view.places_of(&socket) {
            root.mask(&place)?;
        }
    }
    root.bind(root.0, ORIGINALS.as_ref())?;
    for Replacement { file, by } in &plan.replacements {
        for place in view.places_of(file) {
            root.bind(by, &place)?;
        }
    }

    // Links come last, so that no step above follows one out of the new root.
    let usual = LINKS.map(|(link, target)| (PathBuf::from(link), PathBuf::from(target)));
    for (link, target) in view.links.iter().chain(&usual) {
        let link = root.path(link);
        if !link.exists() {
            fs::create_dir_all(link.parent().unwrap_or(root.0))?;
            symlink(target, link)?;
        }
    }

    let (scratch, processes) = (root.path(SCRATCH), root.path("/proc"));
    fs::create_dir(&processes)?;
    kernel::make_read_only(root.0)?;
    kernel::make_writable(&scratch)?;
    let flags = MountFlags::NOSUID | MountFlags::NODEV | MountFlags::NOEXEC;
    mount::mount("proc", &processes, "proc", flags, None).context("cannot mount /proc")?;
    Ok(scratch)
}

/// Where the machine's services listen. A socket takes connections even on a read-only mount.
fn named_sockets() -> Result<BTreeSet<PathBuf>> {
    let table = fs::read("/proc/net/unix")?;
    let table = String::from_utf8_lossy(&table);
    let names = table.lines().filter_map(|line| Some(&line[line.find(" /")? + 1..]));
    Ok(BTreeSet::from_iter(names).into_iter().flat_map(fs::canonicalize).collect())
}

/// Makes `folder` the root, and lets go of the rest of the machine.
pub fn switch_to(folder: &Path) -> Result<()> {
    std::env::set_current_dir(folder)?;
    rustix::process::pivot_root(".", ".")?;
    mount::unmount(".", UnmountFlags::DETACH)?;
    Ok(std::env::set_current_dir("/")?)
}

struct Root<'plan>(&'plan Path);

impl Root<'_> {
    fn path(&self, inside: impl AsRef<Path>) -> PathBuf {
        let inside = inside.as_ref();
        self.0.join(inside.strip_prefix("/").unwrap_or(inside))
    }

    fn memory(&self, at: impl AsRef<Path>, options: &str) -> Result<()> {
        let at = self.path(at);
        fs::create_dir_all(&at)?;
        let flags = MountFlags::NOSUID | MountFlags::NODEV;
        mount::mount("tmpfs", &at, "tmpfs", flags, &*CString::new(options)?)
            .context("cannot mount a file system in memory")
    }

    fn bind(&self, source: &Path, at: &Path) -> Result<()> {
        let at = self.path(at);
        let bind = || {
            if source.is_dir() {
                fs::create_dir_all(&at)?;
            } else if !at.exists() {
                fs::create_dir_all(at.parent().unwrap_or(self.0))?;
                fs::File::create_new(&at)?;
            }
            anyhow::Ok(mount::mount_bind_recursive(source, &at)?)
        };
        bind().with_context(|| format!("cannot show {}", source.display()))
    }

    /// Covers a folder with an empty one, and a file with `/dev/null`.
    fn mask(&self, place: &Path) -> Result<()> {
        match self.path(place) {
            path if path.is_dir() => self.memory(place, "mode=755"),
            path if path.exists() => self.bind("/dev/null".as_ref(), place),
            _ => Ok(()),
        }
    }
}
