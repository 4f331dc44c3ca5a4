//! Verdicts are the same on any Linux. A script called `gcc` stands for each other host.

use stages::Stage;

use super::fixture::{Project, SOUND, assert_contains, stagecc_at};

const PIE_BY_DEFAULT: &str = r#"exec "$REAL_GCC" -fPIE -pie "$@""#;
const NO_PIE_BY_DEFAULT: &str = r#"exec "$REAL_GCC" -fno-pie -no-pie "$@""#;
/// As on Alpine, where the linker does not let the loader patch code.
const STRICT_PIE_BY_DEFAULT: &str = r#"exec "$REAL_GCC" -fPIE -pie -Wl,-z,text "$@""#;
const MUSL: &str = r#"REALGCC="$REAL_GCC" exec musl-gcc "$@""#;
const NO_32_BIT_LIBC: &str = r#"
    case " $* " in *" -c "* | *" -S "* | *" -nostdlib "*) ;; *" -m32 "*) exit 1 ;; esac
    exec "$REAL_GCC" "$@""#;

/// With a test that has a global, and whose companion takes the address of another.
fn with_globals(compiler: &str, gcc: &str) -> Project {
    let project = Project::new(compiler).with_gcc(gcc);
    project.write(
        "suite/10-globals/companions/table.c",
        "int table[] = {5, 6, 7};\nint entry(int index) { return table[index]; }",
    );
    project.write(
        "suite/10-globals/valid/global.c",
        "//~ exit: 7\n//~ companion: table.c\nint entry(int index);\nint last = 2;\nint main(void) { return entry(last); }",
    );
    project
}

#[test]
fn x86_64_code_needs_rip_whatever_gcc_defaults_to() {
    for gcc in [PIE_BY_DEFAULT, NO_PIE_BY_DEFAULT] {
        for linker in ["", "&& gcc prog.s -o prog"] {
            let sound = with_globals(&format!(r#""$STAGECC" -S "$1" {linker}"#), gcc);
            let absolute = format!(r#""$STAGECC" -S "$1" && sed -i 's/(%rip)//' prog.s {linker}"#);
            let absolute = with_globals(&absolute, gcc);
            for flags in ["--filter global", "--filter global --plain-gcc"] {
                sound.check(flags).assert_all_pass("x86-64");
                absolute.check(flags).assert_verdict("global", "assemble-failed", "name(%rip)");
            }
        }
    }
}

#[test]
fn i386_code_may_use_plain_addresses_whatever_gcc_defaults_to() {
    for gcc in [STRICT_PIE_BY_DEFAULT, NO_PIE_BY_DEFAULT] {
        for linker in ["", "&& gcc -m32 prog.s -o prog"] {
            let project = with_globals(&format!(r#""$STAGECC" -m32 -S "$1" {linker}"#), gcc);
            for flags in ["--filter global", "--filter global --plain-gcc"] {
                project.check(flags).assert_all_pass("i386");
            }
        }
    }
}

#[test]
fn a_sound_compiler_passes_where_its_code_cannot_be_linked_as_pie() {
    let gcc = r#"case " $* " in *" -pie "*) exit 1 ;; esac; exec "$REAL_GCC" -no-pie "$@""#;
    with_globals(SOUND, gcc).check("--filter global --plain-gcc").assert_all_pass("x86-64");
}

#[test]
fn a_compiler_that_tells_gcc_how_to_link_is_obeyed() {
    for flag in ["-no-pie", "-static"] {
        let compiler = format!(
            r#""$STAGECC" -S "$1" && sed -i 's/(%rip)//' prog.s && gcc {flag} prog.s -o prog"#
        );
        with_globals(&compiler, PIE_BY_DEFAULT).check("--filter global").assert_all_pass("x86-64");
    }
}

#[test]
fn gccs_own_answer_is_had_where_it_does_not_default_to_pie() {
    let project = Project::new(SOUND).with_gcc(NO_PIE_BY_DEFAULT);
    project.script("mycc", r#"exec gcc -S "$1""#);
    project.write("text.c", "int main(void) { char *text = \"abc\"; return text[1]; }");
    project.run("--compiler ./mycc text.c --format json").assert_all_pass("x86-64");
}

/// Stage 9 calls libc and companions, 13 has libm, and 17 the heap.
fn assert_that_the_corpus_passes_with(gcc: &str) {
    let project = Project::empty().with_gcc(gcc);
    let compiler = format!("--compiler '{} -S'", stagecc_at(Stage::LAST).display());
    let doctor = project.run(&format!("doctor {compiler}"));
    assert_eq!(doctor.status, 0, "{}", doctor.stdout);
    for tests in ["--stage 9", "--stage 9 --plain-gcc", "--stage 13", "--stage 17"] {
        project.run(&format!("{compiler} {tests} --only --format json")).assert_all_pass("x86-64");
    }
}

#[test]
#[ignore = "slow"]
fn the_corpus_passes_where_gcc_does_not_default_to_pie() {
    assert_that_the_corpus_passes_with(NO_PIE_BY_DEFAULT);
}

#[test]
#[ignore = "slow, and needs musl-tools"]
fn the_corpus_passes_on_musl() {
    assert_that_the_corpus_passes_with(MUSL);
}

#[test]
#[ignore = "needs musl-tools"]
fn i386_programs_run_on_musl() {
    let project = with_globals(r#""$STAGECC" -m32 "$1""#, MUSL);
    for flags in ["", "--plain-gcc"] {
        project.check(flags).assert_all_pass("i386");
    }
}

#[test]
#[ignore = "slow, and needs conda-forge's sysroot_linux-64=2.28 in $OLD_GLIBC"]
fn the_corpus_passes_on_glibc_2_28() {
    let root = std::env::var("OLD_GLIBC").expect(".ci/install sets OLD_GLIBC");
    // Without the last two options, programs would load this machine's own libc.
    assert_that_the_corpus_passes_with(&format!(
        r#"exec "$REAL_GCC" --sysroot={root} -B{root}/usr/lib64 -L{root}/usr/lib64 "$@" \
            -Wl,--dynamic-linker={root}/lib64/ld-linux-x86-64.so.2 -Wl,-rpath,{root}/lib64"#
    ));
}

#[test]
fn any_function_of_a_missing_32_bit_libc_makes_a_skip() {
    let compiler = format!("'{}' -m32 -S \"$1\"", stagecc_at(Stage::LAST).display());
    let project = Project::new(&compiler).with_gcc(NO_32_BIT_LIBC);
    let ran = project.run("--compiler ./mycc --filter at_the_end_of_memory --format json");
    for name in ["character_at_the_end_of_memory", "structure_at_the_end_of_memory"] {
        ran.assert_verdict(name, "skipped", "gcc-multilib");
    }
    for (function, verdict, explanation) in
        [("ffs", "skipped", "gcc-multilib"), ("nowhere", "assemble-failed", "label `nowhere`")]
    {
        let source = format!("int {function}(int n);\nint main(void) {{ return {function}(4); }}");
        project.write("suite/09-functions/valid/calls.c", format!("//~ exit: 3\n{source}"));
        project.check("--filter calls").assert_verdict("calls", verdict, explanation);
    }
}

#[test]
fn doctor_fails_where_only_some_tests_would() {
    for missing in ["-lm", "-finstrument-functions"] {
        let project = Project::new(SOUND).with_gcc(&format!(
            r#"case " $* " in *" {missing} "*) echo "no {missing} here" >&2; exit 1 ;; esac
            exec "$REAL_GCC" "$@""#
        ));
        let ran = project.run("doctor --compiler ./mycc --plain-gcc");
        assert_eq!(ran.status, 1, "{}", ran.stdout);
        assert_contains(&ran.stdout, &format!("no {missing} here"));
    }
}

#[test]
fn macos_is_not_blamed_for_an_underscore_that_the_program_has() {
    let project = Project::editing_assembly("s/^_hidden:/other:/");
    project.write(
        "suite/09-functions/valid/underscore.c",
        "//~ exit: 1\nint _hidden(void) { return 1; }\nint main(void) { return _hidden(); }",
    );
    project.check("").assert_verdict("underscore", "assemble-failed", "needs a label `_hidden`");
}
