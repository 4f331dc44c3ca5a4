//! Sums inputs up in a few characters, to tell later whether they have changed.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::litter;
use crate::tree::Room;

#[derive(Default)]
pub struct Fingerprint(Sha256);

impl Fingerprint {
    pub fn of(value: &impl serde::Serialize) -> Result<String> {
        let mut fingerprint = Fingerprint::default();
        fingerprint.add(serde_json::to_vec(value)?);
        Ok(fingerprint.finish())
    }

    pub fn of_file(path: &Path) -> Result<String> {
        let mut fingerprint = Fingerprint::default();
        fingerprint.add_tree(path, &mut Room { bytes: u64::MAX, files: u64::MAX })?;
        Ok(fingerprint.finish())
    }

    pub fn add(&mut self, field: impl AsRef<[u8]>) {
        self.0.update((field.as_ref().len() as u64).to_le_bytes());
        self.0.update(field);
    }

    /// Adds the names and contents of a file or folder, but not its dates or permissions.
    pub fn add_tree(&mut self, source: &Path, room: &mut Room) -> Result<()> {
        for entry in litter::walk(source) {
            let (name, entry) = entry?;
            self.add(name.as_os_str().as_encoded_bytes());
            if entry.file_type().is_symlink() {
                self.add(fs::read_link(entry.path())?.as_os_str().as_encoded_bytes());
            } else if entry.file_type().is_file() {
                let size = entry.metadata()?.len();
                room.take_file(size)?;
                self.add(size.to_le_bytes());
                let mut file = BufReader::with_capacity(1 << 16, File::open(entry.path())?);
                while let block @ [_, ..] = file.fill_buf()? {
                    self.0.update(block);
                    let length = block.len();
                    file.consume(length);
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> String {
        self.0.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
