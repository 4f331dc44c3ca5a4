//! Downloads in which a name or a number is not simply one student's.

use super::course::{Course, SOUND, buggy, zip};

fn gradebook(course: &Course, roster: &str) -> String {
    course.write("roster.csv", roster);
    course.grade("class --roster roster.csv");
    course.read("out/gradebook.csv")
}

#[test]
fn each_member_of_a_moodle_team_gets_the_teams_mark() {
    let course = Course::new();
    course.write("class/Red team_8_assignsubmission_file/cc.sh", SOUND);
    course.write("class/R amp; D 2_9_assignsubmission_file/cc.sh", buggy());
    course.write("class/Default group_assignsubmission_file/cc.sh", SOUND);
    for header in [
        "Identifier,Full name,Status,Group,Grade,Maximum Grade",
        "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung",
    ] {
        let sheet = |[half, full]: [&str; 2]| {
            format!(
                "{header}\nParticipant 8,Ada,ok,R & D_2,{half},10.00\n\
                 Participant 9,Bo,ok,Red team,{full},10.00\nParticipant 10,Cy,ok,Red team,{full},10.00\n\
                 Participant 11,Di,ok,Default group,{full},10.00\nParticipant 12,Ed,-,Blue team,,10.00\n"
            )
        };
        assert_eq!(gradebook(&course, &sheet(["", ""])), sheet(["5", "10"]));
    }
    let reordered = |mark| {
        format!(
            "Group,Grade,Maximum Grade,Full name,Identifier\nRed team,{mark},10.00,Bo,Participant 9\n"
        )
    };
    assert_eq!(gradebook(&course, &reordered("")), reordered("10"));
}

#[test]
fn a_moodle_team_may_be_named_after_its_one_member() {
    let course = Course::new();
    course.write("class/Ada Lee_9_assignsubmission_file/cc.sh", SOUND);
    course.write("class/Bo Lee_8_assignsubmission_file/cc.sh", buggy());
    let sheet = |[half, full]: [&str; 2]| {
        format!(
            "Identifier,Full name,Group,Grade,Maximum Grade\n\
             Participant 8,Ada Lee,Ada Lee,{full},10.00\nParticipant 9,Bo Lee,Bo Lee,{half},10.00\n"
        )
    };
    assert_eq!(gradebook(&course, &sheet(["", ""])), sheet(["5", "10"]));

    course.write("late/Bo Lee_8_assignsubmission_file/cc.sh", SOUND);
    course.grade("--single 'late/Bo Lee_8_assignsubmission_file'");
    assert_eq!(course.read("out/gradebook.csv"), sheet(["10", "10"]));
}

#[test]
fn a_moodle_number_that_is_someone_elses_gives_no_mark() {
    let course = Course::new();
    course.write("class/Équipe 1_8_assignsubmission_file/cc.sh", SOUND);
    course.write("class/Peep Bo_9_assignsubmission_file/cc.sh", SOUND);
    let sheet = |mark| {
        format!(
            "Identifier,Full name,Grade,Maximum Grade\n\
             Participant 8,Ada,,10.00\nParticipant 9,Bo Peep,{mark},10.00\n"
        )
    };
    assert_eq!(gradebook(&course, &sheet("")), sheet("10"));
    assert!(course.read("out/class.html").contains("number 8 is Ada"));
}

#[test]
fn a_canvas_group_whose_name_ends_in_a_number_is_not_taken_for_that_user() {
    let course = Course::new();
    course.write("class/pair_5_61_301_cc.sh", SOUND);
    course.write("class/pair_6_62_302_cc.sh", buggy());
    course.write("class/trio_70_63_303_cc.sh", SOUND);
    // Either user may have sent this one, and only the first the next.
    course.write("class/redteam_7_66_308_cc.sh", SOUND);
    course.write("class/smithrobert_67_309_20271234_cc.sh", SOUND);
    course.write("class/linker_68_link.html", "<a href=…>");
    course.write("class/four_8_64_304_main.txt", SOUND);
    course.write("class/four_8_64_305_stagecheck.toml", "compiler = 'sh main.txt'");
    course.write("class/fivefive_LATE_65_306_cc.sh", SOUND);
    // This one is a person, whose file's name starts with a number.
    course.write("class/peepbo_9_307_2027_cc.sh", SOUND);
    let sheet = |[half, full]: [&str; 2]| {
        format!(
            "Student,ID,Project (3)\nPoints Possible,,10.00\nA,61,{full}\nB,62,{half}\nC,63,{full}\n\
             D,64,{full}\nE,65,{full}\n\"Peep, Bo\",9,{full}\nF,6,\nG,7,\nH,8,\nI,307,\nJ,66,\nBob,67,{full}\nK,68,\n"
        )
    };
    assert_eq!(gradebook(&course, &sheet(["", ""])), sheet(["5", "10"]));
}

#[test]
fn a_file_that_canvas_renamed_with_a_uuid_gets_its_name_back() {
    let course = Course::new();
    course.write("class/ada_61_301_stagecheck-7.toml", "compiler = 'sh main.v2.txt'");
    course.write("class/ada_61_302_main-c56a4180-65aa-42ec-a945-5fd21dec0538.v2.txt", SOUND);
    course.grade("class");
    assert_eq!(course.marks(), ["ada 20 ok"]);
}

#[test]
fn archives_whose_numbers_cannot_be_canvass_own_are_both_kept() {
    let course = Course::new();
    course.write("class/ada_61_301_stage-2.zip", zip(&[("cc.sh", SOUND)]));
    course.write("class/ada_61_302_stage-1.zip", zip(&[("cc.sh", buggy())]));
    course.grade("class");
    assert_eq!(course.marks(), ["ada - cannot-tell-what-to-run"]);
}
