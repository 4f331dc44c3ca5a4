//! Nothing that a person changes in the results is lost by grading again.

use std::fs;
use std::path::Path;

use super::course::{Course, SOUND, buggy, run};

const ROSTER: &str =
    "Student,ID,Project (3),Notes\nPoints Possible,,10.00,\nada,61,,\nbo,62,,\ncy,63,,\ndi,64,,\n";
const GRADEBOOK: &str = "out/gradebook.csv";

/// Ada earns full marks, Bo half, and Cy's work is held.
fn class() -> Course {
    let course = Course::new();
    course.write("class/ada/cc.sh", SOUND);
    course.write("class/bo/cc.sh", buggy());
    course.write("class/cy.rar", "Rar!");
    course.write("roster.csv", ROSTER);
    course
}

fn rows(course: &Course) -> String {
    Vec::from_iter(course.read(GRADEBOOK).lines().skip(2)).join(" ")
}

#[test]
fn what_is_typed_into_the_gradebook_outlasts_every_later_run() {
    let course = class();
    course.grade("class --roster roster.csv");
    course.edit(GRADEBOOK, "cy,63,,", "cy,63,8.5,- by hand");
    course.edit(GRADEBOOK, "bo,62,5,", "bo,62,6,");
    // A spreadsheet does this on its own.
    course.edit(GRADEBOOK, "ada,61,10,", "ada,61,10.00,");
    let typed = course.read(GRADEBOOK);

    course.write("class/ada/cc.sh", buggy());
    course.grade("class --roster roster.csv").said("bo: kept `6`, which was typed in");
    assert_eq!(rows(&course), "ada,61,5, bo,62,6, cy,63,8.5,- by hand di,64,,");
    assert_eq!(course.read("out/edited/1/gradebook.csv"), typed);

    course.rubric("[points]\n1 = 3\n2 = 1");
    for flags in ["", "--roster out/gradebook.csv", "--roster roster.csv --regrade"] {
        course.grade(&format!("class {flags}"));
        assert_eq!(rows(&course), "ada,61,7.5, bo,62,6, cy,63,8.5,- by hand di,64,,");
    }
    assert!(!course.path("out/edited/2").exists());

    course.write(GRADEBOOK, "PK\0\0 saved as a workbook");
    course.try_grade("class --out out").refused("would be lost");
    fs::remove_file(course.path(GRADEBOOK)).unwrap();
    course.grade("class");
    assert_eq!(rows(&course), "ada,61,7.5, bo,62,7.5, cy,63,, di,64,,");
}

#[test]
fn a_typed_mark_and_an_added_column_outlast_a_renamed_assignment_and_another_class() {
    let course = class();
    course.grade("class --roster roster.csv");
    course.edit(GRADEBOOK, "Notes\n", "Notes,Seen\n");
    course.edit(GRADEBOOK, "bo,62,5,", "bo,62,6,,yes");
    course.grade("class");
    course.write("other/zed/cc.sh", SOUND);
    course.grade("other");
    course.edit("roster.csv", "Project (3)", "Project 1 (3)");
    course.grade("class --roster roster.csv");
    assert_eq!(rows(&course), "ada,61,10,, bo,62,6,,yes cy,63,,, di,64,,,");
}

#[test]
fn any_other_edited_file_stays_until_it_is_out_of_date_and_is_then_kept_aside() {
    let course = class();
    course.grade("class");
    let edited = ["grades.csv", "reports/ada/report.html", "reports/bo/report.html"];
    for name in edited {
        course.write(&format!("out/{name}"), "see me");
    }
    course.grade("class");
    assert!(edited.iter().all(|name| course.read(&format!("out/{name}")) == "see me"));

    fs::remove_dir_all(course.path("class/bo")).unwrap();
    course.grade("class").said("out/edited/1/grades.csv");
    assert_eq!(course.marks(), ["ada 20 ok", "cy - unreadable"]);
    let kept = course.files("out/edited/1");
    assert!(kept.keys().eq([edited[0], edited[2]].map(Path::new)));
    assert!(kept.values().all(|text| text == b"see me"));
    assert_eq!(course.read("out/reports/ada/report.html"), "see me");
}

#[test]
fn one_students_work_joins_the_class_that_is_in_the_results() {
    let course = class();
    course.grade("class --roster roster.csv");
    course.write("late/di/cc.sh", SOUND);
    course.write("late/Bo/cc.sh", SOUND);
    course.grade("--single late/di");
    course.grade("--single late/Bo");
    let joined = ["ada 20 ok", "bo 20 ok", "cy - unreadable", "di 20 ok"];
    assert_eq!(course.marks(), joined);
    assert_eq!(course.files("out/reports").len(), 4);
    assert_eq!(rows(&course), "ada,61,10, bo,62,10, cy,63,, di,64,10,");

    course.grade("class");
    assert_eq!(course.marks(), joined);
    course.write("class/bo/cc.sh", "exit 1");
    course.grade("class");
    assert_eq!(course.marks()[1], "bo 0 compiles-nothing");

    let before = course.files("out");
    course.rubric("[limits]\nrun-seconds = 9");
    course.try_grade("--single late/di --out out").refused("grade the class again first");
    assert_eq!(course.files("out"), before);
    course.grade("class").said("di was graded with --single on other tests");
}

/// These files stand for what an instructor has kept. Never change them to make this pass.
#[test]
fn a_folder_of_the_first_release_is_graded_into_and_keeps_only_its_typed_marks() {
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1/with-roster");
    let course = class();
    run(course.command("cp", "-r").arg(kept).arg("out")).succeeded();
    assert_eq!(rows(&course), "ada,61,10, bo,62,5, cy,63,, di,64,,");
    course.edit(GRADEBOOK, "cy,63,,", "cy,63,8.5,");
    course.write("class/bo/cc.sh", SOUND);
    course.grade("class --roster roster.csv");
    assert_eq!(rows(&course), "ada,61,10, bo,62,10, cy,63,8.5, di,64,,");
}
