//! Every command of both programs, on a trivial job and on a large one.

use anyhow::Result;

use super::programs::{self, TRIVIAL, USUAL_FUNCTION};
use super::workbench::{Workbench, time};
use super::{grading, heading, row};

/// `prog.c` is one line, and `class` has one student.
const SMALL: [&str; 19] = [
    "stagecc -S prog.c",
    "stagecc -S -O prog.c",
    "stagecc --emit ast prog.c",
    "stagecc prog.c",
    "stagecheck --version",
    "stagecheck prog.c",
    "stagecheck --stage 1",
    "sh -c 'echo q | stagecheck watch'",
    "stagecheck doctor",
    "stagecheck hint --stage 1",
    "stagecheck fuzz --stage 1 --programs 2 --out out",
    "stagecheck bench --runs 1 prog.c",
    "stagecheck grammar --stage 1 prog.c",
    "stagecheck lesson 1",
    "stagecheck new out --language python",
    "stagecheck solution 1 --out out",
    "stagecheck grade --stage 1 class --out out",
    "stagecheck merge graded --out out",
    "stagecheck gradescope --stage 1",
];

/// `prog.c` has 60,000 lines and `medium.c` 150. `suite` has 10,000 tests, half of them invalid.
const LARGE: [&str; 18] = [
    "stagecc --emit tokens prog.c",
    "stagecc --emit ast prog.c",
    "stagecc --emit simplified prog.c",
    "stagecc --emit ir prog.c",
    "stagecc --validate prog.c",
    "stagecc prog.c",
    "stagecheck --stage 10",
    "stagecheck --stage 20",
    "stagecheck --stage 20 -m32",
    "stagecheck --stage 18 --phase parse",
    "stagecheck --stage 18 --dump ast",
    "stagecheck --suite suite --format junit",
    "stagecheck fuzz --stage 18 --seed 1 --programs 1000 --out out",
    "stagecheck grammar --stage 18 --extras medium.c",
    "stagecheck lesson 18",
    "stagecheck new out --language rust --from-stage 20",
    "stagecheck solution 20 --out out",
    "stagecheck solution 20 --diff",
];

pub fn small(workbench: &Workbench) -> Result<()> {
    workbench.write("prog.c", TRIVIAL)?;
    workbench.write("stagecheck.toml", "compiler = 'stagecc -S'")?;
    grading::enrol(workbench, "class", 1)?;
    workbench.run("stagecheck grade --stage 1 class --out graded")?;
    heading(&["command", "time"]);
    for command in SMALL {
        // The quicker a command, the more it is swayed by noise.
        let runs = if workbench.run(command)?.elapsed.as_millis() < 100 { 21 } else { 3 };
        row(&[&cell(command), &time(workbench.median_of(runs, command)?)]);
    }
    Ok(())
}

pub fn large(workbench: &Workbench) -> Result<()> {
    workbench.write("prog.c", &programs::mixed(60_000, USUAL_FUNCTION))?;
    workbench.write("medium.c", &programs::mixed(150, USUAL_FUNCTION))?;
    for number in 0..5_000 {
        let valid = format!("//~ exit: {number}\nint main(void) {{ return {number}; }}\n");
        let invalid = format!("//~ twin: t{number}\nint main(void) {{ return {number} }}\n");
        workbench.write(&format!("suite/01-constants/valid/t{number}.c"), &valid)?;
        workbench.write(&format!("suite/01-constants/invalid/t{number}.c"), &invalid)?;
    }
    // The first run also has gcc build the companions.
    workbench.run("stagecheck --stage 20")?;
    heading(&["command", "time and memory"]);
    for command in LARGE {
        row(&[&cell(command), &workbench.cost(command, 0, "")?]);
    }
    Ok(())
}

fn cell(command: &str) -> String {
    format!("`{}`", command.replace('|', "\\|"))
}
