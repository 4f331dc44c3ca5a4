//! The catalogue of learners' bugs in `bugs/`, and how each is planted.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use stages::Stage;

use super::planted::{Export, Planted};
use super::switch::{Place, Switch};
use super::syntax::{Expression, contains};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bug {
    #[serde(skip)]
    pub name: String,
    /// The name of its file.
    #[serde(skip)]
    pub area: String,
    /// The earliest stage at which a program can show it.
    pub stage: u8,
    pub effect: Effect,
    /// The extra or the construct that it is in, as a test's `needs` would say.
    pub needs: Option<String>,
    /// What is wrong, as a clause that could follow "likely cause:".
    pub cause: String,
    /// Words that make a diagnosis right, if it does not hold `cause` itself.
    pub says: Option<String>,
    pub edits: Vec<Edit>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    /// A valid program becomes code that is wrong, or that does not assemble or link
    WrongCode,
    /// A valid program is refused
    Rejects,
    /// An invalid program is compiled
    Accepts,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    /// `name` or `Type::name`, in whichever file it is.
    #[serde(rename = "in")]
    pub function: String,
    /// An expression, in which `…` stands for any text. Without it, `with` runs first in the function.
    pub replace: Option<String>,
    /// Which of several matches to replace, from 1. Without it, all are replaced.
    pub nth: Option<usize>,
    /// Rust code, in which `OLD` stands for what it replaces.
    pub with: String,
}

/// Every bug, by stage.
pub fn load() -> Result<Vec<Bug>> {
    let mut bugs = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("bugs"))? {
        let path = entry?.path();
        let in_file: BTreeMap<String, Bug> = toml::from_str(&fs::read_to_string(&path)?)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let area = path.file_stem().unwrap_or_default().to_string_lossy();
        bugs.extend(in_file.into_iter().map(|(name, bug)| Bug {
            name,
            area: area.to_string(),
            ..bug
        }));
    }
    bugs.sort_by_key(|bug| (bug.stage, bug.name.clone()));
    Ok(bugs)
}

/// The stages whose exports the bugs are planted in: the last with each back end.
pub const HOSTS: [Stage; 2] = [Stage::at::<10>(), Stage::at::<18>()];

impl Bug {
    pub fn host(&self) -> Stage {
        let [direct, with_ir] = HOSTS;
        if self.stage <= direct.number() { direct } else { with_ir }
    }

    pub fn is_named_by(&self, diagnosis: &str) -> bool {
        diagnosis.contains(&self.cause)
            || (self.says.as_ref()).is_some_and(|words| diagnosis.contains(words))
    }
}

/// The bugs that are planted in the export of `host`.
pub fn hosted(bugs: &[Bug], host: Stage) -> impl Iterator<Item = &Bug> {
    bugs.iter().filter(move |bug| bug.host() == host)
}

/// Builds the export of `host` with all of its bugs in it.
pub fn plant(bugs: &[Bug], host: Stage) -> Result<Planted> {
    let bugs: Vec<_> = hosted(bugs, host).collect();
    let export = Export::at(host)?;
    let names: Vec<_> = bugs.iter().map(|bug| bug.name.clone()).collect();
    let switches = switches(&bugs, &export)?;
    let planted = export.plant(&format!("bugs-{host}"), &names, &switches)?;
    planted.map_err(|complaints| {
        let described = (complaints.into_iter())
            .map(|(number, complaint)| misfit(bugs[number], &format!("\n{complaint}")));
        misfits(described.collect())
    })
}

/// Builds the finished compiler with each bug that still fits it. Those of the direct back end,
/// for one, do not.
pub fn plant_in_last_stage(bugs: &[Bug]) -> Result<Planted> {
    let export = Export::at(Stage::LAST)?;
    let mut fitting: Vec<_> = bugs.iter().filter(|bug| switches(&[bug], &export).is_ok()).collect();
    loop {
        let names: Vec<_> = fitting.iter().map(|bug| bug.name.clone()).collect();
        let project = format!("bugs-{}", Stage::LAST);
        match export.plant(&project, &names, &switches(&fitting, &export)?)? {
            Ok(planted) => return Ok(planted),
            Err(complaints) => {
                fitting.retain(|bug| complaints.keys().all(|&number| names[number] != bug.name));
            }
        }
    }
}

/// Finds where each edit goes, and names every one that no longer applies.
pub fn switches(bugs: &[&Bug], export: &Export) -> Result<Vec<Switch>> {
    let (mut switches, mut problems) = (Vec::new(), Vec::new());
    for (number, bug) in bugs.iter().enumerate() {
        for edit in &bug.edits {
            match edit.switches(number, export) {
                Ok(found) => switches.extend(found),
                Err(problem) => problems.push(misfit(bug, &problem.to_string())),
            }
        }
    }
    if !problems.is_empty() {
        return Err(misfits(problems));
    }
    Ok(switches)
}

fn misfit(bug: &Bug, problem: &str) -> String {
    format!("xtask/bugs/{}.toml, [{}]: {problem}", bug.area, bug.name)
}

fn misfits(problems: Vec<String>) -> anyhow::Error {
    anyhow!(
        "the compiler has changed, and these bugs must follow (see docs/corpus-strength.md):\n{}",
        problems.join("\n")
    )
}

impl Edit {
    fn switches(&self, bug: usize, export: &Export) -> Result<Vec<Switch>> {
        let name = &self.function;
        let (mut switches, mut has_function) = (Vec::new(), false);
        for (file, outline) in &export.outlines {
            let text = &export.files[file];
            let mut add = |place, old: &str| {
                let (file, code) = (file.clone(), self.with.replace("OLD", old));
                switches.push(Switch { bug, file, place, code });
            };
            for function in (outline.functions.iter()).filter(|function| &function.name == name) {
                has_function = true;
                let Some(pattern) = &self.replace else {
                    add(Place::StartOfBody(function.body.start), "");
                    continue;
                };
                let mut searched_to = 0;
                for expression @ Expression { range, .. } in &outline.expressions {
                    if range.start >= searched_to
                        && contains(&function.body, range)
                        && matches(pattern, &text[range.clone()])
                    {
                        searched_to = range.end;
                        add(Place::InsteadOf(expression.clone()), &text[range.clone()]);
                    }
                }
            }
        }
        ensure!(has_function, "there is no function `{name}`");
        if let Some(nth) = self.nth {
            switches = Vec::from_iter(switches.into_iter().nth(nth.wrapping_sub(1)));
        }
        if let (Some(pattern), []) = (&self.replace, switches.as_slice()) {
            let nth = self.nth.map(|nth| format!(" number {nth}"));
            bail!("`{name}` has no `{pattern}`{}", nth.unwrap_or_default());
        }
        Ok(switches)
    }
}

/// White space and commas do not count, so that rustfmt cannot break a match.
fn matches(pattern: &str, code: &str) -> bool {
    let squeeze = |text: &str| text.replace(|c: char| c.is_whitespace() || c == ',', "");
    let (pattern, code) = (squeeze(pattern), squeeze(code));
    match pattern.split_once('…') {
        Some((start, end)) => code.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => code == pattern,
    }
}
