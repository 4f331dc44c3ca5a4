//! The two commands that look after a learner's project.

use std::fs::File;
use std::io::Write;
use std::process::Stdio;

use super::fixture::{Project, SOUND, STAGECHECK, assert_contains, wait_until};

#[test]
fn watch_rebuilds_on_a_save_and_offers_the_next_stage() {
    let project = Project::misbehaving("exit 1");
    project.write(
        "stagecheck.toml",
        "build = 'cp mycc built && date +%N > stamp'\ncompiler = './built'\nsuite = 'suite'",
    );
    let mut command = project.command(STAGECHECK, "watch");
    let screen = File::create(project.path(".screen")).unwrap();
    let mut watch = command.stdin(Stdio::piped()).stdout(screen).spawn().unwrap();
    let shown = |text: &str| project.read(".screen").matches(text).count();

    // The build's own output may start one more run, and then no more.
    wait_until(|| shown("Waiting for a save") == 2);
    assert_contains(&project.read(".screen"), "FAIL 01-constants/valid/seven");
    project.script("mycc", SOUND);
    wait_until(|| shown("Press Enter to go on to stage 2") > 0);
    let mut keyboard = watch.stdin.take().unwrap();
    writeln!(keyboard).unwrap();
    wait_until(|| shown("Press Enter to go on to stage 3") > 0);
    writeln!(keyboard, "q").unwrap();
    assert!(watch.wait().unwrap().success());
}

#[test]
fn doctor_tries_the_configured_compiler() {
    let project = Project::new(SOUND);
    project.write("stagecheck.toml", "compiler = './mycc'");
    let healthy = project.run("doctor");
    assert_eq!(healthy.status, 0);
    assert_contains(&healthy.stdout, "leaves an executable");

    project.script("mycc", "echo no parser yet; exit 1");
    let broken = project.run("doctor");
    assert_eq!(broken.status, 1);
    assert_contains(&broken.stdout, "| no parser yet");
}
