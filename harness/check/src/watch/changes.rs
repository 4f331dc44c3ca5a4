//! Notices when a source file has been saved.
//!
//! It compares modification times, which also works in the shared folders of containers and WSL,
//! where the kernel sends no events.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

/// Names that only build tools give to a folder.
const TOOLS_FOLDERS: [&str; 4] = ["_build", "dist-newstyle", "node_modules", "__pycache__"];
/// Files by which a tool marks a folder of any name as its own.
const TOOLS_MARKS: [&str; 3] = ["CACHEDIR.TAG", "CMakeCache.txt", "pyvenv.cfg"];
/// Names that may just as well hold sources, and the files beside which they do not.
const OUTPUT_BESIDE: [(&str, &[&str]); 2] = [
    ("target", &["Cargo.toml", "pom.xml", "build.sbt", "project.clj"]),
    ("build", &["build.gradle", "build.gradle.kts"]),
];
/// Bounds the work when the folder turns out to be someone's whole home.
const MOST_FILES: usize = 20_000;

pub struct Changes {
    roots: Vec<PathBuf>,
    modified: HashMap<PathBuf, SystemTime>,
    /// Files that have changed while nothing was running, so by the user's hand.
    edited: HashSet<PathBuf>,
    /// Other files that have changed during a run, so probably by the build's.
    generated: HashSet<PathBuf>,
}

impl Changes {
    pub fn new(roots: Vec<PathBuf>) -> Changes {
        let mut changes = Changes {
            roots,
            modified: HashMap::new(),
            edited: HashSet::new(),
            generated: HashSet::new(),
        };
        changes.since_last_look();
        changes
    }

    pub fn saved_while_idle(&mut self) -> bool {
        let changed = self.since_last_look();
        let any = !changed.is_empty();
        self.edited.extend(changed);
        any
    }

    /// A file that changes during a run gets the benefit of the doubt once, so that a save is not
    /// missed and a build's own output does not start runs for ever.
    pub fn saved_during_run(&mut self) -> bool {
        let mut changed = self.since_last_look();
        changed.retain(|path| self.edited.contains(path) || self.generated.insert(path.clone()));
        !changed.is_empty()
    }

    fn since_last_look(&mut self) -> Vec<PathBuf> {
        let walks = self.roots.iter().flat_map(|root| {
            WalkDir::new(root)
                .into_iter()
                .filter_entry(|entry| entry.depth() == 0 || !is_ignored(entry))
        });
        let files = walks.flatten().take(MOST_FILES).filter(|entry| entry.file_type().is_file());
        let now: HashMap<_, _> = files
            .filter_map(|entry| {
                Some((entry.path().to_owned(), entry.metadata().ok()?.modified().ok()?))
            })
            .collect();
        let paths: HashSet<_> = now.keys().chain(self.modified.keys()).collect();
        let changed = paths
            .into_iter()
            .filter(|path| now.get(*path) != self.modified.get(*path))
            .cloned()
            .collect();
        self.modified = now;
        changed
    }
}

/// Hidden files, editors' backups and the output of builds.
fn is_ignored(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with(['.', '#'])
        || name.ends_with('~')
        || entry.file_type().is_dir() && holds_output(entry.path(), &name)
}

fn holds_output(folder: &Path, name: &str) -> bool {
    let is_marked = TOOLS_MARKS.iter().any(|mark| folder.join(mark).exists());
    // CMake can also be run among the sources.
    let has_sources = || folder.join("CMakeLists.txt").exists();
    let is_beside_its_tool = OUTPUT_BESIDE.iter().any(|(output, files)| {
        *output == name && files.iter().any(|file| folder.with_file_name(file).exists())
    });
    TOOLS_FOLDERS.contains(&name) || is_marked && !has_sources() || is_beside_its_tool
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Whether saving `file` is noticed, in a project that also has `other`.
    fn is_noticed(file: &str, other: &str) -> bool {
        let project = tempfile::tempdir().unwrap();
        let write = |name: &str| {
            let path = project.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        };
        write(other);
        let mut changes = Changes::new(vec![project.path().to_owned()]);
        write(file);
        changes.saved_while_idle()
    }

    #[test]
    fn a_source_may_be_called_or_lie_in_target_or_build() {
        for file in
            ["src/target/x86.rs", "src/build/tree.rs", "build/tree.py", "venv/a.py", "build"]
        {
            assert!(is_noticed(file, "Cargo.toml"), "{file}");
        }
        assert!(is_noticed("target/x86.py", "mycc.py"));
    }

    #[test]
    fn the_output_of_a_build_tool_is_not_a_save() {
        for (file, other) in [
            ("target/debug/mycc", "Cargo.toml"),
            ("target/classes/Main.class", "pom.xml"),
            ("build/libs/mycc.jar", "build.gradle"),
            ("out/mycc", "out/CMakeCache.txt"),
            ("env/lib/ply.py", "env/pyvenv.cfg"),
            ("src/__pycache__/lexer.pyc", "mycc.py"),
        ] {
            assert!(!is_noticed(file, other), "{file}");
        }
    }
}
