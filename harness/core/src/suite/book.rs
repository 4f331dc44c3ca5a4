//! Reads the suite of Nora Sandler's book, nlsandler/writing-a-c-compiler-tests.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use stages::{Extra, Stage};

use super::files::{Files, read_text};
use super::{Behaviour, Companion, CompanionKind, Expectation, Need, Phase, Test, Value};
use crate::c_tokens::has_word;

/// The register allocation tests that have no `main` get this one.
const REGISTER_WRAPPER: &str = "chapter_20/helper_libs/wrapper_linux.s";

#[derive(Deserialize)]
struct Answer {
    return_code: u8,
    #[serde(default)]
    stdout: String,
}

/// Like the answers, these are keyed by a test's path, and a library's client goes by the library.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Properties {
    extra_credit_tests: HashMap<String, Vec<String>>,
    requires_mathlib: HashSet<String>,
    libs: HashMap<String, Vec<String>>,
    assembly_libs: HashMap<String, Vec<String>>,
}

pub fn is_root(folder: &Path) -> bool {
    folder.join("expected_results.json").is_file()
}

pub fn tests(root: &Path) -> Result<Vec<Test>> {
    let files = Files::read(&root.join("tests"), |name| stage_of_folder(name).is_some())?;
    let answers: HashMap<String, Answer> = read_json(&root.join("expected_results.json"))?;
    let properties: Properties = read_json(&root.join("test_properties.json"))?;
    let mut tests = Vec::new();
    for (id, _) in files.programs().filter(|(id, _)| !id.contains("/helper_libs/")) {
        let mut folders = id.split('/');
        let Some(stage) = folders.next().and_then(stage_of_folder) else {
            continue;
        };
        let key = format!("{}.c", id.trim_end_matches("_client"));
        let expectation = match folders.next().and_then(refusing_phase) {
            Some(phase) => Expectation::Rejected { phase: Some(phase), twin: None },
            None => {
                let answer = answers
                    .get(&key)
                    .with_context(|| format!("expected_results.json has no answer for {key}"))?;
                Expectation::Runs(Behaviour {
                    result: Value::ExitCode(answer.return_code),
                    output: answer.stdout.clone(),
                })
            }
        };
        let mut test = Test::new(id, stage, files.self_contained(&format!("{id}.c"))?, expectation);
        test.needs = needs(stage, &key, &properties)?;
        test.companions = companions(&test, &key, &properties, &files)?;
        if test.companions.iter().any(|companion| companion.kind == CompanionKind::Assembly) {
            test.needs.extend([Need::Long64, Need::X86]);
        }
        // Its answers may rely on x86's choice wherever there is a `char`.
        if test.is_valid() && has_word(&test.source, "char") {
            test.needs.push(Need::SignedChar);
        }
        if properties.requires_mathlib.contains(&key) {
            test.libraries.push("m".to_owned());
        }
        tests.push(test);
    }
    Ok(tests)
}

fn stage_of_folder(name: &str) -> Option<Stage> {
    Stage::new(name.strip_prefix("chapter_")?.parse().ok()?)
}

fn refusing_phase(folder: &str) -> Option<Phase> {
    Some(match folder.strip_prefix("invalid_")? {
        "lex" => Phase::Lex,
        "parse" => Phase::Parse,
        _ => Phase::Validate,
    })
}

fn needs(stage: Stage, key: &str, properties: &Properties) -> Result<Vec<Need>> {
    let mut needs = Vec::new();
    for name in listed(&properties.extra_credit_tests, key) {
        needs.push(Need::Extra(match name.as_str() {
            "compound" => Extra::CompoundAssignment,
            "union" => Extra::Unions,
            same_as_ours => same_as_ours.parse()?,
        }));
    }
    // The book has one target, and its answers rely on that once there is a `long`.
    if stage >= Stage::at::<11>() {
        needs.push(Need::Long64);
    }
    Ok(needs)
}

fn companions(
    test: &Test,
    key: &str,
    properties: &Properties,
    files: &Files,
) -> Result<Vec<Companion>> {
    let mut paths = listed(&properties.libs, key).to_vec();
    paths.extend(
        listed(&properties.assembly_libs, key).iter().map(|stem| format!("{stem}_linux.s")),
    );
    if test.id.contains("/libraries/") {
        paths.push(if test.id.ends_with("_client") {
            key.to_owned()
        } else {
            format!("{}_client.c", test.id)
        });
    }
    let defines_main = |text: &str| text.contains("main(") || text.contains("main:");
    let has_main = defines_main(&test.source)
        || paths.iter().any(|path| files.get(path).is_ok_and(defines_main));
    if test.stage == Stage::REGISTERS && !has_main {
        paths.push(REGISTER_WRAPPER.to_owned());
    }
    let companion = |path: String| {
        let kind =
            if path.ends_with(".s") { CompanionKind::Assembly } else { CompanionKind::Plain };
        Ok(Companion { source: files.self_contained(&path)?, name: path, kind })
    };
    paths.into_iter().map(companion).collect()
}

fn listed<'a>(table: &'a HashMap<String, Vec<String>>, key: &str) -> &'a [String] {
    table.get(key).map_or(&[], Vec::as_slice)
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_str(&read_text(path)?)
        .with_context(|| format!("cannot read {}", path.display()))
}
