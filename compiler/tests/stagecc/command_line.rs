//! Which files stagecc reads and writes.

use crate::*;

#[test]
fn each_kind_of_output_lands_beside_its_input() {
    let folder = Folder::with(&[("sub/p.c", ANSWER)]);
    for (flag, output) in [("-S", "sub/p.s"), ("-c", "sub/p.o"), ("", "sub/p")] {
        assert!(!folder.path(output).exists());
        folder.stagecc(&format!("{flag} sub/p.c")).success();
        assert!(folder.path(output).exists());
    }
    assert_eq!(folder.exit_code_of("sub/p"), 42);
    assert_eq!(folder.names(), ["sub"]);
}

#[test]
fn c_assembly_objects_and_libraries_link_together() {
    let folder = Folder::with(&[
        (
            "main.c",
            "int a(void); int b(void); int c(void); int main(void) { return a() + b() + c(); }",
        ),
        ("a.c", "int a(void) { return 40; }"),
        ("b.c", "int b(void) { return 1; }"),
        ("c.c", "int c(void) { return 1; }"),
    ]);
    folder.stagecc("-S a.c").success();
    folder.stagecc("-c b.c c.c").success();
    folder.run(Command::new("ar").args(["rc", "libmine.a", "c.o"])).success();
    assert_mentions(&folder.stagecc("main.c a.s b.o").failure(), "could not assemble or link");
    folder.run(stagecc("-lmine main.c a.s b.o -o whole").env("LIBRARY_PATH", ".")).success();
    assert_eq!(folder.exit_code_of("whole"), 42);
}

#[test]
fn an_input_is_never_overwritten_under_any_name() {
    let folder = Folder::with(&[("p.c", ANSWER), ("q.s", "# mine\n")]);
    std::os::unix::fs::symlink("p.c", folder.path("soft")).unwrap();
    std::fs::hard_link(folder.path("p.c"), folder.path("hard")).unwrap();
    for arguments in
        ["p.c -o p.c", "-S p.c -o ./p.c", "-c p.c -o soft", "p.c -o hard", "p.c q.s -o q.s"]
    {
        assert_mentions(&folder.stagecc(arguments).failure(), "overwrite");
    }
    assert_eq!([folder.read("p.c"), folder.read("q.s")], [ANSWER, "# mine\n"]);
}

#[test]
fn one_bad_file_means_that_nothing_is_written() {
    let folder = Folder::with(&[("good.c", ANSWER), ("bad.c", "int")]);
    for flag in ["-S", "-c", ""] {
        assert_mentions(&folder.stagecc(&format!("{flag} good.c bad.c")).failure(), "bad.c:1:4");
    }
    assert_eq!(folder.names(), ["bad.c", "good.c"]);
}

#[test]
fn one_output_name_will_not_do_for_two_files() {
    let folder = Folder::with(&[("a.c", ANSWER), ("b.c", ANSWER)]);
    assert_mentions(&folder.stagecc("-S a.c b.c -o both.s").failure(), "-o");
}

#[test]
fn a_phase_flag_writes_nothing_and_sees_only_earlier_errors() {
    let folder = Folder::with(&[
        ("0.c", "int main(void) { return @; }"),
        ("1.c", "int main(void) { return 1 }"),
        ("2.c", "int main(void) { return a; }"),
        ("3.c", ANSWER),
    ]);
    for (flag, first_to_pass) in
        [("lex", 1), ("parse", 2), ("validate", 3), ("tacky", 3), ("codegen", 3)]
    {
        for number in 0..4 {
            let outcome = folder.stagecc(&format!("--{flag} {number}.c"));
            assert_eq!(
                outcome.status,
                Some((number < first_to_pass).into()),
                "--{flag} {number}.c"
            );
            assert_eq!(outcome.output, "");
        }
    }
    assert_eq!(folder.names().len(), 4);
}

#[test]
fn gcc_is_needed_only_to_preprocess_assemble_and_link() {
    let folder = Folder::with(&[
        ("p.c", &format!("{ANSWER} // #1")),
        ("q.c", &format!("#define A\n{ANSWER}")),
    ]);
    folder.stagecc_alone("-S p.c").success();
    assert_mentions(&folder.stagecc_alone("p.c").failure(), "cannot run gcc");
    assert_mentions(&folder.stagecc_alone("-S q.c").failure(), "cannot run gcc");
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    let folder = Folder::with(&[("p.c", ANSWER), ("notes.txt", "")]);
    assert_mentions(&folder.stagecc("absent.c").failure(), "absent.c: No such file");
    assert_mentions(&folder.stagecc("notes.txt").failure(), "notes.txt: expected a name");
    assert_mentions(&folder.stagecc("-S p.c -o no/p.s").failure(), "no/p.s: No such file");
}

#[test]
fn bad_usage_ends_with_status_2() {
    let folder = Folder::with(&[("p.c", ANSWER)]);
    for arguments in
        ["", "-m16 p.c", "--emit binary p.c", "--lex --parse p.c", "--emit ast -o x p.c"]
    {
        assert_eq!(folder.stagecc(arguments).status, Some(2), "{arguments}");
    }
}

#[test]
fn the_version_names_the_stage() {
    let version = Folder::with(&[]).stagecc("--version").success();
    let stage: stages::Stage = env!("STAGECC_STAGE").parse().unwrap();
    assert_mentions(&version, &format!("(stage {stage}, {})", stage.name()));
    #[cfg(feature = "registers")]
    assert_eq!(stage, stages::Stage::LAST);
}
