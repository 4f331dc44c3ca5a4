//! One class gets the same marks however it was downloaded, and however each student packed.

use std::os::unix::fs::symlink;

use tar::EntryType::{Link, Regular, Symlink};

use super::course::{Course, SOUND, buggy, gzip, sound_after, tar, zip};

/// Each student's name, what they handed in, and the score and status that they are due.
fn class() -> Vec<(&'static str, &'static str, Vec<u8>, &'static str)> {
    let packed_on_a_mac = zip(&[
        ("__MACOSX/my work/._cc.sh", "junk".to_owned()),
        ("my work/.DS_Store", "junk".to_owned()),
        ("my work/final version/cc.sh", SOUND.replace('\n', "\r\n")),
    ]);
    let unbuildable =
        zip(&[("stagecheck.toml", "build = 'echo no such type; false'\ncompiler = './cc'")]);
    let hanging = sound_after("grep -q 'return -5' \"$1\" && while :; do :; done");
    let noisy = sound_after("grep -q 'return 7' \"$1\" && yes");
    vec![
        ("ada", "cc.sh", SOUND.into(), "20 ok"),
        ("bugs", "cc.sh", buggy().into(), "10 ok"),
        ("fails", "work.zip", unbuildable, "0 build-failed"),
        ("hangs", "cc.sh", hanging.into(), "10 ok"),
        ("noisy", "cc.sh", noisy.into(), "16.25 ok"),
        ("zoë", "work.zip", zip(&[("inner.zip", packed_on_a_mac)]), "20 ok"),
    ]
}

/// Grades the class with each file at the path that `place` gives for its number, owner and name.
fn gets_the_right_marks(
    layout: &str,
    zipped: bool,
    more: &[(String, String)],
    place: fn(usize, &str, &str) -> String,
) -> Course {
    let course = Course::new();
    course.rubric("[limits]\ncompile-seconds = 1");
    let files = class()
        .into_iter()
        .zip(101..)
        .map(|((name, file, contents, _), id)| (place(id, name, file), contents));
    let files: Vec<_> =
        files.chain(more.iter().map(|(name, text)| (name.clone(), text.clone().into()))).collect();
    match zipped {
        true => course.write("download", zip(&files)),
        false => files
            .iter()
            .for_each(|(name, contents)| course.write(&format!("download/{name}"), contents)),
    }
    let before = course.files("download");
    course.grade("download").said(layout);
    assert_eq!(
        course.marks(),
        Vec::from_iter(class().iter().map(|(name, _, _, mark)| format!("{name} {mark}")))
    );
    assert_eq!(course.files("download"), before);
    course
}

#[test]
fn a_plain_folder_gets_the_right_marks() {
    let place = |_, name: &str, file: &str| match file {
        "work.zip" => format!("{name}.ZIP"),
        _ => format!("{name}/{file}"),
    };
    let course = gets_the_right_marks(
        "a plain folder",
        false,
        &[("notes.txt".into(), "mine".into())],
        place,
    );
    assert!(course.read("out/grades.csv").starts_with("student,score,max_score,status,"));
    assert!(course.read("out/reports/fails/report.html").contains("no such type"));
}

#[test]
fn a_canvas_download_gets_the_right_marks() {
    let older = [("zoë_LATE_106_5_work.zip".into(), "an earlier, broken upload".into())];
    let course = gets_the_right_marks("a Canvas download", true, &older, |id, name, file| {
        let late = if id == 106 { "_LATE" } else { "" };
        format!("{name}{late}_{id}_9{id}_{}", file.replace('.', "-1."))
    });
    let last = course.rows("out").pop().unwrap();
    assert_eq!((&*last["id"], &*last["late"]), ("106", "late"));
}

#[test]
fn a_moodle_download_gets_the_right_marks() {
    let comment = [("ada_101_assignsubmission_onlinetext/onlinetext.html".into(), "hello".into())];
    gets_the_right_marks("a Moodle download", true, &comment, |id, name, file| {
        format!("{name}_{id}_assignsubmission_file{}{file}", ["/", "_/", "_"][id % 3])
    });
}

#[test]
fn a_gradescope_export_gets_the_right_marks() {
    let entry = |((name, ..), id): ((&str, _, _, _), usize)| {
        format!(
            "submission_{id}:\n  :submitters:\n  - :name: {name}\n    :sid: '0{id}'\n    :email: {id}@example.edu\n  :score: 0.0\n"
        )
    };
    let index = class().into_iter().zip(101..).map(entry).collect();
    let index = [("assignment_7_export/submission_metadata.yml".into(), index)];
    let course = gets_the_right_marks("a Gradescope export", true, &index, |id, _, file| {
        format!("assignment_7_export/submission_{id}/{file}")
    });
    assert_eq!(course.rows("out")[0]["id"], "0101");
}

#[test]
fn classroom_50_clones_get_the_right_marks() {
    let marker = [(
        "cs-1-part-2-ada/.classroom50.yaml".into(),
        "classroom: \"cs-1\"\nassignment: \"part-2\"\n".into(),
    )];
    gets_the_right_marks("Classroom 50 clones", false, &marker, |_, name, file| {
        format!("cs-1-part-2-{name}/{file}")
    });
}

#[test]
fn names_that_only_resemble_a_course_systems_are_left_alone() {
    let course = Course::new();
    for name in [
        "dated/ada_2027_11_05.zip",
        "dated/bo_2027_11_06.zip",
        "numbered/project_1_2027_ada.zip",
        "numbered/project_1_2027_bo.zip",
        "dashed/a-b-ada.zip",
        "dashed/a-b-bo.zip",
    ] {
        course.write(name, "");
    }
    for (folder, first) in
        [("dated", "ada_2027_11_05"), ("numbered", "project_1_2027_ada"), ("dashed", "a-b-ada")]
    {
        course.grade(folder).said("2 submissions in a plain folder");
        assert_eq!(course.rows("out")[0]["student"], first);
    }
}

#[test]
fn every_kind_of_archive_opens_and_a_bad_one_gets_a_row() {
    let course = Course::new();
    let plain = tar(&[(Regular, "./a/b/real", SOUND), (Link, "./a/b/cc", "./a/b/real")]);
    course.write("class/a.tar", &plain);
    course.write("class/b.tar.gz", gzip(&plain));
    course.write("class/c.tgz", zip(&[("misnamed\\on\\windows\\cc.sh", SOUND)]));
    course.write("class/d.zip", &zip(&[("cc.sh", SOUND)])[..60]);
    course.write("class/e.rar", "Rar!");
    course.write("class/f/.DS_Store", "junk");
    course.write("class/g/report.pdf", "%PDF");
    symlink(course.path("suite"), course.path("class/h")).unwrap();
    course.write("class/i/源码.zip", zip(&[("cc.sh", SOUND)]));
    course.write("class/i/报告.zip", zip(&[("report.pdf", "%PDF")]));
    course.grade("class");
    let expected = [
        "a 20 ok",
        "b 20 ok",
        "c 20 ok",
        "d - unreadable",
        "e - unreadable",
        "f 0 empty",
        "g - cannot-tell-what-to-run",
        "h - unreadable",
        "i 20 ok",
    ];
    assert_eq!(course.marks(), expected);
}

#[test]
fn an_archive_cannot_write_or_read_outside_its_folder() {
    let course = Course::new();
    course.write("outside/precious", "kept");
    let outside = course.path("outside").display().to_string();
    let climb = format!("../../../../../..{outside}");
    let precious = format!("{outside}/precious");
    let peek = sound_after(
        "cd \"${0%/*}\"; grep -qs kep[t] hard absolute/precious chain/precious && exit 1",
    );
    course.write(
        "class/tar.tar",
        tar(&[
            (Regular, "cc.sh", &peek),
            (Regular, &format!("{climb}/by-path"), "x"),
            (Regular, &precious, "overwritten"),
            (Symlink, "absolute", &outside),
            (Regular, "absolute/by-link", "x"),
            (Link, "hard", &precious),
            (Symlink, "here", "."),
            (Symlink, "chain", &format!("here/here/here/here/here/here/{climb}")),
        ]),
    );
    course.write(
        "class/zip.zip",
        zip(&[("cc.sh".to_owned(), SOUND), (format!("{climb}/by-zip"), "x")]),
    );
    let before = course.files("outside");
    course.grade("class");
    assert_eq!(course.files("outside"), before);
    assert_eq!(course.marks(), ["tar 20 ok", "zip 20 ok"]);
    assert!(course.rows("out").iter().all(|row| row["note"].contains("its path leads outside")));
}

#[test]
fn a_submission_past_the_size_limit_is_refused_but_its_build_litter_does_not_count() {
    let course = Course::new();
    course.rubric("[limits]\nsize-mb = 1");
    let large = "0".repeat((1 << 20) + 1);
    course.write("class/a.zip", zip(&[("data", &large)]));
    course.write("class/b.tgz", gzip(&tar(&[(Regular, "data", &large)])));
    course.write("class/c/data", &large);
    course.write("class/d.zip", zip(&[("cc.sh", SOUND), ("target/debug/deps/old", &large)]));
    course.grade("class");
    assert_eq!(course.marks(), ["a - too-large", "b - too-large", "c - too-large", "d 20 ok"]);
}

#[test]
fn work_handed_in_twice_is_never_chosen_between() {
    let course = Course::new();
    course.write("class/ada/cc.sh", SOUND);
    course.write("class/ada.zip", zip(&[("cc.sh", buggy())]));
    course.write("class/copies.zip", zip(&[("work/cc.sh", SOUND), ("work copy/cc.sh", SOUND)]));
    course.write("class/versions.zip", zip(&[("v1/cc.sh", &*buggy()), ("v2/cc.sh", SOUND)]));
    course.grade("class");
    assert_eq!(
        course.marks(),
        [
            "ada 20 duplicate",
            "ada 10 duplicate",
            "copies 20 ok",
            "versions - cannot-tell-what-to-run"
        ]
    );
}
