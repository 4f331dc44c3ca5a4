//! `stagecheck fuzz` as a user runs it, on compilers that are gcc behind a planted fault.

use std::fs;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use harness_core::c_tokens::tokens;
use harness_core::suite::{Need, Suite, Test};
use stages::Extra;
use tempfile::TempDir;

const STRICT_GCC: &str = "gcc -std=c17 -pedantic-errors -Wno-overflow -S";

pub fn stagecheck() -> Command {
    Command::new(env!("CARGO_BIN_EXE_stagecheck"))
}

struct Subject(TempDir);

impl Subject {
    /// A compiler that runs `script` with the source as `$1`.
    fn new(script: &str) -> Subject {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("cc.sh"), script).unwrap();
        Subject(folder)
    }

    /// A compiler that misreads its source as `sed` rewrites it.
    fn misreading(rewrite: &str) -> Subject {
        Subject::new(&format!("sed -i '{rewrite}' \"$1\" && {STRICT_GCC} \"$1\""))
    }

    fn run(&self, arguments: &str) -> Assert {
        let compiler = format!("sh {}", self.0.path().join("cc.sh").display());
        stagecheck()
            .current_dir(&self.0)
            .args(arguments.split(' '))
            .args(["--compiler", &compiler])
            .assert()
    }

    fn fuzz(&self, arguments: &str) -> Assert {
        self.run(&format!("fuzz --seed 1 --out found {arguments}"))
    }

    fn findings(&self) -> Vec<Test> {
        Suite::load(&self.0.path().join("found"))
            .unwrap()
            .tests
            .iter()
            .map(|test| Test::clone(test))
            .collect()
    }
}

fn printed(assert: &Assert) -> String {
    let output = assert.get_output();
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

#[test]
fn a_correct_compiler_has_no_findings() {
    let subject = Subject::misreading("");
    let run = subject.fuzz("--stage 18 --extras --programs 16").code(0);
    assert!(printed(&run).contains("No bug found in 8 valid programs"), "{run}");
    assert_eq!(fs::read_dir(subject.0.path().join("found")).unwrap().count(), 0);
}

#[test]
fn wrong_code_is_shrunk_and_saved_as_a_test_that_only_the_faulty_compiler_fails() {
    let subject = Subject::misreading("s/<=/</g");
    subject.fuzz("--stage 6 --programs 400 --fail-fast").code(1);
    let [finding] = &subject.findings()[..] else { panic!("expected one finding") };
    assert!(
        finding.source.contains("<=") && tokens(&finding.source).count() <= 20,
        "{}",
        finding.source
    );
    subject.run("--suite found").code(1);
    fs::write(subject.0.path().join("cc.sh"), format!("{STRICT_GCC} \"$1\"")).unwrap();
    subject.run("--suite found").code(0);
}

#[test]
fn a_fault_that_shows_only_beside_other_code_is_saved_with_a_companion() {
    let keep_only_main_global = "sed -i '/.globl/{/main$/!d}' \"${1%.c}.s\"";
    let subject = Subject::new(&format!("{STRICT_GCC} \"$1\" && {keep_only_main_global}"));
    subject.fuzz("--stage 9 --programs 400 --fail-fast").code(1);
    assert_eq!(subject.findings()[0].companions.len(), 1);
    subject.run("--suite found").code(1);
}

#[test]
fn a_time_out_that_does_not_happen_again_is_not_shrunk() {
    // The first two calls are the trivial program's.
    let hangs_once = "echo >>\"$0.calls\"; [ $(wc -l <\"$0.calls\") = 3 ] && exec sleep 60";
    let subject = Subject::new(&format!("{hangs_once}\n{STRICT_GCC} \"$1\""));
    subject.fuzz("--stage 2 --programs 1 --timeout 1").code(0);
    assert_eq!(fs::read(subject.0.path().join("cc.sh.calls")).unwrap().len(), 4);
}

#[test]
fn a_finding_says_which_extra_it_needs() {
    let subject = Subject::misreading("s/\\^/|/g");
    subject.fuzz("--stage 3 --extras --programs 400 --fail-fast").code(1);
    assert!(subject.findings()[0].needs.contains(&Need::Extra(Extra::Bitwise)));
}

#[test]
fn a_parser_that_accepts_too_much_is_found_and_the_twin_is_saved() {
    // This one makes up for a missing last brace.
    let subject = Subject::new(&format!(
        "{STRICT_GCC} \"$1\" || {{ echo '}}' >> \"$1\"; {STRICT_GCC} \"$1\"; }}"
    ));
    subject.fuzz("--stage 2 --programs 400 --fail-fast").code(1);
    let [twin, invalid] = &subject.findings()[..] else { panic!("expected a test and its twin") };
    assert_eq!(twin.name(), format!("{}_twin", invalid.name()));
    assert_eq!(format!("{}\n}}", invalid.source.trim()), twin.source.trim());
    let run = subject.run("--suite found").code(1);
    assert!(printed(&run).contains("1 passed, 1 failed"), "{run}");
}

#[test]
fn one_kind_of_finding_does_not_end_the_search() {
    let subject = Subject::misreading("s/~/@/g; s/!/-/g");
    subject.fuzz("--stage 2 --programs 40").code(1);
    let findings = subject.findings();
    for (verdict, token) in [("rejected_valid", "~"), ("wrong_result", "!")] {
        let shows_it =
            |test: &Test| test.name().starts_with(verdict) && test.source.contains(token);
        assert!(findings.iter().any(shows_it), "no {verdict} in {findings:#?}");
    }
}

#[test]
fn the_same_seed_gives_the_same_first_finding_with_any_number_of_jobs() {
    let [alone, together] = [1, 3].map(|jobs| {
        let subject = Subject::misreading("s/!/-/g");
        subject.fuzz(&format!("--stage 2 --programs 40 --fail-fast --jobs {jobs}")).code(1);
        subject.findings()
    });
    assert_eq!(alone, together);
}

#[test]
fn a_program_that_hangs_is_a_finding() {
    let subject = Subject::misreading("/~/s/return/for (;;); return/");
    subject.fuzz("--stage 2 --programs 40 --fail-fast --timeout 0.5").code(1);
    assert!(subject.findings()[0].name().starts_with("program_timeout"));
}

#[test]
fn a_compiler_that_compiles_nothing_has_failed() {
    let subject = Subject::new("exit 1");
    let run = subject.fuzz("--stage 5").code(1);
    assert!(printed(&run).contains("fails on this trivial program"), "{run}");
    subject.run("--suite found").code(1);
}

#[test]
fn a_run_that_cannot_be_made_says_why() {
    let subject = Subject::misreading("");
    for (arguments, cause) in [
        ("fuzz --out found", "--stage"),
        ("fuzz --stage 21 --out found", "there is no stage"),
        ("fuzz --stage 1 --out cc.sh", "cannot make the folder cc.sh"),
        ("fuzz --stage 1 --out found --seconds 0", "--seconds"),
    ] {
        let run = subject.run(arguments).code(2);
        assert!(printed(&run).contains(cause), "{run}");
    }
}
