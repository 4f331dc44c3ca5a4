//! Makes a cheap likeness of a folder: copies of what lies near its top, and links to the rest.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};

use harness_process::MEBIBYTE;
use harness_process::files::symlink;

/// These bound the work when the folder turns out to be someone's whole home.
const MOST_ENTRIES: usize = 5_000;
const MOST_BYTES: u64 = 32 * MEBIBYTE;
const LARGEST_FILE: u64 = 2 * MEBIBYTE;

struct Copier<'a> {
    root: &'a Path,
    entries_left: usize,
    bytes_left: u64,
}

/// Where the likeness of the absolute `path` is.
pub fn under(root: &Path, path: &Path) -> PathBuf {
    root.join(path.strip_prefix("/").unwrap_or(path))
}

/// Copies the files of `folder` and of the folders directly in it, since that is where a compiler
/// writes its `out.s` or `build/out.s`. `folder` must be canonical.
pub fn make(root: &Path, folder: &Path) -> io::Result<()> {
    let mut copier = Copier { root, entries_left: MOST_ENTRIES, bytes_left: MOST_BYTES };
    fs::create_dir_all(under(root, folder))?;
    let (subfolders, files): (Vec<_>, Vec<_>) =
        entries(folder).into_iter().partition(is_visible_folder);
    files.iter().try_for_each(|file| copier.copy_or_link(file))?;
    subfolders.iter().try_for_each(|subfolder| copier.copy_subfolder(&subfolder.path()))?;

    // With these, a path such as `../grammar.txt` still leads to its file.
    for ancestor in folder.ancestors().skip(1) {
        let neighbours = entries(ancestor).into_iter().map(|entry| entry.path());
        neighbours
            .filter(|path| !folder.starts_with(path))
            .try_for_each(|path| copier.link(&path))?;
    }
    Ok(())
}

impl Copier<'_> {
    fn copy_subfolder(&mut self, folder: &Path) -> io::Result<()> {
        let entries = entries(folder);
        if entries.len() >= self.entries_left {
            return self.link(folder);
        }
        self.entries_left -= entries.len();
        fs::create_dir(under(self.root, folder))?;
        entries.iter().try_for_each(|entry| self.copy_or_link(entry))
    }

    fn copy_or_link(&mut self, entry: &DirEntry) -> io::Result<()> {
        let path = entry.path();
        let room = self.bytes_left.min(LARGEST_FILE);
        let small = entry.metadata().ok().filter(|about| about.is_file() && about.len() <= room);
        let Some((about, mut original)) =
            small.and_then(|about| Some((about, File::open(&path).ok()?)))
        else {
            return self.link(&path);
        };
        self.bytes_left -= about.len();
        let mut copy = File::create_new(under(self.root, &path))?;
        io::copy(&mut original, &mut copy)?;
        copy.set_permissions(about.permissions())?;
        // Otherwise make and its like would build everything again.
        copy.set_modified(about.modified()?)
    }

    fn link(&self, path: &Path) -> io::Result<()> {
        symlink(path, under(self.root, path))
    }
}

/// What we cannot list, the compiler cannot either.
fn entries(folder: &Path) -> Vec<DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_ENTRIES).collect()
}

fn is_visible_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_ok_and(|kind| kind.is_dir())
        && !entry.file_name().to_string_lossy().starts_with('.')
}
