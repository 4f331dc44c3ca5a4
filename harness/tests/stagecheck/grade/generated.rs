//! Hidden tests that are generated from a rubric's secret seed.

use super::course::{Course, SOUND};

const RUBRIC: &str = "[[hidden]]\nseed = 'quince-harbour'\nprograms = 6\npoints = 12";

/// Knows the constants that the public programs return, and nothing else.
fn memoriser() -> String {
    SOUND.replace(r"[0-9][0-9]*\);", r"[257]\);")
}

#[test]
fn a_stage_that_was_not_written_earns_none_of_its_generated_programs() {
    let course = Course::new();
    course.rubric("[points]\n[[hidden]]\nseed = 'walnut-12'\nprograms = 20\npoints = 10");
    let stage_one = harness_core::driver::reference::build(stages::Stage::FIRST).unwrap();
    course.write("class/ada/mycc", std::fs::read(stage_one).unwrap());
    course.grade("class");
    assert_eq!(course.marks(), ["ada 5 ok"]);
}

#[test]
fn memorising_the_public_tests_earns_nothing_on_generated_ones() {
    let course = Course::new();
    course.rubric(RUBRIC);
    course.write("class/memoriser/cc.sh", memoriser());
    course.write("class/whole/cc.sh", "#!/bin/sh\nexec gcc -S -pedantic-errors \"$1\"\n");
    course.grade("class --export gradescope,junit");

    let scores: Vec<_> = course.rows("out").into_iter().map(|row| row["score"].clone()).collect();
    assert_eq!(scores, ["20", "32"]);
    for (name, contents) in course.files("out") {
        assert!(!String::from_utf8_lossy(&contents).contains("quince"), "{}", name.display());
    }
}
