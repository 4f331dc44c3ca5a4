//! The programs that a rubric generates from its secret seed.

use harness_core::suite::{Selection, Test};
use harness_core::target::Target;
use harness_fuzz::secret_tests;
use stages::{Stage, Track};

fn sources(tests: &[Test]) -> Vec<&str> {
    tests.iter().map(|test| test.source.as_str()).collect()
}

#[test]
fn no_program_can_be_compiled_without_its_own_stage() {
    let last = Stage::at::<18>();
    for track in [Track::Stagecc, Track::Blog, Track::Book] {
        let selection = Selection { track, ..Selection::through(last) };
        for test in secret_tests("plum", 18, &selection, &[Target::X86_64, Target::I386]) {
            let marker = match test.stage.number() {
                2 => "-~!",
                3 => "+*/%",
                5 => "=",
                6 => "?f",
                15 => "[",
                _ => continue,
            };
            assert!(test.source.contains(|c| marker.contains(c)), "{}", test.source);
        }
    }
}

#[test]
fn the_secret_alone_decides_the_programs_and_they_cover_every_stage() {
    let selection = Selection::through(Stage::at::<6>());
    let of = |secret| secret_tests(secret, 12, &selection, &[Target::X86_64]);
    assert_eq!(of("plum"), of("plum"));
    assert_ne!(sources(&of("plum")), sources(&of("plums")));
    for stage in selection.stage.and_earlier() {
        assert_eq!(of("plum").iter().filter(|test| test.stage == stage).count(), 2);
    }
}
