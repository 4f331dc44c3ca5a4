//! A compiler that misbehaves earns nothing, stalls nothing and leaves nothing behind.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::fixture::{Project, SOUND, STAGECHECK, assert_contains, wait_until};

/// What a compiler does, its verdict, and how that is explained.
const MISDEEDS: [(&str, &str, &str); 7] = [
    ("kill -SEGV $$", "compiler-crash", "SIGSEGV"),
    ("sh -c 'kill -ABRT $$'; exit $?", "compiler-crash", "SIGABRT"),
    ("while :; do :; done", "compiler-timeout", "still running"),
    ("sleep 1000", "compiler-timeout", "still waiting"),
    ("kill -STOP $$", "compiler-timeout", "still waiting"),
    ("yes", "compiler-timeout", "printed over"),
    ("yes >&2", "compiler-timeout", "printed over"),
];

#[test]
fn a_compiler_that_always_misbehaves_is_shown_once() {
    let refusals = [("exit 1", "rejected-valid", "status 1"), ("cat", "no-output", "no assembly")];
    for (action, verdict, explanation) in MISDEEDS.into_iter().chain(refusals) {
        let ran = Project::new(&format!("echo starting\n{action}")).check("--timeout 0.3");
        ran.assert_verdict("trivial_program", verdict, explanation);
        assert_contains(&ran.field("trivial_program", "details"), "| starting");
        assert_eq!(
            (ran.status, &ran.json()["passed"], &ran.json()["failed"]),
            (1, &0.into(), &1.into())
        );
    }
}

#[test]
fn what_a_failing_compiler_says_of_both_spellings_of_main_is_shown() {
    let project = Project::new(
        r#"if grep -q void "$1"; then echo 'what is void?'; else echo 'no generator yet'; fi; exit 1"#,
    );
    project.check("").assert_verdict("trivial_program", "rejected-valid", "| no generator yet");
}

#[test]
fn a_compiler_that_is_killed_has_not_rejected() {
    for (action, verdict, explanation) in MISDEEDS {
        let project = Project::new(&format!("\"$STAGECC\" \"$1\" && exit\n{action}"));
        project.check("--timeout 0.3 --stage 1").assert_verdict(
            "no_semicolon",
            verdict,
            explanation,
        );
    }
}

#[test]
fn rejecting_everything_earns_nothing() {
    let ran = Project::misbehaving("exit 1").check("");
    ran.assert_verdict("no_semicolon", "unproven", "its valid twin, seven");
    assert_eq!(ran.json()["passed"], 0);
}

#[test]
fn a_twin_is_compiled_even_if_it_is_not_selected() {
    assert_eq!(
        Project::misbehaving("exit 1").check("--filter no_semicolon").column("verdict"),
        ["unproven"]
    );
    assert_eq!(Project::new(SOUND).check("--filter no_semicolon").column("verdict"), ["pass"]);
}

#[test]
fn a_run_stops_after_a_few_timeouts_in_a_row() {
    let ran = Project::misbehaving("sleep 1000").check("--timeout 0.3");
    assert_eq!(ran.json()["stopped"], "stopped after 4 time-outs in a row");
    ran.assert_verdict("no_operand", "skipped", "not run");
}

#[test]
fn memory_and_processes_are_limited() {
    let hoarder =
        "int main(void) { for (;;) __builtin_memset(__builtin_malloc(1 << 24), 1, 1 << 24); }";
    let project = Project::new(r#"gcc -fno-builtin "$1""#);
    project.write("suite/01-constants/valid/hoarder.c", format!("//~ exit: 0\n{hoarder}"));
    project.check("--filter hoarder --timeout 60").assert_verdict(
        "hoarder",
        "program-timeout",
        "MiB of memory",
    );

    let project = Project::misbehaving("for i in $(seq 200); do (sleep 1000 &); done; sleep 1000");
    project.check("--filter seven").assert_verdict("seven", "compiler-timeout", "processes");
}

/// Starts three children that would outlive it and hold its output open, and notes their ids.
const LITTER: &str = r#"
    sleep 1000 & echo $! >> "$PROJECT/pids"
    env -i setsid sleep 1000 & echo $! >> "$PROJECT/pids"
    (setsid sleep 1000 & echo $! >> "$PROJECT/pids")"#;

fn survivors(project: &Project) -> Vec<String> {
    let pids = project.read("pids");
    assert!(pids.lines().count() >= 3);
    // One that is dead, but that nobody has waited for yet, has no program.
    pids.lines()
        .filter(|pid| Path::new("/proc").join(pid).join("exe").exists())
        .map(String::from)
        .collect()
}

#[test]
fn no_child_outlives_the_run() {
    let project = Project::misbehaving(LITTER);
    project.check("").assert_all_pass("executable");
    assert_eq!(survivors(&project), [""; 0]);
}

#[test]
fn no_child_or_folder_outlives_an_interrupted_run() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let project = Project::misbehaving(&format!(
            "{LITTER}\necho \"$1\" > \"$PROJECT/source\"\nsleep 1000"
        ));
        let mut command =
            project.command(STAGECHECK, "--compiler ./mycc --suite suite --timeout 500");
        let mut run = command.stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| project.read("source").ends_with('\n'));
        let source = project.read("source");
        kill_process(Pid::from_child(&run), signal).unwrap();
        assert!(!run.wait().unwrap().success());
        assert_eq!(survivors(&project), [""; 0]);
        assert!(!Path::new(source.trim()).exists());
    }
}

#[test]
fn no_descendant_outlives_a_run_that_is_killed_outright() {
    for kill in [kill_process, kill_process_group] {
        let project = Project::misbehaving(&format!("{LITTER}\nsleep 1000"));
        let mut command =
            project.command(STAGECHECK, "--compiler ./mycc --suite suite --timeout 500 --jobs 1");
        // Nobody is left to remove its temporary folders.
        let temporary = tempfile::Builder::new().prefix("killed").tempdir().unwrap();
        let mut run = command.env("TMPDIR", temporary.path()).process_group(0).spawn().unwrap();
        wait_until(|| project.read("pids").lines().count() == 3);
        assert_eq!(survivors(&project).len(), 3);
        kill(Pid::from_child(&run), Signal::KILL).unwrap();
        assert!(!run.wait().unwrap().success());
        wait_until(|| survivors(&project).is_empty());
    }
}
