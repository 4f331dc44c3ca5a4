//! Notices a compiler that hands its C to gcc, clang or tcc.
//!
//! Each of those is fronted by a script that logs its arguments and then becomes the real program.
//! For gcc that is `cc1`, the compiler proper, which assembling and linking never start.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use harness_core::toolchain::OWN_SOURCE;
use harness_process::containment::{ORIGINALS, Replacement, Walls};
use harness_process::files;
use walkdir::WalkDir;

pub const LOG: &str = "c-compilers-run";
/// Where the log is, for scripts that serve more than one scratch folder.
pub const LOG_VARIABLE: &str = "STAGECHECK_LOG";
const LONGEST_LOG: u64 = 1 << 20;

/// Writes the scripts into `folder`, each under the name of the program that it fronts.
pub fn write_fronts(
    folder: &Path,
    search_path: &[PathBuf],
    walls: Walls,
) -> Result<Vec<Replacement>> {
    let originals = if walls == Walls::Namespaces { ORIGINALS } else { "" };
    let mut replacements: Vec<Replacement> = Vec::new();
    for (index, (family, found)) in c_compilers(search_path).into_iter().enumerate() {
        let Ok(file) = fs::canonicalize(&found) else {
            continue;
        };
        let named = folder.join(found.file_name().unwrap_or_default());
        let script = if named.exists() { folder.join(index.to_string()) } else { named };
        let real = shell_words::quote(&format!("{originals}{}", file.display())).into_owned();
        let text = format!(
            "#!/bin/sh\n\
             echo {family} \"$@\" >>\"${{{LOG_VARIABLE}:-/tmp/{LOG}}}\"\n\
             case $0 in *clang++*) set -- --driver-mode=g++ \"$@\"; esac\n\
             exec {real} \"$@\"\n"
        );
        fs::write(&script, text)?;
        files::open_to_all(&script)?;
        if replacements.iter().all(|other| other.file != file) {
            replacements.push(Replacement { file, by: script });
        }
    }
    Ok(replacements)
}

/// Each program that compiles C, and what people call it. The newest gcc comes first.
fn c_compilers(search_path: &[PathBuf]) -> Vec<(&'static str, PathBuf)> {
    let mut found = Vec::new();
    for folder in search_path {
        for entry in WalkDir::new(folder).max_depth(1).into_iter().flatten() {
            let name = entry.file_name().to_string_lossy();
            match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-') {
                "clang" => found.push(("clang", entry.path().to_owned())),
                "tcc" => found.push(("tcc", entry.path().to_owned())),
                _ => {}
            }
        }
        for internals in
            ["../libexec/gcc", "../lib/gcc", "../libexec/gcc-cross", "../lib/gcc-cross"]
        {
            let walk = WalkDir::new(folder.join(internals)).max_depth(3);
            let entries = walk
                .sort_by(|left, right| right.file_name().cmp(left.file_name()))
                .into_iter()
                .flatten();
            let proper = entries
                .filter(|entry| entry.file_name() == "cc1" || entry.file_name() == "cc1plus");
            found.extend(proper.map(|entry| ("gcc", entry.into_path())));
        }
    }
    found
}

/// Empties the log, and names the first program in it that compiled C which was not handed in.
pub fn take_from_log(log: &Path, was_handed_in: impl Fn(&Path) -> bool) -> Option<String> {
    let mut text = Vec::new();
    log.is_file().then(|| fs::File::open(log)?.take(LONGEST_LOG).read_to_end(&mut text))?.ok()?;
    let _ = fs::remove_file(log);
    let text = String::from_utf8_lossy(&text);
    let is_own =
        |file: &str| file.strip_suffix(".c") == Some(OWN_SOURCE) || was_handed_in(file.as_ref());
    text.lines().find_map(|line| delegate(line, is_own)).map(str::to_owned)
}

/// `is_own` tells a run-time library that came with the compiler from the program under test.
fn delegate(line: &str, is_own: impl Fn(&str) -> bool) -> Option<&'static str> {
    let words: Vec<_> = line.split(' ').collect();
    let family = ["gcc", "clang", "tcc"].into_iter().find(|family| *family == words[0])?;
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    let is_source = |pair: &&[&str]| {
        let names_an_output = ["-o", "-dumpbase", "-dumpbase-ext"].contains(&pair[0]);
        !names_an_output
            && [".c", ".i", ".cc", ".cpp"].iter().any(|suffix| pair[1].ends_with(suffix))
    };
    let sources: Vec<_> = words.windows(2).filter(is_source).map(|pair| pair[1]).collect();
    let compiles = match &sources[..] {
        _ if has(&["-E", "-M", "-MM", "-cc1as"]) => false,
        [] if family == "gcc" => true,
        [] => has(&["c", "-xc", "cpp-output"]) || (has(&["-"]) && !line.contains("assembler")),
        _ => !sources.into_iter().all(is_own),
    };
    compiles.then_some(family)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compiling_c_is_told_from_preprocessing_and_assembling() {
        for (line, is_delegation) in [
            ("gcc -quiet /t/prog.c -dumpbase prog.c -o /t/x.s", true),
            ("gcc -quiet - -o /t/x.s", true),
            ("gcc -fpreprocessed /t/prog.i -o /t/x.s", true),
            ("clang -S /t/prog.c", true),
            ("clang -x c /t/renamed -o /t/prog", true),
            ("tcc -o /t/prog -", true),
            ("gcc -E -quiet -P /t/prog.c -o /t/prog.i", false),
            ("gcc -E -lang-asm /t/prog.S", false),
            ("gcc -quiet /own/runtime.c -dumpbase runtime.c -dumpbase-ext .c -o /t/x.s", false),
            ("clang /t/prog.s -o /t/prog", false),
            ("clang -x assembler - -o /t/prog", false),
            ("tcc -E /t/prog.c", false),
        ] {
            let found = delegate(line, |file| file.starts_with("/own/"));
            assert_eq!(found.is_some(), is_delegation, "{line}");
        }
    }
}
