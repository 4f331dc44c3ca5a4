//! The rubric says which targets a class may use.

use super::course::{Course, SOUND};

/// The sound compiler, printing `text` with the value in place of `%s`.
fn printing(text: &str) -> String {
    let (start, _) = SOUND.split_once("printf").unwrap();
    format!("{start}printf '{text}' \"$value\"\n")
}

#[test]
fn work_for_a_machine_that_is_not_known_is_held() {
    let course = Course::new();
    course.write("class/jvm/cc.sh", printing(r".globl main\nbipush %s\nireturn\n"));
    course.grade("class");
    assert_eq!(course.marks(), ["jvm - other-target"]);
}

#[test]
fn the_rubrics_commands_run_a_target_of_its_own_and_a_students_do_not() {
    let course = Course::new();
    course.rubric("run = 'sh'");
    course.write("class/ada/cc.sh", printing(r"exit $((%s & 255))\n"));
    course.write("class/bo/cc.sh", printing(r"exit 2 # %s\n"));
    course.write("class/bo/stagecheck.toml", "run = 'sh -c \"exit 7\"'");
    course.grade("class");
    assert_eq!(course.marks(), ["ada 20 ok", "bo 6.25 ok"]);
}

#[test]
#[ignore = "needs user namespaces, clang, the cross compilers and qemu"]
fn listed_targets_are_graded_in_cells_and_others_are_held() {
    let course = Course::new();
    course.write("class/arm/cc.sh", printing(r".globl main\nmain: mov w0, %s\nret\n"));
    course.write("class/ir/cc.sh", printing(r"define i32 @main() {\nret i32 %s\n}\n"));
    course.write("class/mips/cc.sh", printing(r".globl main\nmain: li $v0, %s\njr $ra\n"));
    course.write("class/riscv/cc.sh", printing(r".globl main\nmain: li a0, %s\nret\n"));
    course.write("class/x86/cc.sh", SOUND);
    course.grade_contained();
    let held = ["arm", "ir", "mips", "riscv"].map(|name| format!("{name} - other-target"));
    assert_eq!(course.marks(), [&held[..], &["x86 20 ok".to_owned()]].concat());

    course.rubric("target = ['aarch64', 'llvm', 'mips', 'riscv64']");
    course.grade_contained();
    let graded = ["arm", "ir", "mips", "riscv"].map(|name| format!("{name} 20 ok"));
    assert_eq!(course.marks(), [&graded[..], &["x86 - other-target".to_owned()]].concat());
}
