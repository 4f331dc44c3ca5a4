//! `stagecheck hint`.

use super::learner::Learner;

/// A project whose compiler hands the program to gcc, after `sed` has planted `bug` in it.
fn project(bug: &str) -> Learner {
    let learner = Learner::new();
    learner.write("cc/stagecheck.toml", "compiler = 'sh cc.sh'\nstage = 3\n");
    let script = format!("sed '{bug}' \"$1\" | gcc -x c -S -o - -\n");
    learner.write("cc/cc.sh", &script);
    learner
}

#[test]
fn each_call_goes_a_step_further_and_another_failure_starts_again() {
    let learner = project("s/ - / + /");
    let hint = |options| learner.run("cc", &format!("stagecheck hint --filter {options}"), 0);
    let test = "subtraction_groups_left";

    let nudge = hint(test);
    assert!(nudge.starts_with("Hint 1") && nudge.contains("by hand"), "{nudge}");
    let idea = hint(test);
    assert!(idea.starts_with("Hint 2") && idea.contains("Associativity"), "{idea}");
    assert!(!idea.contains("// src/"), "{idea}");
    for _ in 0..2 {
        let solution = hint(test);
        assert!(solution.starts_with("Hint 3") && solution.contains("// src/parser"), "{solution}");
    }
    assert_eq!(hint(&format!("{test} --step idea")), idea);

    learner.write("cc/cc.sh", "exit 1");
    assert!(learner.run("cc", "stagecheck hint", 0).starts_with("Hint 1"));
    assert!(learner.run("cc", "stagecheck hint", 0).contains("Tasks"));
    let first_task = learner.run("cc", "stagecheck hint", 0);
    assert_eq!(first_task.matches("--file").count(), 1, "{first_task}");
    assert!(first_task.contains("src/lexer.rs"), "{first_task}");
}

#[test]
fn a_half_written_compiler_gets_help_with_its_first_unfinished_pass() {
    let learner = project("");
    learner.write("reference", "#!/bin/sh\necho right\n");
    learner.run("", "install reference stagecc", 0);
    let unfinished = [
        ("*tokens*) echo wrong", "first token that differs", "Comments"),
        ("*tokens*) echo right", "a parser and a printer", "Parsing"),
        ("*emit*) echo right", "only the code generator", "Generating assembly"),
        (
            r"*) printf '.globl main\nmain:\nmovl 2, %%eax\nret\n'",
            "each constant have",
            "Generating assembly",
        ),
    ];
    for (finished, advice, section) in unfinished {
        let script = format!("case \"$*\" in {finished};; *) exit 1;; esac\n");
        learner.write("cc/cc.sh", &script);
        let hint = || learner.run("cc", "stagecheck hint --filter slash_after_comment_opener", 0);
        let nudge = hint().replace('\n', " ");
        assert!(nudge.starts_with("Hint 1") && nudge.contains(advice), "{nudge}");
        let idea = hint();
        assert!(idea.contains(&format!("{section}\n─")), "{idea}");
    }
}

#[test]
fn with_nothing_failing_the_hint_is_to_go_on() {
    let advice = project("").run("cc", "stagecheck hint --filter subtraction_groups_left", 0);
    assert!(advice.contains("stage = 4"), "{advice}");
}

#[test]
fn outside_a_project_there_is_nothing_to_help_with() {
    let message = Learner::new().run("", "stagecheck hint", 2);
    assert!(message.contains("stagecheck.toml"), "{message}");
}
