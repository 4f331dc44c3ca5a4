//! Works out how to download a submission's packages, from the public registries and nowhere else.
//!
//! cargo and pip go wherever a student's files send them, and pip runs what it finds there. So pip
//! is never given those files, only the names and versions in them, and cargo is run only if they
//! name no other source. Neither runs in the project's folder, whose settings could name programs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use harness_core::text_file;
use harness_process::MEBIBYTE;
use regex_lite::Regex;
use toml::{Table, Value};
use walkdir::WalkDir;

/// How a lock file spells cargo's default registry.
const DEFAULT_REGISTRY: &str = "registry+https://github.com/rust-lang/crates.io-index";
/// The keys that send cargo elsewhere for a dependency.
const OTHER_SOURCES: [&str; 4] = ["git", "registry", "registry-index", "registry_index"];
const MOST_REQUIREMENT_FILES: usize = 20;

/// A name, with any extras, versions and conditions. It has no room for an address or an option.
static REQUIREMENT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"^[[:alnum:]][\w.-]* *(?:\[[\w.,\- ]*\])? *(?:[(<>=!~][\w.*+!<>=~,() ]*)?(?:;[\w.'"<>=!~()\- ]*)?$"#;
    Regex::new(pattern).expect("the pattern is well formed")
});

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Fetch {
    pub command: Option<String>,
    /// What the submission asks for that is not in a registry.
    pub refused: Vec<String>,
}

/// A path dependency can lead to any manifest in `submission`, so all of them are read.
pub fn crates(manifest: &Path, submission: &Path) -> Fetch {
    let names_another_source = |file: &PathBuf| {
        let is_foreign = match file.file_name().and_then(|name| name.to_str()) {
            Some("Cargo.toml") => manifest_names_another_source,
            Some("Cargo.lock") => lock_names_another_source,
            _ => return false,
        };
        let table =
            text_file::read(file, 16 * MEBIBYTE).and_then(|text| Ok(text.parse::<Table>()?));
        table.map_or(true, |table| is_foreign(&table.into()))
    };
    let files = WalkDir::new(submission).into_iter().flatten().map(|entry| entry.into_path());
    let refused: Vec<_> = files
        .filter(names_another_source)
        .map(|file| {
            format!("a crate in {}", file.strip_prefix(submission).unwrap_or(&file).display())
        })
        .collect();
    let words = ["cargo", "fetch", "--manifest-path", &manifest.to_string_lossy()];
    Fetch { command: refused.is_empty().then(|| shell_words::join(words)), refused }
}

fn manifest_names_another_source(manifest: &Value) -> bool {
    has_entry(manifest, &|key, _| OTHER_SOURCES.contains(&key))
}

fn lock_names_another_source(lock: &Value) -> bool {
    has_entry(lock, &|key, source| key == "source" && source != DEFAULT_REGISTRY)
}

/// Whether any key with a string for its value is `wanted`, however deep in tables and arrays.
fn has_entry(value: &Value, wanted: &dyn Fn(&str, &str) -> bool) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| has_entry(item, wanted)),
        Value::Table(table) => table.iter().any(|(key, value)| match value {
            Value::String(text) => wanted(key, text),
            inner => has_entry(inner, wanted),
        }),
        _ => false,
    }
}

/// Only wheels are taken, since building any other package runs its code.
pub fn wheels(requirements: &Path, submission: &Path) -> Fetch {
    let (mut packages, mut refused) = (Vec::new(), Vec::new());
    let mut unread = vec![requirements.to_owned()];
    let mut seen = BTreeSet::new();
    while let Some(file) = unread.pop() {
        let Some(file) = file.canonicalize().ok().filter(|file| file.starts_with(submission))
        else {
            continue;
        };
        if !seen.insert(file.clone()) || seen.len() > MOST_REQUIREMENT_FILES {
            continue;
        }
        for line in lines_of(&text_file::read(&file, MEBIBYTE).unwrap_or_default()) {
            let included =
                ["-r ", "--requirement "].iter().find_map(|flag| line.strip_prefix(flag));
            match included.map(|name| file.with_file_name(name)) {
                Some(other) if other.is_file() => unread.push(other),
                _ if REQUIREMENT.is_match(&line) => packages.push(line),
                _ => refused.push(format!("`{line:.80}`")),
            }
        }
    }
    // With -I, Python imports nothing from the folder that the packages go into.
    let install = "python3 -I -m pip install --quiet --no-input --no-cache-dir \
        --disable-pip-version-check --only-binary :all: --target \"$PYTHONPATH\"";
    let command = format!("{install} {}", shell_words::join(&packages));
    Fetch { command: (!packages.is_empty()).then_some(command), refused }
}

/// The lines of a requirements file, joined where they go on, and without comments or hashes.
fn lines_of(text: &str) -> Vec<String> {
    let joined = text.replace('\r', "").replace("\\\n", " ");
    let line = |line: &str| {
        let words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
        Vec::from_iter(words.take_while(|word| !word.starts_with("--hash"))).join(" ")
    };
    joined.lines().map(line).filter(|line| !line.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn fetch(files: &[(&str, &str)], plan: fn(&Path, &Path) -> Fetch) -> Fetch {
        let folder = tempfile::tempdir().unwrap();
        let submission = folder.path().canonicalize().unwrap();
        for (name, text) in files {
            fs::create_dir_all(submission.join(name).parent().unwrap()).unwrap();
            fs::write(submission.join(name), text).unwrap();
        }
        plan(&submission.join(files[0].0), &submission)
    }

    #[test]
    fn pip_is_given_names_and_versions() {
        let text = "# lexing\r\nply==3.11 \\\r\n  --hash=sha256:00\r\n-r more.txt\r\n";
        let more = "lark[regex] >=1.1, <2 ; python_version > '3.8'  # parsing\n-r requirements.txt";
        let fetch = fetch(&[("requirements.txt", text), ("more.txt", more)], wheels);
        let words = shell_words::split(&fetch.command.unwrap()).unwrap();
        assert_eq!(
            words[words.len() - 3..],
            ["$PYTHONPATH", "ply==3.11", "lark[regex] >=1.1, <2 ; python_version > '3.8'"]
        );
        assert_eq!(fetch.refused, [""; 0]);
    }

    #[test]
    fn pip_is_given_no_address_path_option_or_variable() {
        for line in [
            "x ${HTTPS_PROXY}",
            "x==${HTTPS_PROXY}",
            "-r http://localhost/page",
            "x @ http://localhost/x.whl",
            "x==1 --no-binary :all:",
            "--index-url http://localhost",
            "git+https://example.org/x",
            "-e .",
            ".",
            "./x.tar.gz",
            "_submission/x",
        ] {
            let refused = vec![format!("`{line}`")];
            let fetch = fetch(&[("requirements.txt", line)], wheels);
            assert_eq!(fetch, Fetch { command: None, refused });
        }
    }

    #[test]
    fn cargo_runs_only_if_every_source_is_the_registry_or_a_folder() {
        let plain = "[dependencies]\nlogos = '0.15'\nlexer = { path = 'lexer' }";
        let lock = format!("[[package]]\nname = 'logos'\nsource = '{DEFAULT_REGISTRY}'");
        assert!(fetch(&[("Cargo.toml", plain), ("Cargo.lock", &lock)], crates).command.is_some());
        for other in [
            ("lexer/Cargo.toml", "[dependencies]\nx.git = 'http://localhost/x'"),
            ("lexer/Cargo.toml", "[target.'cfg(unix)'.dev-dependencies.x]\nregistry-index = 'x'"),
            ("lexer/Cargo.toml", "patch.crates-io.x = { \"\\u0067it\" = 'http://localhost' }"),
            ("lexer/Cargo.toml", "target.unix = [{ x.git = 'http://localhost' }, {}]"),
            ("lexer/Cargo.toml", "what cargo may read ["),
            ("Cargo.lock", "[[package]]\nsource = 'sparse+http://localhost/'"),
        ] {
            let refused = vec![format!("a crate in {}", other.0)];
            let fetch = fetch(&[("Cargo.toml", plain), other], crates);
            assert_eq!(fetch, Fetch { command: None, refused });
        }
    }
}
