//! Tells a folder where somebody is writing a compiler from one that is empty, or is our own.

use std::path::{Path, PathBuf};
use std::{env, fs};

use harness_process::MEBIBYTE;

use crate::text_file;

/// In lower case.
const BUILD_FILES: &str = "makefile gnumakefile cmakelists.txt meson.build cargo.toml go.mod \
    package.json pyproject.toml dune-project pom.xml build.gradle stack.yaml";
/// Of the languages that compilers are written in, but for C.
const SOURCE_SUFFIXES: &str = "cabal cc clj cpp cr cs csproj cxx d dart erl ex exs fs fsproj go hs \
    jar java jl js kt kts l lisp lua mjs ml nim odin php pl py rb rkt rs sbt scala scm sh sml \
    swift ts y zig";

/// A file which shows that `folder` is a project's, or is in a project's repository.
pub fn sign_of_one(folder: &Path) -> Option<PathBuf> {
    if folder.ancestors().any(is_our_repository) {
        return None;
    }
    let repository = folder.ancestors().find(|above| above.join(".git").exists());
    // Some people keep their whole home under git.
    let repository = repository.filter(|root| env::home_dir().as_deref() != Some(root));
    let roots = [folder].into_iter().chain(repository);
    let entries = roots.flat_map(|root| [root.to_owned(), root.join("src")]).flat_map(fs::read_dir);
    let paths = entries.flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.is_file() && is_part_of_a_compiler(path)).min()
}

/// Any clone, and not only the one that this program was built in.
fn is_our_repository(folder: &Path) -> bool {
    ["stages/grammar.txt", "harness/Cargo.toml"].iter().all(|file| folder.join(file).is_file())
}

fn is_part_of_a_compiler(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let lists = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let text = || text_file::read(file, MEBIBYTE).unwrap_or_default();
    match name.rsplit_once('.') {
        _ if name.starts_with('.') => false,
        _ if lists(BUILD_FILES, &name) => true,
        // A program to be compiled is C too, but takes no arguments.
        Some((_, "c")) => text().contains("argv"),
        Some((_, suffix)) => lists(SOURCE_SUFFIXES, suffix),
        None => text().starts_with("#!"),
    }
}
