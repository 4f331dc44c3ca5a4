//! Writes and withdraws the files that people read, and never loses one that a person has changed.
//!
//! The fingerprint of each file is noted as it is written. A file that no longer matches its note
//! is moved to `edited/` before anything takes its place.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};

use crate::fingerprint::Fingerprint;
use crate::results::{Results, draft};

const EDITED: &str = "edited";

pub struct Published<'run> {
    results: &'run Results,
    /// Where this run puts edited files. It is made only if there is one.
    aside: PathBuf,
    set_aside: Mutex<Vec<PathBuf>>,
}

impl<'run> Published<'run> {
    pub fn new(results: &'run Results) -> Published<'run> {
        let mut folders = (1..).map(|number: u32| results.path(format!("{EDITED}/{number}")));
        let aside = folders.find(|folder| !folder.exists()).unwrap_or_default();
        Published { results, aside, set_aside: Mutex::default() }
    }

    /// An edited file stays where it is for as long as we have nothing new to say in it.
    pub fn write(
        &self,
        name: impl AsRef<Path>,
        fill: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let (name, path) = (name.as_ref(), self.results.path(&name));
        let draft = draft(&path, fill)?;
        let (new, noted) = (Fingerprint::of_file(draft.path())?, self.note(name));
        if let Some(present) = self.present(name)? {
            if Some(&new) == noted.as_ref() {
                return Ok(());
            }
            if present != new && Some(present) != noted {
                self.set_aside(name)?;
            }
        }
        draft.persist(&path).with_context(|| format!("cannot write {}", path.display()))?;
        self.results.write(note_on(name), |file| Ok(file.write_all(new.as_bytes())?))
    }

    /// Takes away a file that no longer holds, and its folder if that leaves it empty.
    pub fn withdraw(&self, name: impl AsRef<Path>) -> Result<()> {
        let name = name.as_ref();
        if self.present(name)?.is_some_and(|present| Some(present) != self.note(name)) {
            self.set_aside(name)?;
        }
        for file in [name, &note_on(name)] {
            let _ = fs::remove_file(self.results.path(file));
            if let Some(folder) = file.parent().filter(|folder| *folder != Path::new("")) {
                let _ = fs::remove_dir(self.results.path(folder));
            }
        }
        Ok(())
    }

    /// Where each edited file went.
    pub fn edited_files(&self) -> Vec<String> {
        let moved = self.set_aside.lock().unwrap_or_else(PoisonError::into_inner);
        moved.iter().map(|path| path.display().to_string()).collect()
    }

    fn present(&self, name: &Path) -> Result<Option<String>> {
        let path = self.results.path(name);
        path.symlink_metadata().ok().map(|_| Fingerprint::of_file(&path)).transpose()
    }

    fn note(&self, name: &Path) -> Option<String> {
        fs::read_to_string(self.results.path(note_on(name))).ok()
    }

    fn set_aside(&self, name: &Path) -> Result<()> {
        let mut moved = self.set_aside.lock().unwrap_or_else(PoisonError::into_inner);
        let mut to = self.aside.join(name);
        // The same file may be edited again while the run goes on.
        while to.exists() {
            to.as_mut_os_string().push("~");
        }
        fs::create_dir_all(to.parent().unwrap_or(&self.aside))
            .and_then(|()| fs::rename(self.results.path(name), &to))
            .with_context(|| format!("cannot keep the edited {}", name.display()))?;
        moved.push(to);
        Ok(())
    }
}

fn note_on(name: &Path) -> PathBuf {
    format!("records/written/{}.sum", name.display()).into()
}
