//! Derives a solution's `Cargo.toml` and `Cargo.lock` from the workspace's.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use stages::Stage;
use toml::{Table, Value};

const WORKSPACE: &str = include_str!("../../../Cargo.toml");
const COMPILER: &str = include_str!("../../../compiler/Cargo.toml");
const LOCK: &str = include_str!("../../../Cargo.lock");

/// The text of the manifest and of the lock file.
pub fn for_stage(stage: Stage) -> Result<(String, String)> {
    let workspace = &toml::from_str::<Table>(WORKSPACE)?["workspace"];
    let compiler: Table = toml::from_str(COMPILER)?;
    let (name, package) = (&compiler["package"]["name"], &workspace["package"]);

    let mut manifest = format!("[package]\nname = {name}\n");
    for key in ["version", "edition", "rust-version", "license", "publish"] {
        writeln!(manifest, "{key} = {}", package[key])?;
    }
    let targets = ["lib", "bin"].map(|key| (key, &compiler[key]));
    write!(manifest, "\n{}", toml::to_string(&BTreeMap::from(targets))?)?;
    manifest += "\n[dependencies]\n";
    let mut used = Vec::new();
    for (dependency, entry) in compiler["dependencies"].as_table().into_iter().flatten() {
        if entry.get("optional").is_none() || is_switched_on(dependency, &compiler, stage) {
            let mut entry = workspace["dependencies"].get(dependency).unwrap_or(entry).clone();
            if let Some(details) = entry.as_table_mut() {
                details.remove("optional");
            }
            writeln!(manifest, "{dependency} = {entry}")?;
            used.push(dependency.as_str());
        }
    }
    manifest += "\n# The project stands alone, even inside another one's folder.\n[workspace]\n";
    Ok((manifest, lock(name.as_str().unwrap_or_default(), &used)?))
}

fn is_switched_on(dependency: &str, compiler: &Table, stage: Stage) -> bool {
    let switch = Value::from(format!("dep:{dependency}"));
    let features = stage.and_earlier().map(Stage::name);
    features
        .filter_map(|feature| compiler.get("features")?.get(feature)?.as_array())
        .any(|enabled| enabled.contains(&switch))
}

#[derive(Serialize, Deserialize)]
struct Lock {
    version: u32,
    package: Vec<Package>,
}

#[derive(Serialize, Deserialize)]
struct Package {
    name: String,
    version: String,
    source: Option<String>,
    checksum: Option<String>,
    /// Each is a name, with a version after it if the lock has several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dependencies: Vec<String>,
}

impl Package {
    fn is(&self, reference: &str) -> bool {
        let mut words = reference.split(' ');
        words.next() == Some(&self.name) && words.next().is_none_or(|word| word == self.version)
    }
}

/// What the workspace's lock has a solution's crates depend on, but only for a feature that the
/// harness's crates ask for. `cargo build --locked` refuses a lock that has too much.
const ONLY_FOR_THE_HARNESS: [&str; 2] = ["js-sys", "wasm-bindgen"];

/// Our lock file, cut down to what `root` reaches through `dependencies`.
fn lock(root: &str, dependencies: &[&str]) -> Result<String> {
    let mut lock: Lock = toml::from_str(LOCK)?;
    for package in lock.package.iter_mut().filter(|package| package.is(root)) {
        let is_used = |reference: &str| {
            dependencies.iter().any(|&name| reference.split(' ').next() == Some(name))
        };
        package.dependencies.retain(|reference| is_used(reference));
    }

    for package in &mut lock.package {
        package.dependencies.retain(|name| !ONLY_FOR_THE_HARNESS.contains(&name.as_str()));
    }

    let mut reached = BTreeSet::new();
    let mut pending = vec![root.to_owned()];
    while let Some(reference) = pending.pop() {
        if let Some(package) = lock.package.iter().find(|package| package.is(&reference))
            && reached.insert(reference)
        {
            pending.extend(package.dependencies.iter().cloned());
        }
    }
    lock.package.retain(|package| reached.iter().any(|reference| package.is(reference)));
    Ok(toml::to_string_pretty(&lock)?)
}
