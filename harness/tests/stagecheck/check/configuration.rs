//! `stagecheck.toml`, and the runs that cannot be made.

use super::fixture::{Project, Ran, SOUND, STAGECHECK, assert_contains};

const CONFIG: &str =
    "build = \"cp mycc built\"\ncompiler = \"./built\"\nsuite = \"suite\"\nstage = 1\n";

#[test]
fn the_nearest_file_is_read_and_its_build_runs_first() {
    let project = Project::new(SOUND);
    project.write("stagecheck.toml", CONFIG);
    let ran =
        Ran::of(project.command(STAGECHECK, "--format json").current_dir(project.path("suite")));
    ran.assert_all_pass("executable");
    assert_eq!(ran.json()["stage"], 1);
    assert_eq!(project.run("--format json --stage 3").json()["stage"], 3);
}

#[test]
fn the_file_is_read_as_people_write_it() {
    let project = Project::new(SOUND);
    let config = "\u{feff}compiler = 'mycc'\r\nsuite = 'suite'\r\nstage = 'Binary-Ops'\r\ntrack = 'Book'\r\n\
                  extras = ['bitwise']\r\ntarget = 64\r\ntimeout = 2.5\r\nproduces = 'Executable'";
    // PowerShell's `>` writes the second.
    let wide: Vec<_> = config.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [config.as_bytes(), &wide] {
        project.write("stagecheck.toml", saved);
        project.run("--format json").assert_all_pass("executable for x86-64");
    }
}

#[test]
fn a_failed_build_is_shown_as_it_is() {
    let project = Project::new(SOUND);
    project.write(
        "stagecheck.toml",
        CONFIG.replace("cp mycc built", "echo one; echo '  two' >&2; echo three; false"),
    );
    project.run("").assert_refused("status 1:\none\n  two\nthree");
}

#[test]
fn a_mistake_in_the_file_is_named() {
    let project = Project::new(SOUND);
    for (line, message) in [
        ("compiler = './mycc'\nstgae = 3", "unknown field `stgae`"),
        ("compiler = './mycc'\nstage = 33", "there is no stage `33`"),
        ("compiler = './mycc'\nextras = ['gotos']", "there is no extra `gotos`"),
        ("compiler = ./mycc", "line 1"),
        ("stage = 3", "does not say what to test"),
    ] {
        project.write("stagecheck.toml", line);
        project.run("").assert_refused(message);
    }
}

#[test]
fn bad_usage_gets_one_message_and_status_2() {
    let project = Project::new(SOUND);
    project.write("plain.txt", "");
    project.write("broken/01/valid/a.c", "//~ exit: many");
    project.write("lonely/01/invalid/a.c", "//~ twin: nobody");
    for (arguments, message) in [
        ("--stage 21", "there is no stage `21`"),
        ("--timeout 0", "not a number of seconds"),
        ("--compiler nocc --stage 1", "cannot find the compiler `nocc`"),
        ("--compiler ./plain.txt --stage 1", "chmod +x"),
        ("--compiler ./suite --stage 1", "is a folder"),
        ("--compiler './mycc | tee log' --stage 1", "not run by a shell"),
        ("--suite nowhere", "no such folder"),
        ("--suite suite/01-constants", "holds no tests"),
        ("--suite broken", "01/valid/a.c: line 1: `many` is not a decimal number"),
        ("--suite lonely", "its twin `nobody`"),
        ("--suite suite --filter zebra", "no id contains `zebra`"),
        ("missing.c", "cannot read missing.c"),
    ] {
        project.run(arguments).assert_refused(message);
    }
}

#[test]
fn a_machine_without_gcc_is_told_what_to_install() {
    let project = Project::new(SOUND);
    let without_gcc =
        |arguments| Ran::of(project.command(STAGECHECK, arguments).env("PATH", "/nowhere"));
    without_gcc("--compiler ./mycc --suite suite").assert_refused("apt install gcc");
    assert_contains(&without_gcc("doctor").stdout, "apt install gcc");
}

#[test]
fn in_a_project_with_no_compiler_named_nothing_is_tested() {
    for (file, text) in [
        ("mycc.py", ""),
        ("Makefile", ""),
        ("src/Main.java", ""),
        ("mycc", "#!/bin/sh"),
        ("compiler.c", "int main(int argc, char **argv) {}"),
    ] {
        let project = Project::empty();
        project.write(file, text);
        for command in ["--stage 1", "watch", "fuzz --stage 1 --out found"] {
            project.run(command).assert_refused("Name yours with --compiler");
        }
        project.write(".git/HEAD", "");
        project.write("notes/empty", "");
        Ran::of(project.command(STAGECHECK, "--stage 1").current_dir(project.path("notes")))
            .assert_refused(file);
    }
}

#[test]
fn elsewhere_the_last_line_says_that_the_reference_compiler_was_tested() {
    let project = Project::empty();
    project.write("prog.c", "int main(void) { return 2; }");
    let checkout = harness_core::checkout::built_in();
    for folder in [project.path(""), checkout.to_owned(), checkout.join("compiler")] {
        let mut command = project.command(STAGECHECK, "--stage 10 --filter return_two");
        let ran = Ran::of(command.current_dir(folder));
        assert_eq!(ran.status, 0, "{ran:#?}");
        assert_contains(ran.stdout.lines().last().unwrap(), "the reference compiler");
    }
}
