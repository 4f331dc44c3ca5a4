//! Reads `stagecheck.toml`, which says how to build and run a learner's compiler.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use harness_process::{Job, Limits, MEBIBYTE};
use serde::{Deserialize, Deserializer, de};
use stages::{Extra, Stage, Track, UnknownName, parse_name};
use strum::IntoEnumIterator;

use crate::driver::{EmptyParameters, Input, Produces};
use crate::target::Target;
use crate::text_file;

pub const FILE_NAME: &str = "stagecheck.toml";

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default, rename_all = "kebab-case")]
pub struct Config {
    /// The folder that holds the file. Its paths start from there.
    #[serde(skip)]
    pub folder: PathBuf,
    pub build: Option<String>,
    pub compiler: Option<String>,
    pub link: Option<String>,
    pub run: Option<String>,
    #[serde(alias = "working_dir")]
    pub working_dir: Option<PathBuf>,
    #[serde(deserialize_with = "as_on_command_line")]
    pub produces: Option<Produces>,
    #[serde(deserialize_with = "as_on_command_line")]
    pub main: Option<EmptyParameters>,
    #[serde(deserialize_with = "as_on_command_line")]
    pub input: Option<Input>,
    #[serde(deserialize_with = "as_on_command_line")]
    pub target: Option<Target>,
    #[serde(deserialize_with = "as_on_command_line")]
    pub stage: Option<Stage>,
    #[serde(deserialize_with = "as_on_command_line")]
    pub track: Option<Track>,
    #[serde(deserialize_with = "as_on_command_line")]
    pub extras: Option<Extras>,
    #[serde(deserialize_with = "as_on_command_line")]
    pub timeout: Option<Seconds>,
    #[serde(alias = "optimise", deserialize_with = "as_on_command_line")]
    pub optimize: Option<OptimizerFlags>,
    pub jobs: Option<NonZeroUsize>,
    pub suite: Option<PathBuf>,
    #[serde(alias = "plain_gcc")]
    pub plain_gcc: bool,
    #[serde(alias = "fail_fast")]
    pub fail_fast: bool,
}

/// `all`, `none`, or names separated by commas.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Extras(pub Vec<Extra>);

/// What switches a compiler's optimiser on: flags separated by spaces or commas, or `none`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OptimizerFlags(pub Vec<String>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seconds(pub Duration);

impl Config {
    /// The nearest file in `start` or a folder above it.
    pub fn find(start: &Path) -> Result<Option<Config>> {
        let nearest =
            start.ancestors().map(|folder| folder.join(FILE_NAME)).find(|path| path.is_file());
        nearest.map(|path| Config::read(&path)).transpose()
    }

    pub fn read(path: &Path) -> Result<Config> {
        let config: Config = text_file::from_toml(&text_file::read(path, MEBIBYTE)?)
            .with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Config { folder: path.parent().unwrap_or(path).to_owned(), ..config })
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(FILE_NAME)
    }

    /// Runs the `build` command, if there is one. The error holds all that it printed.
    pub fn build(&self) -> Result<()> {
        let Some(command) = &self.build else {
            return Ok(());
        };
        let built = shell_job(command, Limits::BUILD)
            .in_folder(&self.folder)
            .run()
            .context("cannot start sh")?;
        ensure!(
            built.succeeded(),
            "the build, `{command}`, {}:\n{}",
            built.ending,
            built.text().trim_end()
        );
        Ok(())
    }
}

/// Runs `command` with one stream of output, which keeps the messages in the order that they came.
pub fn shell_job(command: &str, limits: Limits) -> Job {
    Job::new("sh", limits).arg("-c").arg(format!("exec 2>&1\n{command}"))
}

/// Reads a value as the flag of the same name would, so `stage = 3` and `stage = "binary-ops"`
/// both work, and a mistake gets the same message.
pub fn as_on_command_line<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: std::fmt::Display>,
{
    fn spell(value: &toml::Value) -> String {
        match value {
            toml::Value::String(text) => text.clone(),
            toml::Value::Array(values) => values.iter().map(spell).collect::<Vec<_>>().join(","),
            other => other.to_string(),
        }
    }
    spell(&toml::Value::deserialize(deserializer)?).parse().map(Some).map_err(de::Error::custom)
}

impl FromStr for Extras {
    type Err = UnknownName;

    fn from_str(list: &str) -> Result<Extras, UnknownName> {
        Ok(Extras(match list.trim().to_lowercase().as_str() {
            "all" | "true" => Extra::all().collect(),
            "none" | "false" => Vec::new(),
            names => names
                .split([',', ' '])
                .filter(|name| !name.is_empty())
                .map(str::parse)
                .collect::<Result<_, _>>()?,
        }))
    }
}

impl FromStr for OptimizerFlags {
    type Err = &'static str;

    fn from_str(list: &str) -> Result<OptimizerFlags, &'static str> {
        match list.trim().to_lowercase().as_str() {
            "none" => Ok(OptimizerFlags(Vec::new())),
            "true" | "false" => Err(
                "`optimize` takes the flags that switch the optimiser on, such as \"-O\", or \"none\" if it is always on",
            ),
            _ => {
                let flags = list.split([',', ' ']).filter(|flag| !flag.is_empty());
                Ok(OptimizerFlags(flags.map(str::to_owned).collect()))
            }
        }
    }
}

impl FromStr for Seconds {
    type Err = String;

    fn from_str(text: &str) -> Result<Seconds, String> {
        const A_DAY: f64 = 86_400.0;
        match text.trim().trim_end_matches('s').parse::<f64>() {
            Ok(seconds) if seconds > 0.0 && seconds <= A_DAY => {
                Ok(Seconds(Duration::from_secs_f64(seconds)))
            }
            _ => {
                Err(format!("`{text:.40}` is not a number of seconds above 0 and at most {A_DAY}"))
            }
        }
    }
}

impl FromStr for Produces {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Produces, UnknownName> {
        parse_name("product", name, Produces::iter())
    }
}

impl FromStr for Input {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Input, UnknownName> {
        parse_name("input", name, Input::iter())
    }
}

impl FromStr for EmptyParameters {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<EmptyParameters, UnknownName> {
        parse_name("spelling of main", name, EmptyParameters::iter())
    }
}
