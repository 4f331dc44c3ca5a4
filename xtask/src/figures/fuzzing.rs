//! Gives the fuzzer 15 seconds with each wrong-code bug of stages 1 to 10, at the bug's own stage.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use harness_core::suite::Suite;
use harness_core::{c_tokens, checkout};
use harness_process::{Ending, Job, Limits};

use super::workbench::{Workbench, time};
use super::{heading, median, row};

const TIME: Duration = Duration::from_secs(15);
const SEED: u64 = 27;

pub fn measure(workbench: &Workbench) -> Result<()> {
    let list = Job::new(checkout::cargo(), Limits::BUILD)
        .args("xtask bugs --stage 10 --effect wrong-code".split(' '))
        .in_folder(checkout::built_in())
        .run()?;
    ensure!(list.succeeded(), "cannot list the planted bugs:\n{}", list.text());
    let list = String::from_utf8(list.stdout)?;

    let (mut times, mut sizes) = (Vec::new(), Vec::new());
    heading(&["bug", "outcome"]);
    for line in list.lines() {
        let [bug, stage, compiler] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("expected a bug, its stage and its compiler, saw `{line}`");
        };
        match find(workbench, stage, compiler)? {
            Some((elapsed, size)) if elapsed <= TIME => {
                times.push(elapsed);
                sizes.push(size);
            }
            Some((late, size)) => row(&[&bug, &format!("{size} tokens after {}", time(late))]),
            None => row(&[&bug, &"missed"]),
        }
    }
    ensure!(!times.is_empty(), "no bug was found");
    heading(&["bugs", "found and shrunk within 15 s", "median time", "median tokens"]);
    row(&[&list.lines().count(), &times.len(), &time(median(times)), &median(sizes)]);
    Ok(())
}

/// The time to the first finding, with its shrinking, and how many tokens that has.
fn find(workbench: &Workbench, stage: &str, compiler: &str) -> Result<Option<(Duration, usize)>> {
    let fuzzed = workbench.attempt(&format!(
        "stagecheck fuzz --stage {stage} --extras --compiler {} --seed {SEED} --seconds {} \
         --fail-fast --out out",
        shell_words::quote(compiler),
        TIME.as_secs()
    ))?;
    match fuzzed.ending {
        Ending::Exited(0) => Ok(None),
        Ending::Exited(1) => {
            let findings = Suite::load(&workbench.path("out"))?.tests;
            let finding = findings.last().context("nothing was saved")?;
            Ok(Some((fuzzed.elapsed, c_tokens::tokens(&finding.source).count())))
        }
        ending => bail!("the fuzzer {ending}:\n{}", fuzzed.text()),
    }
}
