//! Reads the suite of Nora Sandler's blog series, nlsandler/write_a_c_compiler.

use stages::Stage;

use super::files::Files;
use super::{Expectation, Test};

/// Three tests of stage 4 use variables, and the suite's script excuses them until those exist.
const AHEAD_OF_ITS_STAGE: &str = "/skip_on_failure";

pub fn stage_of_folder(name: &str) -> Option<Stage> {
    Stage::new(name.strip_prefix("stage_")?.parse().ok()?)
}

pub fn tests(files: &Files) -> Vec<Test> {
    let test = |(id, text): (&str, &str)| {
        let mut parts = id.split('/');
        let stage = stage_of_folder(parts.next()?)?;
        let expectation = match parts.next()? {
            "valid" => Expectation::RunsAsGcc,
            "invalid" => Expectation::Rejected { phase: None, twin: None },
            _ => return None,
        };
        let stage = if id.contains(AHEAD_OF_ITS_STAGE) { stage.next()? } else { stage };
        Some(Test::new(id, stage, text, expectation))
    };
    files.programs().filter_map(test).collect()
}
