//! An input that is past its limit, damaged or no file at all gets a short error that names it.

use std::fs;

use serde_json::{Value, json};

use super::course::{Course, Ran, SOUND, gzip, run};

const CANVAS: &str = "Student,ID,Compiler (7)\nPoints Possible,,50\nada,1,\n";

fn one_student() -> Course {
    let course = Course::new();
    course.write("class/ada/cc.sh", SOUND);
    course
}

#[track_caller]
fn assert_refused(ran: Ran, file: &str, cause: &str) {
    assert!(ran.text.len() < 1000, "{:.2000}", ran.text);
    ran.said(file).refused(cause);
}

#[test]
fn a_rubric_past_a_limit_is_refused() {
    let course = one_student();
    let long = "x".repeat(100_000);
    for (rubric, cause) in [
        ("\n".repeat(1 << 20), "limit of 1 MiB"),
        (format!("extras = {}", "[".repeat(100_000)), "line 2, column"),
        (format!("{long} = 1"), "line 2, column 1"),
        (format!("title = '{long}'"), "longer than 200 characters"),
        ("[[hidden]]\nseed = 1\npoints = 1\n".repeat(101), "`hidden` has more than 100"),
        (format!("readable = [{}]", "'.',".repeat(101)), "`readable` has more than 100"),
    ] {
        course.rubric(&rubric);
        assert_refused(course.try_grade("class --out out"), "rubric.toml", cause);
    }
}

#[test]
fn a_roster_past_a_limit_is_refused_and_one_below_it_gets_a_short_summary() {
    let course = one_student();
    course.grade("class");
    let fill = |roster: String| {
        course.write("roster.csv", roster);
        course.stagecheck("merge out --out filled --roster roster.csv")
    };
    for (roster, cause) in [
        (" ".repeat((32 << 20) + 1), "limit of 32 MiB"),
        (CANVAS.to_owned() + &"bo,2,\n".repeat(100_000), "line 100001 is past the limit"),
        (CANVAS.to_owned() + &",".repeat(5_000), "line 4 is past the limit of 5000 columns"),
        (CANVAS.replace("50", &"x".repeat(100_000)), "which is not a number"),
    ] {
        assert_refused(fill(roster), "roster.csv", cause);
    }
    fill(CANVAS.to_owned() + &"bo,2,\n".repeat(1000)).succeeded().said("and 950 more");
    assert_eq!(course.read("filled/class.html").matches("bo: not filled in").count(), 1000);
}

#[test]
fn a_pipe_is_not_waited_for() {
    let course = one_student();
    run(&mut course.command("mkfifo", "pipe")).succeeded();
    for arguments in ["pipe", "class --rubric pipe", "class --roster pipe"] {
        let ran = course.stagecheck(&format!("grade --stage 1 --disposable --out out {arguments}"));
        assert_refused(ran, "pipe", "is not a file");
    }
    fs::rename(course.path("pipe"), course.path("class/stagecheck-run.json")).unwrap();
    assert_refused(course.stagecheck("merge class --out out"), "run.json", "is not a file");
}

#[test]
fn a_download_that_declares_too_much_is_refused_unread() {
    let course = Course::new();
    let mut header = tar::Header::new_gnu();
    header.set_path("ada/data").unwrap();
    header.set_size(33 << 30);
    header.set_cksum();
    course.write("class.tgz", gzip(header.as_bytes()));
    assert_refused(course.try_grade("class.tgz --out out"), "class.tgz", "over 32768 MB");
}

#[test]
fn damaged_results_are_refused_and_never_turned_into_marks() {
    let course = one_student();
    course.grade("class");
    let record = course.files("out/records").into_keys().next().unwrap();
    let record = format!("out/records/{}", record.display());
    let run = "out/stagecheck-run.json";
    for (file, place, value, cause) in [
        (run, "/shard/of", json!(0), "there is no shard 1/0"),
        (run, "/scheme/valid_percent", json!(101), "over 100"),
        (run, "/scheme/tests/0/part", json!(2), "a part that does not exist"),
        (run, "/class/0/key", json!("../../class"), "is not a name"),
        (run, "/class", json!("x".repeat(100_000)), "expected a sequence"),
        (&record, "/verdicts", json!(["pass"]), "1 verdicts for 5 tests"),
    ] {
        let sound = course.read(file);
        let mut damaged: Value = serde_json::from_str(&sound).unwrap();
        *damaged.pointer_mut(place).unwrap() = value;
        course.write(file, damaged.to_string());
        assert_refused(course.stagecheck("merge out --out merged"), file, cause);
        course.write(file, sound);
    }
    assert!(!course.path("merged").exists());
}
