//! Times `stagecheck` beside each public suite's own runner: same suite, same compiler, one run.

use std::path::Path;

use anyhow::Result;

use super::workbench::{Workbench, ratio, time};
use super::{heading, median, row};

const ROUNDS: usize = 3;

struct Runner {
    suite: &'static str,
    command: &'static str,
    /// What it prints if the compiler passes everything.
    success: &'static str,
}

const BLOG: Runner = Runner {
    suite: "blog",
    command: "./test_compiler.sh $PWD/../bin/stagecc",
    success: "177 successes, 0 failures",
};
const BOOK: Runner = Runner {
    suite: "book",
    command: "./test_compiler $PWD/../bin/stagecc --chapter 10",
    success: "\nOK",
};

pub fn measure(workbench: &Workbench, blog: Option<&Path>, book: Option<&Path>) -> Result<()> {
    heading(&["suite", "its runner", "stagecheck", "first run", "`--plain-gcc`"]);
    for (runner, folder) in [(BLOG, blog), (BOOK, book)] {
        match folder {
            Some(folder) => runner.race(workbench, folder)?,
            None => row(&[&runner.suite, &format!("not measured: pass --{} DIR", runner.suite)]),
        }
    }
    Ok(())
}

impl Runner {
    fn race(&self, workbench: &Workbench, folder: &Path) -> Result<()> {
        let folder = shell_words::quote(&folder.to_string_lossy()).into_owned();
        let stagecheck = |flags: &str| {
            let command =
                format!("stagecheck --stage 10 --compiler stagecc --suite {folder} {flags}");
            anyhow::Ok(workbench.expect(&command, 0, " 0 failed, 0 skipped")?.elapsed)
        };
        let mut times = [const { Vec::new() }; 4];
        let [theirs, later, first, plain_gcc] = &mut times;
        for _ in 0..ROUNDS {
            // A runner writes in its suite, so it gets a copy.
            workbench.clear("copy");
            workbench.run(&format!("cp -r {folder} copy"))?;
            let command = format!("sh -c 'cd copy && {}'", self.command);
            theirs.push(workbench.expect(&command, 0, self.success)?.elapsed);
            workbench.clear("cache");
            first.push(stagecheck("")?);
            later.push(stagecheck("")?);
            plain_gcc.push(stagecheck("--plain-gcc")?);
        }
        let [theirs, ours @ ..] = times.map(median);
        let cells = ours.map(|ours| format!("{}, {}", time(ours), ratio(theirs, ours)));
        row(&[&self.suite, &time(theirs), &cells.join(" | ")]);
        Ok(())
    }
}
