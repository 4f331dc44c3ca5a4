//! Checks the commands that lessons give a learner to run after each task.

use clap::Parser;
use harness_check::once::Arguments;
use harness_core::check::Check;
use harness_core::settings::Settings;
use harness_core::suite::Suite;
use harness_course::pages::Page;

use super::assert_none;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    arguments: Arguments,
}

/// Chooses the tests as `command` would in a learner's project, and runs none of them.
fn select(command: &str, corpus: &Suite) -> anyhow::Result<Check> {
    let words = shell_words::split(command)?;
    let mut request = Command::try_parse_from(words)?.arguments.request;
    request.flags.compiler.get_or_insert("./mycc".to_owned());
    let settings = Settings::new(request.flags.clone())?;
    Check::of_suite(request, settings, corpus)
}

#[test]
fn every_check_command_is_understood_and_selects_a_test() {
    let corpus = Suite::corpus().unwrap();
    let mut complaints = Vec::new();
    for page in Page::all() {
        let lines = page.text.lines().map(str::trim);
        for command in lines.filter(|line| line.starts_with("stagecheck --stage ")) {
            if let Err(cause) = select(command, &corpus) {
                complaints.push(format!("{}: {command}: {cause:#}", page.name));
            }
        }
    }
    assert_none(complaints);
}
