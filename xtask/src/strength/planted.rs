//! Builds an export of the reference compiler with switches in it.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use harness_core::checkout;
use harness_course::solution::cargo_project;
use harness_process::files::take_turn;
use harness_process::{Job, Limits};
use serde_json::Value;
use stages::Stage;
use stages::export::Files;

use super::switch::{self, Switch, Switched};
use super::syntax::Outline;

/// The variable that names the bug to switch on.
pub const VARIABLE: &str = "STAGECC_BUG";

/// The reference compiler at one stage, as a cargo project.
pub struct Export {
    pub files: Files,
    pub outlines: BTreeMap<PathBuf, Outline>,
}

/// A compiler that has been built with switches in it.
pub struct Planted {
    pub compiler: PathBuf,
    /// The program of `runtime/fingerprints.rs`.
    pub fingerprints: PathBuf,
    /// The bugs, by number.
    pub names: Vec<String>,
}

/// What rustc says of each bug whose code does not compile.
pub type Complaints = BTreeMap<usize, String>;

impl Export {
    pub fn at(stage: Stage) -> Result<Export> {
        let mut files = cargo_project(stage, stage)?;
        let mut outlines = BTreeMap::new();
        for (path, text) in files.iter_mut().filter(|(path, _)| path.starts_with("src")) {
            let outline = |text: &str| Outline::of(text).context(path.display().to_string());
            // A bug's code may call any method, wherever that lives.
            for &start in outline(text)?.private_methods.iter().rev() {
                text.insert_str(start, "pub(crate) ");
            }
            // It may also name whatever the module above can.
            if path.parent() != Some(Path::new("src")) {
                text.push_str("use super::*;\n");
            }
            outlines.insert(path.clone(), outline(text)?);
        }
        Ok(Export { files, outlines })
    }

    /// Builds in the project's [`folder`]. A build that nothing has changed is used again.
    pub fn plant(
        &self,
        project: &str,
        names: &[String],
        switches: &[Switch],
    ) -> Result<Result<Planted, Complaints>> {
        let in_file = |path| switches.iter().filter(move |switch| &switch.file == path);
        let switched: HashMap<&Path, Switched> = (self.files.iter())
            .map(|(path, text)| (path.as_path(), switch::insert(text, in_file(path))))
            .collect();
        let mut files: Files = (switched.iter())
            .map(|(path, switched)| (path.to_path_buf(), switched.text.clone()))
            .collect();
        add_runtime(&mut files, names);

        let folder = folder(project)?;
        fs::create_dir_all(&folder)?;
        // Two runs at once take turns, so that neither builds what the other has half written.
        let _turn = take_turn(&folder.join("lock"))?;
        write_changes(&folder, &files)?;
        let cargo = Job::new(checkout::cargo(), Limits::BUILD)
            .args(["build", "--quiet", "--message-format=json"])
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            // The projects share their dependencies, and each keeps its own programs.
            .env("CARGO_BUILD_BUILD_DIR", folder.with_file_name("build"))
            .env("CARGO_TARGET_DIR", folder.join("target"));
        let built = cargo.in_folder(&folder).run().context("cannot run cargo")?;
        if built.succeeded() {
            return Ok(Ok(Planted {
                compiler: folder.join("target/debug/stagecc"),
                fingerprints: folder.join("target/debug/fingerprints"),
                names: names.to_vec(),
            }));
        }
        let messages = String::from_utf8_lossy(&built.stdout);
        let complaints: Complaints =
            (messages.lines()).filter_map(|line| complaint(line, &switched)).collect();
        ensure!(
            !complaints.is_empty(),
            "the compiler in {} does not build; run `cargo build` there to see why\n{}",
            folder.display(),
            String::from_utf8_lossy(&built.stderr).trim_end()
        );
        Ok(Err(complaints))
    }
}

pub fn folder(project: &str) -> Result<PathBuf> {
    Ok(checkout::target_folder()?.join("strength").join(project))
}

fn add_runtime(files: &mut Files, names: &[String]) {
    let switches = include_str!("../../runtime/switches.rs");
    let additions = [
        ("src/lib.rs", "pub mod switches;\n".to_owned()),
        ("src/switches.rs", format!("{switches}\nstatic NAMES: &[&str] = &{names:#?};\n")),
        ("src/bin/fingerprints.rs", include_str!("../../runtime/fingerprints.rs").to_owned()),
        ("Cargo.toml", "[lints.rust]\nwarnings = \"allow\"\n".into()),
    ];
    for (path, text) in additions {
        files.entry(path.into()).or_default().push_str(&text);
    }
}

/// Leaves alone each file that is as it should be, since cargo goes by their times.
pub fn write_changes(folder: &Path, files: &Files) -> Result<()> {
    for (name, text) in files {
        let path = folder.join(name);
        if fs::read_to_string(&path).ok().as_ref() != Some(text) {
            fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| fs::write(&path, text))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}

/// If this line from cargo is an error that points into a switch, its bug and its text.
fn complaint(line: &str, switched: &HashMap<&Path, Switched>) -> Option<(usize, String)> {
    let line: Value = serde_json::from_str(line).ok()?;
    let message = Some(&line["message"]).filter(|message| message["level"] == "error")?;
    let mut spans: Vec<_> = message["spans"].as_array()?.iter().collect();
    spans.sort_by_key(|span| span["is_primary"] != true);
    let bug_at = |span: &Value| {
        let file = switched.get(Path::new(span["file_name"].as_str()?))?;
        let byte = |end: &str| span[end].as_u64()?.try_into().ok();
        file.bug_at(&(byte("byte_start")?..byte("byte_end")?))
    };
    // An error inside a macro such as `vec!` belongs to where the macro is used.
    let uses =
        |span| std::iter::successors(Some(span), |span: &&Value| span["expansion"].get("span"));
    let bug = spans.into_iter().flat_map(uses).find_map(bug_at)?;
    Some((bug, message["rendered"].as_str()?.to_owned()))
}
