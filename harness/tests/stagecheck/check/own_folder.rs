//! A compiler that starts only from its own folder passes, and the user's files there are safe.

use super::fixture::{Project, assert_contains};

const IN_A_COPY: &str = "in a copy of its own folder";

/// With a compiler that runs `action` only where `grammar.txt` is.
fn homebound(action: &str) -> Project {
    let project = Project::new(&format!("[ -f grammar.txt ] || exit 1\n{action}"));
    project.write("grammar.txt", "");
    project
}

#[test]
fn a_script_with_relative_paths_needs_no_flag() {
    let project = Project::new("sh source/deep/compile.sh \"$@\"").with_companion();
    project.write("source/deep/compile.sh", r#""$STAGECC" "$@""#);
    project.write("stagecheck.toml", "compiler = 'sh mycc'\nsuite = 'suite'");
    project.run("--format json").assert_all_pass(IN_A_COPY);
}

#[test]
#[ignore = "needs Python and a JDK"]
fn a_python_module_and_a_java_class_need_no_flag() {
    let project = Project::new("");
    project.write(
        "package/__main__.py",
        "import os, sys\nos.execv(os.environ['STAGECC'], ['stagecc'] + sys.argv[1:])",
    );
    project.write(
        "Main.java",
        r#"class Main { public static void main(String[] words) throws Exception {
            System.exit(new ProcessBuilder(System.getenv("STAGECC"), words[0]).start().waitFor());
        } }"#,
    );
    for commands in [
        "compiler = 'python3 -m package'",
        "compiler = 'java -cp out Main'\nbuild = 'javac -d out Main.java'",
    ] {
        project.write("stagecheck.toml", commands);
        project.run("--suite suite --stage 1 --format json").assert_all_pass(IN_A_COPY);
    }
}

#[test]
fn a_relative_path_that_only_some_programs_reach_needs_no_flag() {
    let project = Project::misbehaving("cat table.txt || exit 1");
    project.write("table.txt", "");
    project.check("--jobs 5").assert_all_pass("leaves an executable");
}

#[test]
fn a_fixed_output_is_found_and_the_users_file_of_that_name_is_kept() {
    for (flag, output) in [("-S", "out.s"), ("-S", "build/out.s"), ("", "build/program")] {
        let project = homebound(&format!(r#""$STAGECC" {flag} "$1" -o {output}"#));
        project.write(output, "the user's own file");
        project.check("--jobs 5").assert_all_pass(IN_A_COPY);
        assert_eq!(project.read(output), "the user's own file");
    }
}

#[test]
fn a_script_that_goes_to_its_folder_and_writes_there_is_followed() {
    let project = Project::new(r#"cd "$(dirname "$0")" && "$STAGECC" -S "$1" -o out.s"#);
    project.check("").assert_all_pass(IN_A_COPY);
}

#[test]
fn with_a_working_folder_an_output_that_the_copy_cannot_catch_is_found_and_left_there() {
    for output in ["$PROJECT/out.s", "target/debug/out.s"] {
        let project = homebound(&format!(r#""$STAGECC" -S "$1" -o "{output}""#));
        project.write("target/debug/notes", "");
        project.check("--working-dir .").assert_all_pass("leaves assembly");
        assert!(project.path(output.trim_start_matches("$PROJECT/")).exists());
    }
}

#[test]
fn what_the_user_saves_or_builds_meanwhile_is_neither_lost_nor_judged() {
    // The script plays the user too, so that each save falls inside a compilation.
    let project = homebound(
        r#"echo nop > "$PROJECT/mine.s"; cp /bin/true "$PROJECT/mine"; "$STAGECC" -S "$1" -o out.s"#,
    );
    for flags in ["", "--working-dir ."] {
        project.check(flags).assert_all_pass("leaves assembly");
        assert_eq!(project.read("mine.s"), "nop\n");
        assert!(project.path("mine").exists() && !project.path("out.s").exists());
    }
}

#[test]
fn what_a_command_builds_for_itself_is_no_product() {
    let project = homebound(r#"cp /bin/env built && ./built "$STAGECC" -S "$1""#);
    project.check("").assert_all_pass("leaves assembly");
}

#[test]
fn another_folder_may_be_named_and_its_neighbours_are_in_reach() {
    let project = Project::new(r#"[ -f ../grammar.txt ] && "$STAGECC" -S "$1" -o out.s"#);
    project.write("grammar.txt", "");
    project.check("--working-dir suite").assert_all_pass(IN_A_COPY);
}

#[test]
fn a_failure_is_shown_as_it_happens_in_the_compilers_own_folder() {
    let project = homebound(r#"echo "no parser in $0"; exit 1"#);
    let details = project.check("").field("trivial_program", "details");
    assert_contains(&details, &format!("no parser in {}", project.path("mycc").display()));
}
