//! How fast the programs from `stagecc -O` run.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use harness_core::suite::{Expectation, Test};
use harness_core::{checkout, contents};
use serde_json::Value;
use stages::Stage;

use super::workbench::Workbench;
use super::{heading, row};

const RIVALS: [&str; 4] = ["gcc -O0", "gcc -O1", "gcc -O2", "tcc"];
const RUNS: usize = 3;

pub fn beside_rivals(workbench: &Workbench) -> Result<()> {
    heading(&[&["target", "kernels"][..], &RIVALS].concat());
    for target in ["-m64", "-m32"] {
        let report = workbench.run(&format!("stagecheck bench {target} --format json"))?;
        let report: Value = serde_json::from_slice(&report.stdout)?;
        for group in ["tuning", "held-out"] {
            let speeds =
                RIVALS.map(|rival| two_places(report["speed"][group][rival]["run"].as_f64()));
            row(&[&format!("`{target}`"), &group, &speeds.join(" | ")]);
        }
    }
    Ok(())
}

/// The tuning kernels' time under `-O` without each pass. A pass for which they have little use has
/// an example of its own.
pub fn passes(workbench: &Workbench) -> Result<()> {
    let folder = checkout::built_in().join(contents::KERNELS);
    let kernels = fs::read_dir(folder.join("tuning"))?.map(|entry| Ok(entry?.path()));
    let kernels = kernels.collect::<Result<Vec<PathBuf>>>()?;
    let help = workbench.run("stagecc -h")?.text();
    let (_, listed) = help.split_once("--skip <PASS>").context("the help lists no passes")?;
    let names = listed.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next());
    let each_pass = names.map(|name| (name, format!("-O --skip {name}")));
    let groups = [("any pass", String::new()), ("all but the first four", "--optimize".into())];

    heading(&["without", "mean", "worst", "on", "own example"]);
    for (name, flags) in groups.into_iter().chain(each_pass) {
        let measure = |kernel| Ok((slowdown(workbench, kernel, &flags)?, kernel));
        let ratios =
            kernels.iter().map(PathBuf::as_path).map(measure).collect::<Result<Vec<_>>>()?;
        let mean =
            (ratios.iter().map(|(ratio, _)| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let (worst, kernel) =
            ratios.iter().max_by(|a, b| a.0.total_cmp(&b.0)).context("no kernels")?;
        let example = folder.join(format!("passes/{name}.c"));
        let own = example.exists().then(|| slowdown(workbench, &example, &flags)).transpose()?;
        let kernel = kernel.file_stem().unwrap_or_default().display();
        row(&[&name, &format!("{mean:.2}"), &format!("{worst:.2}"), &kernel, &two_places(own)]);
    }
    Ok(())
}

/// The kernel's CPU time with these flags over its time with `-O`. The runs take turns.
fn slowdown(workbench: &Workbench, kernel: &Path, flags: &str) -> Result<f64> {
    let source = fs::read_to_string(kernel)?;
    let Expectation::Runs(answer) = Test::parse_valid("", Stage::LAST, &source)?.expectation else {
        anyhow::bail!("{} records no answer", kernel.display());
    };
    workbench.write("kernel.c", &source)?;
    let assembly = |flags| workbench.run(&format!("stagecc {flags} --emit asm kernel.c"));
    if assembly(flags)?.stdout == assembly("-O")?.stdout {
        return Ok(1.0);
    }
    workbench.run(&format!("stagecc {flags} kernel.c -lm -o bin/without"))?;
    workbench.run("stagecc -O kernel.c -lm -o bin/with")?;
    let mut best = [Duration::MAX; 2];
    for _ in 0..RUNS {
        for (program, best) in ["without", "with"].into_iter().zip(&mut best) {
            *best = workbench.expect(program, 0, &answer.output)?.cpu_time.min(*best);
        }
    }
    Ok(best[0].div_duration_f64(best[1]))
}

fn two_places(number: Option<f64>) -> String {
    number.map_or_else(String::new, |number| format!("{number:.2}"))
}
