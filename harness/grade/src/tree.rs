//! Writes a folder or an archive out as a tidy tree that nothing can lead out of.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use harness_core::terminal::abridged;
use harness_process::MEBIBYTE;
use harness_process::files::{program_options, symlink};

use crate::litter::{is_litter, walk};

const ARCHIVE_SUFFIXES: [&str; 4] = [".zip", ".tar", ".tar.gz", ".tgz"];
/// Known only so that their owners get a row that says what is wrong.
const OTHER_ARCHIVE_SUFFIXES: [&str; 7] =
    [".rar", ".7z", ".tar.xz", ".txz", ".tar.bz2", ".tbz2", ".tar.zst"];
/// A tar can only be read from end to end, so litter counts too, up to this many times the limit.
const LITTER_FACTOR: u64 = 8;

/// How much more may be written.
#[derive(Debug, Clone, Copy)]
pub struct Room {
    pub bytes: u64,
    pub files: u64,
}

#[derive(Debug)]
pub struct TooLarge;

impl std::fmt::Display for TooLarge {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("it is past the limit on size")
    }
}

impl std::error::Error for TooLarge {}

impl Room {
    pub fn take_file(&mut self, bytes: u64) -> Result<(), TooLarge> {
        self.files = self.files.checked_sub(1).ok_or(TooLarge)?;
        self.bytes = self.bytes.checked_sub(bytes).ok_or(TooLarge)?;
        Ok(())
    }

    /// What is said of something that does not fit.
    pub fn complaint(self) -> String {
        format!("unpacked, it has over {} MB or over {} files", self.bytes / MEBIBYTE, self.files)
    }
}

/// `name` without its suffix, if it is the name of an archive.
pub fn archive_stem(name: &str) -> Option<&str> {
    let lower = name.to_ascii_lowercase();
    let mut suffixes = ARCHIVE_SUFFIXES.iter().chain(&OTHER_ARCHIVE_SUFFIXES);
    let suffix = suffixes.find(|suffix| lower.ends_with(*suffix))?;
    Some(&name[..name.len() - suffix.len()])
}

/// A tree that is being written into a new folder.
pub struct Tree<'room> {
    folder: PathBuf,
    room: &'room mut Room,
    /// Made last, so that nothing is written through one.
    links: Vec<(PathBuf, PathBuf)>,
    left_out: Vec<String>,
}

impl<'room> Tree<'room> {
    pub fn new(folder: &Path, room: &'room mut Room) -> Result<Tree<'room>> {
        fs::create_dir(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(Tree { folder: folder.to_owned(), room, links: Vec::new(), left_out: Vec::new() })
    }

    /// Copies a file or folder to `name`.
    pub fn copy(&mut self, source: &Path, name: &Path) -> Result<()> {
        for entry in walk(source) {
            let (below, entry) = entry?;
            let name: PathBuf = name.iter().chain(&below).collect();
            let kind = entry.file_type();
            if kind.is_dir() {
                self.add_folder(&name)?;
            } else if kind.is_symlink() {
                self.add_link(&name, &fs::read_link(entry.path())?)?;
            } else if kind.is_file() {
                let file = File::open(entry.path())
                    .with_context(|| format!("cannot read {}", name.display()))?;
                self.add_file(&name, entry.metadata()?.len(), file)?;
            }
        }
        Ok(())
    }

    /// Goes by the first bytes, since a file called `.tar.gz` is often a plain tar or a zip.
    pub fn unpack(&mut self, archive: &Path) -> Result<()> {
        ensure!(archive.is_file(), "it is not a file");
        let mut start = Vec::new();
        File::open(archive)?.take(262).read_to_end(&mut start)?;
        let file = BufReader::new(File::open(archive)?);
        if start.starts_with(b"PK") && !start.ends_with(b"ustar") {
            self.unpack_zip(file)
        } else if start.starts_with(&[0x1f, 0x8b]) {
            self.unpack_tar(flate2::bufread::MultiGzDecoder::new(file))
        } else if start.ends_with(b"ustar") {
            self.unpack_tar(file)
        } else {
            bail!("it is not a zip, a tar or a gzipped tar")
        }
    }

    fn unpack_zip(&mut self, file: BufReader<File>) -> Result<()> {
        let mut archive = zip::ZipArchive::new(file)?;
        // A zip lists its sizes, so one that cannot fit is refused before anything is written.
        let mut room = *self.room;
        let mut wanted = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            // Many zip programs write UTF-8 without saying so, and some write `\` for `/`.
            let name = match str::from_utf8(entry.name_raw()) {
                Ok(name) => name.replace('\\', "/"),
                Err(_) => entry.name()?.replace('\\', "/"),
            };
            if !is_litter(name.as_ref()) {
                room.take_file(entry.size())?;
                wanted.push((index, name));
            }
        }
        for (index, name) in wanted {
            let mut entry = archive.by_index(index)?;
            if name.ends_with('/') {
                self.add_folder(name.as_ref())?;
            } else if entry.is_symlink() {
                let target = io::read_to_string(entry.by_ref().take(4096))?;
                self.add_link(name.as_ref(), target.as_ref())?;
            } else {
                self.add_file(name.as_ref(), entry.size(), entry)?;
            }
        }
        Ok(())
    }

    fn unpack_tar(&mut self, stream: impl Read) -> Result<()> {
        let most = self.room.bytes.saturating_mul(LITTER_FACTOR);
        let mut archive = tar::Archive::new(stream.take(most));
        for entry in archive.entries()? {
            let entry = entry?;
            if entry.raw_file_position().saturating_add(entry.size()) >= most {
                bail!(TooLarge);
            }
            let name = entry.path()?.into_owned();
            let target = entry.link_name()?.unwrap_or_default().into_owned();
            match entry.header().entry_type() {
                tar::EntryType::Directory => self.add_folder(&name)?,
                tar::EntryType::Symlink => self.add_link(&name, &target)?,
                tar::EntryType::Link => self.add_second_name(&name, &target)?,
                tar::EntryType::Regular | tar::EntryType::GNUSparse => {
                    self.add_file(&name, entry.size(), entry)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add_folder(&mut self, name: &Path) -> Result<()> {
        self.make(name, 0, |path| fs::create_dir_all(path))
    }

    /// Every file may be run, since the run bit seldom survives the journey.
    fn add_file(&mut self, name: &Path, size: u64, contents: impl Read) -> Result<()> {
        self.make(name, size, |path| {
            let mut file = program_options().create(true).truncate(true).open(path)?;
            if io::copy(&mut contents.take(size + 1), &mut file)? > size {
                return Err(io::Error::other("it is larger than it says"));
            }
            Ok(())
        })
    }

    fn add_second_name(&mut self, name: &Path, first: &Path) -> Result<()> {
        match inside(first).map(|first| self.folder.join(first)) {
            Some(first) if first.is_file() => self.make(name, 0, |path| fs::hard_link(first, path)),
            _ => {
                self.leave_out(name, "it is a link to something outside");
                Ok(())
            }
        }
    }

    /// Keeps a link only if it climbs first, and no higher than the tree, and then goes down.
    /// Any chain of such links stays inside.
    pub fn add_link(&mut self, name: &Path, target: &Path) -> Result<()> {
        let depth = inside(name).map_or(0, |name| name.iter().count());
        let steps = target.components().filter(|step| *step != Component::CurDir);
        let climbs = steps.clone().take_while(|step| *step == Component::ParentDir).count();
        let then_goes_down = steps.skip(climbs).all(|step| matches!(step, Component::Normal(_)));
        if climbs >= depth || !then_goes_down {
            self.leave_out(name, "it is a link to something outside");
            return Ok(());
        }
        let mut link = None;
        self.make(name, 0, |path| {
            link = Some((path.to_owned(), target.to_owned()));
            Ok(())
        })?;
        self.links.extend(link);
        Ok(())
    }

    fn make(
        &mut self,
        name: &Path,
        size: u64,
        make: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<()> {
        let Some(below) = inside(name) else {
            self.room.take_file(0)?;
            self.leave_out(name, "its path leads outside");
            return Ok(());
        };
        if is_litter(&below) || below.as_os_str().is_empty() {
            return Ok(());
        }
        self.room.take_file(size)?;
        let path = self.folder.join(below);
        let parent = path.parent().unwrap_or(&self.folder);
        match fs::create_dir_all(parent).and_then(|()| make(&path)) {
            Err(error) if is_about_the_name(&error) => {
                self.leave_out(name, "no file can have that name")
            }
            made => made.with_context(|| format!("cannot unpack {}", name.display()))?,
        }
        Ok(())
    }

    fn leave_out(&mut self, name: &Path, reason: &str) {
        if self.left_out.len() < 5 && !is_litter(name) {
            self.left_out.push(abridged(&format!("{} was left out: {reason}", name.display())));
        }
    }

    /// Makes the links, and returns a remark on each of the first few entries that were left out.
    pub fn finish(mut self) -> Vec<String> {
        for (path, target) in std::mem::take(&mut self.links) {
            if symlink(target, &path).is_err() {
                let name = path.strip_prefix(&self.folder).unwrap_or(&path).to_owned();
                self.leave_out(&name, "something else has that name");
            }
        }
        self.left_out
    }
}

/// `name` as a path below a folder. A leading `/` is dropped, as `tar` drops it.
fn inside(name: &Path) -> Option<PathBuf> {
    let step = |component| match component {
        Component::Normal(name) => Some(Some(name)),
        Component::ParentDir => Some(None),
        _ => None,
    };
    name.components().filter_map(step).collect()
}

fn is_about_the_name(error: &io::Error) -> bool {
    use ErrorKind::{AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory};
    matches!(
        error.kind(),
        AlreadyExists | InvalidFilename | InvalidInput | IsADirectory | NotADirectory
    )
}
