//! Reads a submission's `stagecheck.toml`, in which a line that grading has no use for is no fault.

use std::path::Path;

use anyhow::Result;
use harness_core::config::Config;
use harness_core::terminal::inert;
use harness_core::text_file;
use harness_process::MEBIBYTE;
use toml::Table;

use crate::record::Setback;

/// The keys that say how to build and drive the compiler.
const USED: &str = "build compiler working-dir working_dir produces main input target optimize optimise plain-gcc plain_gcc";
/// The keys that choose tests and limits, which is for the rubric to do.
const OVERRULED: &str = "stage track extras suite link run timeout jobs fail-fast fail_fast";

/// The settings that grading uses, and the keys that stagecheck does not know.
pub fn read(path: &Path) -> Result<(Config, Vec<String>), Setback> {
    let is_among = |keys: &str, key: &str| keys.split(' ').any(|known| known == key);
    let read = || -> Result<_> {
        let table: Table = text_file::from_toml(&text_file::read(path, MEBIBYTE)?)?;
        let keys = table.into_iter().map(|(key, value)| (key.to_lowercase(), value));
        let (used, rest): (Table, Table) = keys.partition(|(key, _)| is_among(USED, key));
        let unknown = rest.keys().filter(|key| !is_among(OVERRULED, key));
        let folder = path.parent().unwrap_or(path).to_owned();
        let unknown = unknown.map(|key| inert(&format!("{key:.40}"))).take(10).collect();
        Ok((Config { folder, ..used.try_into()? }, unknown))
    };
    read().map_err(|error| Setback::cannot_tell(format!("its settings are faulty: {error:#}")))
}
