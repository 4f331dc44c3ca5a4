//! Each stage's build of the reference compiler knows that stage, and no more.

use std::process::Command;

use harness::checkout;
use harness::driver::reference;
use harness::suite::Suite;
use harness::target::Target;
use stages::Stage;

use crate::assert_passes;

/// The last stage of the direct back end, which the default build leaves out.
const LAST_DIRECT: Stage = Stage::at::<10>();

#[test]
fn both_back_ends_pass_the_corpus() {
    for stage in [LAST_DIRECT, Stage::LAST] {
        assert_passes(&["--stage", stage.name()]);
    }
}

#[test]
#[ignore = "slow, and needs a kernel that runs i386 programs"]
fn each_stage_passes_its_own_and_all_earlier_tests_on_both_targets() {
    for stage in Stage::all() {
        for target in Target::BOTH {
            assert_passes(&["--stage", stage.name(), target.flag()]);
        }
    }
}

#[test]
#[ignore = "slow: it builds eighteen compilers"]
fn each_stage_refuses_the_next_ones_syntax_and_names_that_stage() {
    let root = checkout::built_in();
    let suite = Suite::corpus().unwrap();
    // The last two stages bring no syntax.
    for next in Stage::at::<18>().and_earlier().skip(1) {
        let stagecc = reference::build(next.previous().unwrap()).unwrap();
        let mut programs = suite.tests.iter().filter(|test| test.stage == next && test.is_valid());
        let refused = programs.any(|test| {
            let output = Command::new(&stagecc)
                .args(["--emit", "asm"])
                .arg(root.join(format!("tests/{}.c", test.id)))
                .output()
                .unwrap();
            output.status.code() == Some(1)
                && String::from_utf8_lossy(&output.stderr).contains(&format!("stage {next}"))
        });
        assert!(refused, "no program of stage {next} is refused by the stage before");
    }
}
