//! The parts of the repository that `stagecheck` carries inside, so that it works anywhere.
//!
//! Only the binary embeds them, and it hands them over here as it starts. That is why an edit to a
//! test or a lesson rebuilds no other crate.

mod listing;

use std::fs;
use std::sync::OnceLock;

use crate::checkout;
pub use listing::{COMPILER, KERNELS, LESSONS, TESTS};

/// A path, and the file's bytes.
pub type File = (&'static str, &'static [u8]);

static FILES: OnceLock<&[File]> = OnceLock::new();

/// The paths start from the repository's root.
pub fn provide(files: &'static [File]) {
    FILES.get_or_init(|| files);
}

/// Every file in `folder` and below it, in order, with its path from there.
pub fn below(folder: &str) -> impl Iterator<Item = File> + use<> {
    let prefix = format!("{folder}/");
    let files = FILES.get_or_init(read_from_checkout).iter();
    files.filter_map(move |(path, bytes)| Some((path.strip_prefix(&prefix)?, *bytes)))
}

/// The same, but only the files that are text.
pub fn texts_below(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    below(folder).filter_map(|(path, bytes)| Some((path, str::from_utf8(bytes).ok()?)))
}

/// For the project's own tests and tasks, which carry nothing.
fn read_from_checkout() -> &'static [File] {
    let root = checkout::built_in();
    let read = |path: String| {
        let bytes = fs::read(root.join(&path)).expect("the checkout can be read");
        (&*path.leak(), &*bytes.leak())
    };
    Vec::from_iter(listing::paths(root).into_iter().map(read)).leak()
}
