//! `stagecheck new`, with each kit.

use super::learner::Learner;

const FIRST_TASK: &str = "start by writing";

#[test]
fn nothing_is_written_into_a_folder_that_holds_files() {
    let learner = Learner::new();
    learner.write("mine/.hidden", "precious");
    for command in ["new mine --language python", "solution 1 --out mine"] {
        let message = learner.run("", &format!("stagecheck {command}"), 2);
        assert!(message.contains("already holds files"), "{message}");
    }
    learner.run("", "stagecheck new mine/.hidden --language rust", 2);
    assert_eq!(learner.path("mine").read_dir().unwrap().count(), 1);
    assert_eq!(learner.read("mine/.hidden"), "precious");
}

#[test]
fn an_empty_folder_will_do() {
    let learner = Learner::new();
    std::fs::create_dir(learner.path("my compiler")).unwrap();
    let advice = learner.run("", "stagecheck new 'my compiler' --language Python", 0);
    assert!(advice.contains("cd 'my compiler'"), "{advice}");
    assert!(learner.read("my compiler/stagecheck.toml").contains("stage = 1"));
}

#[test]
fn a_stage_that_a_kit_does_not_offer_is_refused_with_those_it_does() {
    let learner = Learner::new();
    let message = learner.run("", "stagecheck new cc --language python --from-stage 3", 2);
    assert!(message.contains("stage 1 or 2"), "{message}");
    assert!(!learner.path("cc").exists());
}

/// Only the program in the checkout can build a reference compiler to compare with.
fn in_checkout(options: &str) -> String {
    format!("{} {options}", shell_words::quote(env!("CARGO_BIN_EXE_stagecheck")))
}

/// The stages before `stage` pass, and `stage` itself is left to do.
fn assert_starts_at(learner: &Learner, stage: u8) {
    let report = learner.run("cc", "stagecheck", 1);
    if stage == 1 {
        assert!(report.contains(FIRST_TASK), "{report}");
        return;
    }
    let solved = stage - 1;
    learner.run("cc", &format!("stagecheck --stage {solved} --extras"), 0);

    let settings = learner.read("cc/stagecheck.toml");
    learner.write("cc/stagecheck.toml", &settings.replace("\"\nstage =", " -m32\"\nstage ="));
    learner.run("cc", &format!("stagecheck --stage {solved} --only -m32"), 0);

    for form in ["tokens", "ast"] {
        learner.run("cc", &in_checkout(&format!("--stage {solved} --only --dump {form}")), 0);
    }
}

#[test]
#[ignore = "builds the kits, and needs clippy, rustfmt and multilib"]
fn the_rust_kit_is_lint_clean_and_starts_at_the_stage_asked_for() {
    for stage in [1, 4] {
        let learner = Learner::new();
        learner.run("", &format!("stagecheck new cc --language rust --from-stage {stage}"), 0);
        let _target = learner.share_target("cc");
        learner.run("cc", "cargo fmt --check", 0);
        learner.run("cc", "cargo clippy --target-dir target -- -D warnings", 0);
        assert_starts_at(&learner, stage);
    }
}

#[test]
#[ignore = "needs Python, ruff, mypy and multilib"]
fn the_python_kit_is_lint_clean_and_starts_at_the_stage_asked_for() {
    for stage in [1, 2] {
        let learner = Learner::new();
        learner.run("", &format!("stagecheck new cc --language python --from-stage {stage}"), 0);
        for lint in ["ruff check", "ruff format --check", "mypy --strict ."] {
            learner.run("cc", lint, 0);
        }
        assert_starts_at(&learner, stage);
    }
}

#[test]
#[ignore = "needs make, flex and bison"]
fn the_empty_bison_kit_fails_and_names_each_step_in_turn() {
    let learner = Learner::new();
    learner.run("", "stagecheck new empty --language flex-bison", 0);
    learner.run("", "stagecheck new solved --language flex-bison --from-stage 2", 0);
    for (step, file) in [(1, "lexer.l"), (2, "parser.y"), (3, "generate.c")] {
        let report = learner.run("empty", "stagecheck", 1);
        assert!(report.contains(&format!("STEP {step} in {file}")), "{report}");
        learner.write(&format!("empty/{file}"), &learner.read(&format!("solved/{file}")));
    }
    learner.run("empty", "stagecheck --extras", 0);
    learner.run("empty", &in_checkout("--dump ast"), 0);
    learner.run("solved", "stagecheck --only", 1);
}

#[test]
#[ignore = "needs make, flex, bison and multilib"]
fn the_last_bison_kit_passes_stage_3_and_prints_the_same_forms_as_the_reference() {
    let learner = Learner::new();
    learner.run("", "stagecheck new cc --language flex-bison --from-stage 4", 0);
    for options in [
        "",
        "-m32 --compiler './mycc -m32'",
        "--compiler './mycc -O' --only",
        "--phase parse",
        "--dump tokens",
        "--dump ast",
        "--dump simplified",
    ] {
        learner.run("cc", &in_checkout(&format!("--stage 3 --extras=hex-octal {options}")), 0);
    }

    let mycc = |form: &str, value: &str, status| {
        learner.write("cc/try.c", &format!("int main(void) {{ return {value}; }}"));
        learner.run("cc", &format!("env ./mycc --emit {form} try.c"), status)
    };
    for undefined in ["1 / 0", "2147483647 + 1", "(-2147483647 - 1) / -1", "(-2147483647 - 1) % -1"]
    {
        let tree = mycc("simplified", undefined, 0);
        assert_eq!(tree.matches("binary").count(), 1, "{tree}");
    }
    for huge in ["1 + ".repeat(20_000) + "1", "(".repeat(20_000)] {
        assert!(mycc("asm", &huge, 1).contains("deep"));
    }
}
