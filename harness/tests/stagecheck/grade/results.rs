//! The folder of results: resuming, ownership, shards, and what earlier releases stored.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use super::course::{Course, SOUND, STAGECHECK, buggy, run, sound_after};

fn three_students() -> Course {
    let course = Course::new();
    course.write("class/ada/cc.sh", SOUND);
    course.write("class/bo/cc.sh", buggy());
    course.write("class/cy/notes.txt", "no time");
    course
}

#[test]
fn a_second_run_grades_only_what_has_changed() {
    let course = three_students();
    course.grade("class").said("3 to grade");
    let first = course.files("out");
    course.grade("class").said("0 to grade");
    assert_eq!(course.files("out"), first);

    course.write("class/bo/cc.sh", sound_after(": mended"));
    fs::remove_dir_all(course.path("class/cy")).unwrap();
    course.grade("class").said("1 to grade");
    assert_eq!(course.marks(), ["ada 20 ok", "bo 20 ok"]);
    assert!(!course.path("out/reports/cy").exists());

    course.valid("suite/01-constants/valid/seven", "8");
    course.grade("class").said("2 to grade");
    course.grade("class --regrade").said("2 to grade");
}

#[test]
fn a_run_that_was_killed_resumes_and_nothing_else_writes_meanwhile() {
    let course = three_students();
    let (started, go) = (course.path("started"), course.path("go"));
    let wait =
        format!("touch {}; until [ -e {} ]; do sleep 0.1; done", started.display(), go.display());
    course.write("class/bo/stagecheck.toml", format!("build = '{wait}'\ncompiler = './cc.sh'"));
    let mut command = course.command(
        STAGECHECK,
        "grade --stage 2 --rubric rubric.toml --disposable -j1 class --out out",
    );
    let mut first = command.env("TMPDIR", course.path("")).stderr(Stdio::null()).spawn().unwrap();
    while !started.exists() {
        assert!(first.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(50));
    }
    course.try_grade("class --out out").refused("another run is writing");
    first.kill().unwrap();
    first.wait().unwrap();
    course.stagecheck("merge out --out merged").refused("bo has no result");

    course.write("go", "");
    course.grade("class").said("2 to grade");
    assert_eq!(course.marks(), ["ada 20 ok", "bo 10 ok", "cy - cannot-tell-what-to-run"]);
}

#[test]
fn a_folder_that_is_not_its_own_is_left_alone() {
    let course = three_students();
    course.write("mine/grades.csv", "last year's");
    course.try_grade("class --out mine").refused("did not write");
    assert_eq!(course.files("mine").into_values().collect::<Vec<_>>(), [b"last year's"]);
    course.try_grade("class --out class/out").refused("inside the submissions");
}

#[test]
fn merged_shards_equal_one_run_and_a_faulty_set_is_refused() {
    let course = three_students();
    course.grade("class");
    for (shard, out) in [("1/2", "one"), ("2/2", "two"), ("4/4", "none")] {
        course.try_grade(&format!("class --shard {shard} --out {out}")).succeeded();
    }
    course.stagecheck("merge two one --out merged").succeeded();
    assert_eq!(course.files("merged"), course.files("out"));

    let merge = |shards: &str| course.stagecheck(&format!("merge {shards} --out refused"));
    merge("one").refused("missing: 2/2");
    merge("one two two").refused("are both shard 2/2");
    merge("one none").refused("different numbers of shards");
    merge("one class").refused("not a folder of results");
    for (rubric, how) in
        [("[points]\n1 = 1\n2 = 2", "points"), ("[limits]\nrun-seconds = 9", "limits")]
    {
        course.rubric(rubric);
        course.try_grade("class --shard 2/2 --out two").succeeded();
        merge("one two").refused(how);
    }
    course.write("class/ada/cc.sh", "changed");
    course.try_grade("class --shard 2/2 --out two").succeeded();
    merge("one two").refused("different submissions");
    assert!(!course.path("refused").exists());
}

#[test]
#[ignore = "needs GNU parallel and user namespaces"]
fn the_manuals_recipe_for_gnu_parallel_works() {
    let manual = include_str!("../../../../docs/grading-at-scale.md");
    let recipe = manual.split("```").find(|block| block.starts_with("sh\nparallel")).unwrap();
    let course = three_students();
    fs::rename(course.path("class"), course.path("submissions")).unwrap();
    let folder = Path::new(STAGECHECK).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    run(course.command("sh", "-ec").arg(&recipe["sh".len()..]).env("PATH", path)).succeeded();
    assert_eq!(
        course.rows("results").iter().map(|row| &*row["score"]).collect::<Vec<_>>(),
        ["20", "10", ""]
    );
}

/// These files stand for what instructors have kept. Never change them to make this pass.
#[test]
fn results_and_rubrics_of_format_1_still_open() {
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1");
    let course = three_students();
    run(course.command(STAGECHECK, "merge --out out").arg(kept.join("results"))).succeeded();
    assert_eq!(course.marks(), ["ada 16.5 ok", "bo 12.93 ok", "cy - cannot-tell-what-to-run"]);

    course.write("rubric.toml", fs::read(kept.join("rubric.toml")).unwrap());
    course.grade("class");
    assert_eq!(course.marks(), ["ada 16.5 ok", "bo 12.93 ok", "cy - cannot-tell-what-to-run"]);

    course.write("out/stagecheck-run.json", r#"{"format": 2}"#);
    course.try_grade("class --out out").refused("newer stagecheck");
}
