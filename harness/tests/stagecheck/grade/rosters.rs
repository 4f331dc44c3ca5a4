//! Filling in the instructor's own sheet.

use super::course::{Course, SOUND, buggy, sound_after};

const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (6),Compiler (7),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,25.00,(read only)
\"Lovelace, Ada\",11,s1,ada,A,4.50,,90
\"Peep, Bo\",12,s2,bo,A,3.00,20.00,60
\"Away, Di\",14,s4,di,B,,,0
\"Excused, Ed\",15,s5,ed,B,,EX,0
\"Copies, Flo\",16,s6,flo,B,,,0
";

fn course_with(names: [&str; 5]) -> Course {
    let course = Course::new();
    let compilers = [
        SOUND.to_owned(),
        buggy(),
        SOUND.to_owned(),
        SOUND.to_owned(),
        sound_after("gcc -fsyntax-only \"$1\""),
    ];
    for (name, compiler) in names.iter().zip(compilers) {
        course.write(&format!("class/{name}"), compiler);
    }
    course
}

fn fill(course: &Course, roster: impl AsRef<[u8]>, flags: &str) -> super::course::Ran {
    course.write("roster.csv", roster);
    course.stagecheck(&format!("merge out --out filled --roster roster.csv {flags}"))
}

#[test]
fn a_canvas_gradebook_is_filled_in_by_id_and_the_unmatched_are_listed() {
    let course = course_with([
        "adaa_11_1_cc.sh",
        "bo_12_2_cc.sh",
        "di_13_3_cc.sh",
        "ed_15_4_cc.sh",
        "flo_16_5_cc.sh",
    ]);
    course.write("roster.csv", CANVAS);
    course.try_grade("class --out out --roster roster.csv").refused("`Quiz (6)`, `Compiler (7)`");
    course
        .grade("class --roster roster.csv --column compiler")
        .said("di: not in the roster")
        .said("Away, Di: not filled in: no submission")
        .said("Peep, Bo: the roster had 20.00, and now has 12.5")
        .said("Copies, Flo: not filled in: the status is delegates-to-gcc");
    let filled = CANVAS.replace("4.50,,", "4.50,25,").replace("3.00,20.00", "3.00,12.5");
    assert_eq!(course.read("out/gradebook.csv"), filled);

    let untidy = format!("Autumn term,,\n\n{CANVAS},,,\n").replace('\n', "\r\n");
    fill(&course, untidy, "--column Compiler").succeeded();
    assert_eq!(course.read("filled/gradebook.csv"), filled);

    let european =
        b"\xef\xbb\xbfStudent;ID;Compiler (7)\nPoints Possible;;1.001,00\nZo\xeb;12;\n=1+1;11;\n";
    fill(&course, european, "").succeeded();
    let filled = b"\xef\xbb\xbfStudent;ID;Compiler (7)\nPoints Possible;;1.001,00\nZo\xeb;12;500,5\n'=1+1;11;1001\n";
    assert_eq!(std::fs::read(course.path("filled/gradebook.csv")).unwrap(), filled);

    fill(&course, "Student,ID,Other (8)\nPoints Possible,,1\nOther,99,\n", "")
        .refused("none of its students");
    let tenth = "Student,ID,Project 10 (8)\nPoints Possible,,40\nAda,11.0,\n";
    fill(&course, tenth, "--column 'Project 1'").refused("the choices are `Project 10 (8)`");
    fill(&course, tenth, "--column project").succeeded().said("under `Project 10 (8)`, out of 40");
    assert!(course.read("filled/gradebook.csv").ends_with("Ada,11.0,40\n"));
    fill(&course, "name,mark\nada,\n", "").refused("neither a Canvas");
    fill(&course, b"S\0t\0", "").refused("CSV UTF-8");
}

#[test]
fn a_moodle_worksheet_is_filled_in_whatever_its_language() {
    let folder = |name: &str, id: u32| format!("{name}_{id}_assignsubmission_file/cc.sh");
    let names = [
        folder("Ada", 11),
        folder("Sam", 12),
        folder("Sam", 13),
        folder("Ed", 15),
        folder("Flo", 16),
    ];
    let course = course_with(names.each_ref().map(String::as_str));
    course.grade("class");
    for (header, word, maximum, half) in [
        (
            "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)",
            "Participant ",
            "15.00",
            "7.5",
        ),
        (
            "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert",
            "Teilnehmer/in",
            "\"15,00\"",
            "\"7,5\"",
        ),
    ] {
        let sheet = |first: &str, second: &str| {
            format!(
                "{header}\n{word}12,Sam,ok,{first},{maximum},-\n{word}13,Sam,ok,{second},{maximum},-\n"
            )
        };
        fill(&course, sheet("", ""), "").succeeded().said("Ada: not in the roster");
        assert_eq!(course.read("filled/gradebook.csv"), sheet(half, "15"));
        fill(&course, sheet("", "").replacen(maximum, "n/a", 1), "").refused("maximum grade");
        fill(&course, sheet("", "").replace(maximum, "15.000"), "").refused("or thousands");

        let with_note = |sheet: String| sheet.replacen('\n', "\n,withdrawn,,,,\n", 1);
        fill(&course, format!("Week 3,draft\n{}", with_note(sheet("", ""))), "").succeeded();
        assert_eq!(course.read("filled/gradebook.csv"), with_note(sheet(half, "15")));
    }
}

#[test]
fn every_cell_but_the_mark_and_a_name_comes_back_as_it_went_in() {
    let course = Course::new();
    course.write("class/ada/cc.sh", SOUND);
    course.grade("class");
    let sheet = |name: &str, grade: &str| {
        format!(
            "Identifier,Full name,Email address,Grade,Maximum Grade,Feedback comments\n\
             Participant 8,ada,+ada@example.edu,{grade},10.00,- see me\n\
             Participant 9,{name},@bo,,10.00,=) well done\n"
        )
    };
    fill(&course, sheet("=1+1", ""), "").succeeded();
    assert_eq!(course.read("filled/gradebook.csv"), sheet("'=1+1", "10"));
}

#[test]
fn plain_folders_match_a_login_exactly_or_not_at_all() {
    let course = course_with(["ADA/cc.sh", "bo/cc.sh", "dii/cc.sh", "12/cc.sh", "twin/cc.sh"]);
    course.grade("class");
    let roster = format!("{CANVAS}twin,17,,,B,,,0\ntwin,18,,,B,,,0\n");
    fill(&course, &roster, "--column compiler")
        .succeeded()
        .said("dii: not in the roster")
        .said("twin: fits more than one row")
        .said("Peep, Bo: not filled in: 2 submissions have different scores");
    assert_eq!(course.read("filled/gradebook.csv"), roster.replace("4.50,,", "4.50,25,"));
}

#[test]
fn work_that_could_not_be_opened_is_left_to_the_instructor() {
    let course = Course::new();
    course.rubric("[limits]\nsize-mb = 1");
    course.write("class/ada.7z", "7z");
    course.write("class/bo/data", "0".repeat(2 << 20));
    course.write("class/di/empty", "");
    course.write("roster.csv", CANVAS);
    course
        .grade("class --roster roster.csv --column compiler")
        .said("Ada: not filled in: the status is unreadable")
        .said("Bo: not filled in: the status is too-large");
    assert_eq!(course.read("out/gradebook.csv"), CANVAS.replace("di,B,,,", "di,B,,0,"));
}
