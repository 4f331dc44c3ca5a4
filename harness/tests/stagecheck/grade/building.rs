//! How a submission gets built and run, and whether it does its own compiling.

use super::course::{Course, SOUND, buggy, sound_after};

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
    assert_eq!(course.marks(), ["by-rubric 20 ok", "own 20 ok", "typo - cannot-tell-what-to-run"]);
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
            if name.ends_with("main.sh") { SOUND.to_owned() } else { format!("exit 1 # {name}") },
        );
    }
    course.grade("class").said("may be any of one.sh, two.sh");
    assert_eq!(course.marks(), ["clear 20 ok", "unclear - cannot-tell-what-to-run"]);
}

#[test]
fn a_wrong_guess_at_what_to_run_is_not_called_a_compiler_that_compiles_nothing() {
    let course = Course::new();
    course.write("class/beside/build.sh", "exit 1");
    course.write("class/beside/src/mine.sh", SOUND);
    course.write("class/lone/cc.sh", "exit 1");
    course.grade("class").said("`sh ./build.sh` was tried");
    assert_eq!(course.marks(), ["beside - cannot-tell-what-to-run", "lone 0 compiles-nothing"]);
}

#[test]
fn sound_work_is_graded_however_it_starts() {
    let course = Course::new();
    for student in ["relative", "stray-key", "wrapped"] {
        course.write(&format!("class/{student}/cc.sh"), SOUND);
    }
    course.write("class/relative/run.sh", "sh cc.sh \"$@\"");
    course.write("class/relative/stagecheck.toml", "compiler = 'sh run.sh'");
    course.write(
        "class/stray-key/stagecheck.toml",
        "Compiler = 'sh cc.sh'\nteam = 'blue'\nstage = 'all of them'\n[authors]\nfirst = 'x'",
    );
    course.write("class/wrapped/start.sh", "exec sh \"${0%/*}/cc.sh\" \"$@\"");
    course.write("class/wrapped/clean.sh", "rm \"${0%/*}\"/*");
    course.grade("class");
    assert_eq!(course.marks(), ["relative 20 ok", "stray-key 20 ok", "wrapped 20 ok"]);
    assert!(course.rows("out")[1]["note"].contains("`team` in stagecheck.toml was passed over"));
}

#[test]
#[ignore = "needs user namespaces, make, cmake, python3 and a JDK"]
fn sound_work_is_graded_whatever_its_makefile_runtime_or_sockets() {
    let course = Course::new();
    let only_tests = "test:\n\tfalse\n";
    course.write("class/cmake/Makefile", only_tests);
    course.write("class/cmake/CMakeLists.txt", "project(mine C)\nadd_executable(mine mine.c)");
    course.write("class/cmake/mine.c", IN_C);
    course.write("class/java/stagecheck.toml", "compiler = 'java -cp out Main'");
    course.write("class/java/Makefile", "all:\n\tjavac -d out Main.java\n");
    course.write(
        "class/java/Main.java",
        r#"class Main { public static void main(String[] words) throws Exception {
            var text = java.nio.file.Files.readString(java.nio.file.Path.of(words[0]));
            int value = Integer.parseInt(text.split("return ")[1].split(";")[0]);
            System.out.println(".globl main\nmain: movl $" + value + ", %eax\nret");
        } }"#,
    );
    course.write("class/module/stagecheck.toml", "compiler = 'python3 -m mycc'");
    course.write(
        "class/module/mycc/__main__.py",
        "import sys\nvalue = int(open(sys.argv[1]).read().split('return')[1].split(';')[0])\n\
         print(f'.globl main\\nmain: movl ${value}, %eax\\nret')",
    );
    course.write("class/script/Makefile", only_tests);
    course.write("class/script/cc.sh", SOUND);
    course.write("class/sample/Makefile", "test:\n\tcp /bin/true sample\n");
    course.write("class/sample/cc.sh", SOUND);
    course.write("class/package/mycc/__init__.py", "");
    course.write("class/package/mycc/__main__.py", "from . import work");
    course.write("class/package/mycc/work.py", course.read("class/module/mycc/__main__.py"));
    course.write("class/started/stagecheck.toml", "compiler = 'sh run.sh'");
    course.write("class/started/run.sh", "./mine \"$1\"");
    course.write("class/started/Makefile", "mine: mine.c\n");
    course.write("class/started/mine.c", IN_C);
    course.write("class/unbuilt/test.sh", "");
    course.write(
        "class/sockets/stagecheck.toml",
        "build = 'python3 daemon.py'\ncompiler = './cc.sh'",
    );
    course.write("class/sockets/cc.sh", SOUND);
    course.write(
        "class/sockets/daemon.py",
        "from socket import *\nif_nameindex()\n\
         for family, place in [(AF_INET, ('127.0.0.1', 0)), (AF_UNIX, 'daemon')]:\n \
         server = create_server(place, family=family); socket(family).connect(server.getsockname())",
    );
    course.write("class/then-tests/Makefile", "test: mine\n\tfalse\n");
    course.write("class/then-tests/mine.c", IN_C);
    course.write("class/unbuilt/Makefile", "mine: mine.c\n");
    course.write("class/unbuilt/mine.c", "not C");
    course.grade_contained();
    let sound = "cmake java module package sample script sockets started then-tests".split(' ');
    let marks = sound.map(|name| format!("{name} 20 ok")).chain(["unbuilt 0 build-failed".into()]);
    assert_eq!(course.marks(), Vec::from_iter(marks));
}

#[test]
fn of_two_compilers_that_work_neither_is_chosen() {
    let course = Course::new();
    course.write("class/one/compiler.sh", "exit 1");
    course.write("class/one/latest.sh", SOUND);
    course.write("class/two/compiler.sh", buggy());
    course.write("class/two/compiler_final.sh", sound_after("# This was compiler.sh."));
    for (student, other) in [("deeper", "final/compiler.sh"), ("named", "compiler_submit.sh")] {
        course.write(&format!("class/{student}/compiler.sh"), buggy());
        course.write(&format!("class/{student}/{other}"), SOUND);
    }
    course.write("class/lacking/compiler.sh", "no-such-tool");
    course.write("class/lacking/old.sh", buggy());
    course.write("class/settings/compiler.sh", SOUND);
    course.write("class/settings/old/cc.sh", buggy());
    course.write("class/settings/old/stagecheck.toml", "compiler = 'sh cc.sh'");
    course.grade("class").said("may be any of compiler.sh, compiler_final.sh");
    let undecided = |name| format!("{name} - cannot-tell-what-to-run");
    let [deeper, named, settings, two] = ["deeper", "named", "settings", "two"].map(undecided);
    let (lacking, one) = ("lacking - missing-tool".to_owned(), "one 20 ok".to_owned());
    assert_eq!(course.marks(), [deeper, lacking, named, one, settings, two]);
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
        ("gcc -c runtime.c -o \"$HOME/runtime.o\"", "ok"),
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
    flags_delegation(&cases, |course| drop(course.grade_contained()));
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
    course.grade_contained();
    assert_eq!(
        course.marks(),
        ["cargo 20 ok", "cmake 20 ok", "dune 20 ok", "make 20 ok", "python 20 ok"]
    );
}
