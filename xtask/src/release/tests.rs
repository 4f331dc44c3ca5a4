//! Both ways of installing give programs that work with no checkout.

use std::path::Path;
use std::process::Command;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// What a new user does first. Only the installed programs and the system's are on the PATH.
const FIRST_STEPS: &str = r#"
    export PATH="$PREFIX/bin:/usr/bin:/bin"
    mkdir empty
    cd empty
    stagecheck doctor
    stagecheck --stage 3 | grep ' 0 failed'
    stagecheck --stage 9 --only --compiler stagecc | grep ' 0 failed'
    stagecheck lesson 3 | grep Associativity
    stagecheck grammar --stage 3 | grep '::='
    stagecheck solution 3 --out solved
    test -f solved/src/parser.rs
    stagecheck new mine --language python
    test -f mine/stagecheck.toml
"#;

/// Any command that fails ends the script, but not one before `&&`, so each has its own line.
fn run_in(folder: &Path, script: &str) {
    let mut shell = Command::new("bash");
    shell.args(["-o", "pipefail", "-exc", script]).current_dir(folder);
    shell.env("ROOT", ROOT).env("PREFIX", folder.join("prefix"));
    let output = shell.output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{text}");
}

#[test]
#[ignore = "slow, and needs git"]
fn cargo_installs_programs_that_outlive_the_checkout() {
    let folder = tempfile::tempdir().unwrap();
    // A debug build that shares the workspace's dependencies is quick. Cargo's own clone is where
    // the programs were built, so that goes too.
    let install = r#"
        git clone --quiet "$ROOT" stagecc-under-test
        export CARGO_BUILD_BUILD_DIR="$ROOT/target"
        "$CARGO" install --locked --git "file://$PWD/stagecc-under-test" harness compiler \
            --debug --root "$PREFIX" --target-dir build
        rm -rf stagecc-under-test build "${CARGO_HOME:-$HOME/.cargo}"/git/*/stagecc-under-test-*
    "#;
    run_in(folder.path(), &format!("{install}{FIRST_STEPS}"));
}

#[test]
#[ignore = "slow, and needs tar and a static C library"]
fn the_archive_needs_no_rust() {
    let folder = tempfile::tempdir().unwrap();
    // Optimising would take minutes, and has no bearing on what the archive holds.
    let settings = ["--config", "profile.release.opt-level=0"];
    let archive = super::archive(&Path::new(ROOT).join("target/archive"), &settings).unwrap();
    std::fs::copy(archive, folder.path().join("archive.tar.gz")).unwrap();
    let unpack = r#"
        mkdir prefix
        tar -xzf archive.tar.gz --strip-components=1 -C prefix
        grep -q 'fail.-fast' prefix/share/man/man1/stagecheck.1
        grep -q 'emit' prefix/share/man/man1/stagecc.1
        grep -q 'roster' prefix/share/man/man1/stagecheck-grade.1
        bash -ec '. prefix/share/bash-completion/completions/stagecheck.bash; complete -p stagecheck'
    "#;
    run_in(folder.path(), &format!("{unpack}{FIRST_STEPS}"));
}
