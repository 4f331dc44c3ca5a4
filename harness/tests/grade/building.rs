//! How a submission gets built and run, and whether it does its own compiling.

use crate::course::{Course, SOUND, buggy, sound_after};

/// The sound compiler in C.
const IN_C: &str = r#"#include <stdio.h>
int main(int count, char **arguments) {
    int value;
    if (fscanf(fopen(arguments[1], "r"), " int main%*[^{]{ return %d;", &value) != 1) return 1;
    printf(".globl main\nmain: movl $%d, %%eax\nret\n", value);
    return 0;
}
"#;
const MAC_PROGRAM: &[u8] = b"\xcf\xfa\xed\xfe\x0c\0\0\x01 built on a Mac";

fn grade_contained(course: &Course) {
    course.stagecheck("grade --stage 2 --rubric rubric.toml class --out out").succeeded();
}

#[test]
fn a_submissions_own_commands_come_before_the_rubrics() {
    let course = Course::new();
    course.rubric("build = 'cp source.txt made'\ncompiler = './made'");
    course.write("class/by-rubric/wrapped/source.txt", SOUND);
    course.write("class/own/source.txt", buggy());
    course.write("class/own/better.txt", SOUND);
    course.write("class/own/stagecheck.toml", "compiler = 'sh better.txt'");
    course.write("class/typo/stagecheck.toml", "compilr = 'x'");
    course.grade("class");
    assert_eq!(course.marks(), ["by-rubric 20 ok", "own 20 ok", "typo 0 build-failed"]);
}

#[test]
fn among_several_scripts_only_a_clear_entry_point_is_run() {
    let course = Course::new();
    for name in [
        "clear/main.sh",
        "clear/run_tests.sh",
        "clear/tests/Makefile",
        "unclear/one.sh",
        "unclear/two.sh",
    ] {
        course.write(
            &format!("class/{name}"),
            if name.ends_with("main.sh") { SOUND } else { "exit 1" },
        );
    }
    course.grade("class").said("may be any of one.sh, two.sh");
    assert_eq!(course.marks(), ["clear 20 ok", "unclear 0 cannot-tell-what-to-run"]);
}

#[test]
fn a_wrong_guess_at_what_to_run_is_not_called_a_compiler_that_compiles_nothing() {
    let course = Course::new();
    course.write("class/beside/build.sh", "exit 1");
    course.write("class/beside/src/cc.sh", SOUND);
    course.write("class/lone/cc.sh", "exit 1");
    course.grade("class").said("`sh ./build.sh` was tried");
    assert_eq!(course.marks(), ["beside 0 cannot-tell-what-to-run", "lone 0 compiles-nothing"]);
}

#[test]
fn a_failed_fetch_is_not_held_against_the_student_and_is_tried_on_the_next_run() {
    let course = Course::new();
    course.rubric(&format!(
        "fetch = 'cp {} fetched'\nbuild = 'cp fetched cc'\ncompiler = 'sh cc'",
        course.path("registry").display()
    ));
    course.write("class/ada/README", "uses a package");
    course.grade("class");
    assert_eq!(course.marks(), ["ada 0 fetch-failed"]);
    course.write("registry", SOUND);
    course.grade("class");
    assert_eq!(course.marks(), ["ada 20 ok"]);
}

/// Each way to use another compiler, and whether it is delegation.
fn flags_delegation(cases: &[(&str, &str)], grade: fn(&Course)) {
    let course = Course::new();
    for (index, (command, _)) in cases.iter().enumerate() {
        course.write(
            &format!("class/{index}/cc.sh"),
            sound_after(&format!("({command}) >/dev/null 2>&1")),
        );
        course.write(&format!("class/{index}/runtime.c"), "int unused;");
    }
    grade(&course);
    for (row, (command, status)) in course.rows("out").iter().zip(cases) {
        assert_eq!((&*row["score"], &*row["status"]), ("20", *status), "{command}");
    }
}

#[test]
fn handing_c_to_gcc_is_flagged_but_preprocessing_and_assembling_are_not() {
    let cases = [
        ("gcc -S \"$1\" -o /dev/null", "delegates-to-gcc"),
        ("grep -q 'return 7' \"$1\" && cc -x c -fsyntax-only - < \"$1\"", "delegates-to-gcc"),
        ("gcc -E -P \"$1\"; gcc -x assembler-with-cpp -c /dev/null -o \"$HOME/x.o\"", "ok"),
        ("gcc -c \"${0%/*}/runtime.c\" -o \"$HOME/runtime.o\"", "ok"),
    ];
    flags_delegation(&cases, |course| drop(course.grade("class")));
}

#[test]
#[ignore = "needs user namespaces, clang and tcc"]
fn in_a_cell_delegation_is_flagged_whatever_the_path_or_environment() {
    let cases = [
        ("env -i /usr/bin/gcc -S \"$1\" -o /dev/null", "delegates-to-gcc"),
        ("env -i /usr/bin/clang -S \"$1\" -o /dev/null", "delegates-to-clang"),
        ("/usr/bin/tcc -c \"$1\" -o /tmp/x.o", "delegates-to-tcc"),
        ("clang -E \"$1\"; tcc -E \"$1\"; cpp \"$1\"", "ok"),
    ];
    flags_delegation(&cases, grade_contained);
}

#[test]
#[ignore = "needs user namespaces, make, cmake, dune and python3"]
fn the_usual_kinds_of_project_build_in_a_cell() {
    let course = Course::new();
    course.write("class/cargo/cc/Cargo.toml", "[package]\nname = 'mycc'\nedition = '2021'");
    course.write("class/cargo/cc/rust-toolchain.toml", "[toolchain]\nchannel = '1.60.0'");
    course.write("class/cargo/cc/target/release/mycc", MAC_PROGRAM);
    course.write(
        "class/cargo/cc/src/main.rs",
        r#"fn main() {
            let text = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
            let value: i32 = text.split("return ").nth(1).unwrap().split(';').next().unwrap().parse().unwrap();
            println!(".globl main\nmain: movl ${value}, %eax\nret");
        }"#,
    );
    course.write(
        "class/cmake/CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.10)\nproject(mine C)\nadd_executable(mine mine.c)",
    );
    course
        .write("class/cmake/build/CMakeCache.txt", "CMAKE_CACHEFILE_DIR:INTERNAL=/Users/elsewhere");
    course.write("class/cmake/mine.c", IN_C);
    course.write("class/dune/dune-project", "(lang dune 2.0)");
    course.write("class/dune/bin/dune", "(executable (name main))");
    course.write(
        "class/dune/bin/main.ml",
        r#"let () = Scanf.bscanf (Scanf.Scanning.open_in Sys.argv.(1)) " int main%_s@{ return %d;"
             (Printf.printf ".globl main\nmain: movl $%d, %%eax\nret\n")"#,
    );
    course.write("class/make/Makefile", "mine: mine.c\r\n\t$(CC) -o mine mine.c\r\n");
    course.write("class/make/mine.c", IN_C);
    course.write("class/make/mine", MAC_PROGRAM);
    course.write(
        "class/python/emit.py",
        "def emit(value):\n    print(f'.globl main\\nmain: movl ${value}, %eax\\nret')",
    );
    course.write(
        "class/python/my compiler.py",
        "#!/Users/me/bin/python\nimport sys, emit\nemit.emit(int(open(sys.argv[1]).read().split('return')[1].split(';')[0]))",
    );
    course.write("class/zig/stagecheck.toml", "build = 'PATH=; zig build'\ncompiler = './cc'");
    grade_contained(&course);
    assert_eq!(
        course.marks()[..5],
        ["cargo 20 ok", "cmake 20 ok", "dune 20 ok", "make 20 ok", "python 20 ok"]
    );
    let has_zig = which::which("zig").is_ok();
    assert_eq!(
        course.marks()[5],
        if has_zig { "zig 0 build-failed" } else { "zig 0 missing-tool" }
    );
}

#[test]
#[ignore = "needs user namespaces"]
fn a_dependency_that_cannot_be_fetched_is_told_from_a_broken_manifest() {
    let course = Course::new();
    let package = "[package]\nname = 'mycc'\nedition = '2021'\n";
    let absent = "[dependencies]\nlexer = { path = '/no/such/crate' }";
    for (student, more) in [("absent", absent), ("broken", "[dependencies")] {
        course.write(&format!("class/{student}/Cargo.toml"), format!("{package}{more}"));
        course.write(&format!("class/{student}/src/main.rs"), "fn main() {}");
    }
    grade_contained(&course);
    assert_eq!(course.marks(), ["absent 0 fetch-failed", "broken 0 build-failed"]);
}
