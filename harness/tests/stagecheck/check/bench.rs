//! `stagecheck bench` times programs, and only those that give the right answer.

use serde_json::Value;

use super::fixture::{Project, Ran, SOUND, assert_contains};

const SEVEN: &str = "int main(void) { return 7; }\n";

/// Times `mycc` once on each of two tiny programs.
fn bench(compiler: &str, flags: &str) -> Ran {
    let project = Project::new(compiler);
    project.write("seven.c", SEVEN);
    project.write("nine.c", SEVEN.replace('7', "9"));
    project.run(&format!("bench --compiler ./mycc --runs 1 seven.c nine.c {flags}"))
}

fn kernels(report: &Value) -> &[Value] {
    report["kernels"].as_array().unwrap()
}

#[test]
fn a_groups_speed_is_the_geometric_mean_of_its_ratios() {
    let ran = bench(SOUND, "--format json");
    assert_eq!(ran.status, 0, "{ran:#?}");
    let report = ran.json();
    for rival in ["gcc -O0", "gcc -O1", "gcc -O2"] {
        for (mean, time) in [("run", "run_seconds"), ("compile", "compile_seconds")] {
            let ratio = |kernel: &Value| {
                kernel["rivals"][rival][time].as_f64().unwrap() / kernel[time].as_f64().unwrap()
            };
            let expected = kernels(&report).iter().map(ratio).product::<f64>().sqrt();
            let reported = report["speed"]["files"][rival][mean].as_f64().unwrap();
            assert!((reported / expected - 1.0).abs() < 1e-9, "{}", ran.stdout);
        }
    }
}

#[test]
fn a_wrong_answer_gets_no_time_and_is_shown_in_full() {
    let breaks_nine = format!("sed -i 's/9/8/' \"$1\"\n{SOUND}");
    let ran = bench(&breaks_nine, "");
    assert_eq!(ran.status, 1);
    for part in
        ["expected exit code 9, got 8", "FAIL (wrong-result)", "mean of 1", "beside gcc -O2", "×"]
    {
        assert_contains(&ran.stdout, part);
    }
    let report = bench(&breaks_nine, "--format json").json();
    assert_eq!(kernels(&report)[1]["verdict"], "wrong-result");
    assert_eq!(kernels(&report)[1].get("run_seconds"), None);
}

#[test]
fn a_compiler_that_compiles_nothing_has_failed() {
    let ran = bench("exit 1", "");
    assert_eq!(ran.status, 1);
    assert_contains(&ran.stderr, "trivial program");
}

#[test]
fn a_third_of_the_kernels_are_held_out_and_the_extras_are_respected() {
    let refuses_kernels = format!("grep -q print \"$1\" && exit 1\n{SOUND}");
    let ran = Project::new(&refuses_kernels).run("bench --compiler ./mycc --format json");
    let report = ran.json();
    let count = |field: &str, value: &str| {
        let matching = kernels(&report).iter().filter(|kernel| kernel[field] == value);
        matching.count()
    };
    assert_eq!(count("group", "held-out") * 3, kernels(&report).len());
    assert_eq!(count("explanation", "it needs --extras=switch"), 1);
    assert_eq!(count("verdict", "pass"), 0);
}

#[test]
fn a_run_that_cannot_be_made_says_why() {
    let project = Project::new(SOUND);
    let bench = |flags| project.run(&format!("bench --compiler ./mycc {flags}"));
    bench("--stage 10").assert_refused("the kernels need stage 18");
    bench("--filter bubble").assert_refused("tuning/quicksort");
    bench("--runs 0").assert_refused("--runs");
    bench("missing.c").assert_refused("missing.c");
    project.write("invalid.c", "int main(void) { return; }");
    let ran = bench("invalid.c");
    assert_eq!(ran.status, 2);
    assert_contains(&ran.stdout, "skipped: gcc refuses it");
}
