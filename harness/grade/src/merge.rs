//! `stagecheck merge`: puts the shards of a class together.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use harness_core::Conclusion;

use crate::output::{self, Publisher};
use crate::results::Results;
use crate::run::{Run, Shard};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The folder of results of each shard, or of one whole run to write its reports again
    #[arg(required = true, value_name = "SHARD")]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    output: output::Arguments,
}

struct Graded<'arguments> {
    folder: &'arguments PathBuf,
    results: Results,
    run: Run,
}

pub fn run(arguments: Arguments) -> Result<Conclusion> {
    let shards = complete_set(&arguments.shards)?;
    let whole = Run { shard: Shard::WHOLE, ..shards[0].run.clone() };
    let merged = Results::to_write(&arguments.output.out)?;
    let publisher = Publisher::begin(&merged, &whole, &arguments.output)?;
    for Graded { results, run, .. } in &shards {
        for member in run.members() {
            let record =
                results.record(run, member)?.context("a shard changed during the merge")?;
            merged.store_record(&whole, member, &record)?;
        }
    }
    publisher.publish_all()?;
    Ok(Conclusion::Success)
}

/// One finished folder for each shard of one run, or an error that says what is amiss.
fn complete_set(folders: &[PathBuf]) -> Result<Vec<Graded<'_>>> {
    let mut by_number: BTreeMap<usize, Graded> = BTreeMap::new();
    for folder in folders {
        let results = Results::to_read(folder);
        let shard = Graded { folder, run: results.run()?, results };
        if let Some(first) = by_number.values().next() {
            check_match(first, &shard)?;
        }
        for member in shard.run.members() {
            ensure!(
                shard.results.record(&shard.run, member)?.is_some(),
                "{} is not finished: {} has no result. Run that shard again, and it will resume",
                folder.display(),
                member.student.name
            );
        }
        if let Some(other) = by_number.insert(shard.run.shard.number, shard) {
            bail!(
                "{} and {} are both shard {}",
                other.folder.display(),
                folder.display(),
                other.run.shard
            );
        }
    }
    let of = by_number.values().next().map_or(1, |first| first.run.shard.of);
    let missing = (1..=of).filter(|number| !by_number.contains_key(number));
    let missing: Vec<_> = missing.take(20).map(|number| Shard { number, of }.to_string()).collect();
    ensure!(missing.is_empty(), "these shards are missing: {}", missing.join(", "));
    Ok(by_number.into_values().collect())
}

fn check_match(one: &Graded, other: &Graded) -> Result<()> {
    let differences = [
        (
            one.run.shard.of != other.run.shard.of,
            "split the class into different numbers of shards",
        ),
        (one.run.class != other.run.class, "graded different submissions"),
        (one.run.scheme != other.run.scheme, "have different stages, tests or points"),
        (
            one.run.conditions != other.run.conditions,
            "have different tests, limits, commands or releases of stagecheck",
        ),
    ];
    match differences.into_iter().find(|(differs, _)| *differs) {
        Some((_, how)) => bail!("{} and {} {how}", one.folder.display(), other.folder.display()),
        None => Ok(()),
    }
}
