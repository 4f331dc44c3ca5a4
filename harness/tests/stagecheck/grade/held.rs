//! What the grading machine lacks costs no points: the work is held, and has no score.

use super::course::{Course, SOUND, STAGECHECK, buggy, program, run, sound_after};

#[test]
fn held_work_has_no_score_and_stays_out_of_the_mean() {
    let course = Course::new();
    course.write("class/ada/cc.sh", SOUND);
    course.write("class/bo/cc.sh", buggy());
    course.write("class/builds/stagecheck.toml", "build = 'gcc-99 cc.c'\ncompiler = './cc'");
    course.write("class/later/cc.sh", sound_after("grep -q -e -5 \"$1\" && exec no-such-tool"));
    course.write("class/runs/stagecheck.toml", "compiler = 'python2.1 cc.py'");
    course.write("class/starts/cc.sh", "no-such-tool \"$1\"");
    course.grade("class").said("median 15, mean 15, 1 of 2 with full marks. 4 more could not be");

    let held = ["builds", "later", "runs", "starts"].map(|name| format!("{name} - missing-tool"));
    assert_eq!(course.marks()[2..], held);
    let later = &course.rows("out")[3];
    assert!(later["note"].contains("no-such-tool") && later["note"].contains("earn 10"));
    assert_eq!(later["stage 1, constants"], "");
    assert!(course.read("out/reports/builds/report.html").contains("<dd>not graded</dd>"));
}

#[test]
#[ignore = "needs make, cmake and python3"]
fn a_named_gcc_a_newer_cmake_or_a_module_that_is_not_here_holds_the_work() {
    let course = Course::new();
    course.write("class/cmake/CMakeLists.txt", "cmake_minimum_required(VERSION 99.0)");
    course.write("class/gcc/Makefile", "CC = gcc-99\nmycc:\n\t$(CC) mycc.c -o mycc\n");
    course.write("class/header/Makefile", "mycc: mycc.c\n");
    course.write("class/header/mycc.c", "#include <no/such/library.h>");
    course.write("class/module/cc.py", "import no_such_module");
    course.write("class/own-module/cc.py", "import cc.lexer");
    course.grade("class");
    let held = ["cmake", "gcc", "header", "module"].map(|name| format!("{name} - missing-tool"));
    assert_eq!(course.marks()[..4], held);
    assert_eq!(course.marks()[4], "own-module 0 compiles-nothing");
}

#[test]
fn a_test_that_needs_the_missing_32_bit_library_holds_the_work() {
    let course = Course::new();
    let gcc = which::which("gcc").unwrap();
    let refuse = r#"case " $* " in *" -m32 "*) case " $* " in
        *" -nostdlib "* | *" -c "* | *" -S "*) ;; *) echo cannot find Scrt1.o >&2; exit 1; esac; esac"#;
    course.write_program("bin/gcc", format!("#!/bin/sh\n{refuse}\nexec {} \"$@\"", gcc.display()));
    course.write(
        "suite/02-unary-ops/valid/maths.c",
        format!("//~ exit: 1\n//~ link: m\n{}", program("1")),
    );
    course.write("class/narrow/cc.sh", SOUND);
    course.write("class/narrow/stagecheck.toml", "compiler = './cc.sh'\ntarget = 'i386'");
    course.write("class/wide/cc.sh", SOUND);
    let path = format!("{}:{}", course.path("bin").display(), std::env::var("PATH").unwrap());
    let grade = "grade --stage 2 --rubric rubric.toml --disposable class --out out";
    run(course.command(STAGECHECK, grade).env("PATH", path)).succeeded().said("C library for i386");
    assert_eq!(course.marks(), ["narrow - missing-tool", "wide 20 ok"]);
}
