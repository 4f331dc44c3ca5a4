//! How fast `stagecc` compiles, and what it does at its limits.

use anyhow::Result;

use super::programs::{self, USUAL_FUNCTION};
use super::workbench::{Cost, Workbench, ratio, time};
use super::{heading, median, row};

const LINES: usize = 60_000;
const RUNS: usize = 5;

pub fn speed(workbench: &Workbench) -> Result<()> {
    heading(&["program", "command", "6,000 lines", "60,000 lines", "growth: time, memory"]);
    for (shape, program) in [
        (
            "small functions",
            (|lines| programs::mixed(lines, USUAL_FUNCTION)) as fn(usize) -> String,
        ),
        ("one function", |lines| programs::mixed(lines, lines)),
        ("a chain of copies in a loop", |lines| programs::chain_in_a_loop(lines / 2)),
    ] {
        for command in ["stagecc -S", "stagecc -S -O"] {
            let compile = |lines: usize| {
                workbench.write("prog.c", &program(lines))?;
                let command = format!("{command} prog.c");
                let elapsed = workbench.median_of(RUNS, &command)?;
                anyhow::Ok(Cost { elapsed, ..workbench.cost(&command, 0, "")? })
            };
            let (short, long) = (compile(LINES / 10)?, compile(LINES)?);
            row(&[&shape, &format!("`{command}`"), &short, &long, &growth(&short, &long)]);
        }
    }

    heading(&["60,000 lines in small functions", "`stagecc -S`", "`gcc -S`", "ratio"]);
    workbench.write("prog.c", &programs::mixed(LINES, USUAL_FUNCTION))?;
    for (level, rounds) in [("-O0", 3), ("-O1", 1)] {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..rounds {
            ours.push(workbench.median_of(3, &format!("stagecc -S {level} prog.c"))?);
            theirs.push(workbench.run(&format!("gcc -S -w {level} prog.c"))?.elapsed);
        }
        let (ours, theirs) = (median(ours), median(theirs));
        row(&[&format!("`{level}`"), &time(ours), &time(theirs), &ratio(theirs, ours)]);
    }
    Ok(())
}

fn growth(short: &Cost, long: &Cost) -> String {
    let memory = long.mebibytes / short.mebibytes;
    format!("{}, {memory:.1}x", ratio(long.elapsed, short.elapsed))
}

pub fn limits(workbench: &Workbench) -> Result<()> {
    heading(&["program", "compiles in", "with `-O`", "a million are refused in"]);
    for (shape, count, program) in [
        ("nested parentheses", 1_000, programs::nested_parentheses as fn(usize) -> String),
        ("terms in a sum", 5_000, programs::long_sum),
        ("`else if`s", 2_000, programs::else_ifs),
        ("locals, all live at once", 50_000, programs::live_locals),
    ] {
        workbench.write("prog.c", &program(count))?;
        let plain = workbench.median_of(RUNS, "stagecc -S prog.c")?;
        let optimizing = workbench.median_of(RUNS, "stagecc -S -O prog.c")?;
        workbench.write("prog.c", &program(1_000_000))?;
        let refusal = workbench.cost("stagecc -S prog.c", 1, ": error: ")?;
        row(&[&format!("{count} {shape}"), &time(plain), &time(optimizing), &refusal]);
    }
    Ok(())
}
