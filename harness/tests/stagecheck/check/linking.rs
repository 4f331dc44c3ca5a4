//! The quick way to link gives the verdicts that gcc gives, and -m32 needs no 32-bit libc.

use super::fixture::{Project, Ran, SOUND, STAGECHECK, assert_contains};

/// What follows `main:` in a program that should return 7, and whether that is sound on x86-64.
const BODIES: [(&str, bool); 17] = [
    ("movl $7, %eax; ret", true),
    ("movl seven(%rip), %eax; ret; .data; seven: .long 7", true),
    ("push %rax; movl $-7, %edi; call abs@PLT; pop %rcx; ret", true),
    ("push %rax; movl $64, %edi; call ffs@PLT; pop %rcx; ret", true),
    ("push %rax; movl $127, %edi; call __popcountdi2@PLT; pop %rcx; ret", true),
    ("movl $7, %eax; ret; .globl malloc, environ; malloc: ret; .data; environ: .quad 0", true),
    ("movl seven, %eax; ret; .data; seven: .long 7", false),
    ("movq $main, %rcx; movl $7, %eax; ret", false),
    ("movl $7, %eax; ret; call nowhere", false),
    ("movl $7, %eax; ret; call _putchar", false),
    ("movl $7, %eax; ret; call sqrt@PLT", false),
    ("movl $7, %eax; ret; jmp .Lnowhere", false),
    ("movl $7, %eax; ret; again: nop; again: nop", false),
    ("movl $7, %eax; ret; pushl %eax", false),
    ("movl $7, %eax; ret; .globl _start; _start: ret", false),
    ("movl $7, %eax; ret; .globl _init; _init: ret", false),
    ("movl $7, %eax; ret; .globl errno; .data; errno: .long 0", false),
];

#[test]
fn sound_and_broken_assembly_get_the_same_verdicts_as_with_plain_gcc() {
    let project = Project::empty();
    for (index, (body, _)) in BODIES.iter().enumerate() {
        // The "compiler" below passes such a test through as it is.
        project.write(
            &format!("suite/01/valid/{index:02}.c"),
            format!("//~ exit: 7\n.globl main\nmain: {body}\n"),
        );
    }
    let expected = BODIES.map(|(_, sound)| if sound { "pass" } else { "assemble-failed" });
    for linker in ["", "&& gcc prog.s -o prog; rm prog.s"] {
        project.script("mycc", &format!(r#"if grep -q globl "$1"; then cp "$1" prog.s; else "$STAGECC" -S "$1"; fi {linker}"#));
        for flag in ["", "--plain-gcc"] {
            assert_eq!(
                project.check(&format!("-m64 {flag}")).column("verdict"),
                expected,
                "{linker} {flag}"
            );
        }
    }
}

/// Runs with a `gcc` on the PATH that notes each call.
fn calls_to_gcc(flag: &str) -> String {
    let project =
        Project::new(SOUND).with_gcc(r#"echo "$@" >> "$PROJECT/calls"; exec "$REAL_GCC" "$@""#);
    project.check(flag).assert_all_pass("executable");
    project.read("calls")
}

#[test]
fn gcc_links_the_tests_only_if_asked_to() {
    assert!(!calls_to_gcc("").contains("work/prog"));
    assert_contains(&calls_to_gcc("--plain-gcc"), "work/prog");
}

#[test]
fn whatever_else_a_compiler_asks_of_gcc_is_passed_on() {
    let project = Project::new(
        r#"gcc -E -P "$1" -o plain.c && "$STAGECC" -S plain.c && gcc -c plain.s -o p.o && cc -Wl,-s p.o -o prog; rm -f p.o"#,
    );
    project.with_companion().check("").assert_all_pass("executable");
}

#[test]
#[ignore = "needs bubblewrap, to hide the 32-bit libraries"]
fn i386_programs_run_without_a_32_bit_libc() {
    let project = Project::empty();
    project.write(
        "suite/09/valid/allocates.c",
        "//~ exit: 3\nint abs(int n);\nint main(void) { return abs(-3); }",
    );
    let libraries = ["crt1.o", "libgcc.a"].map(|file| {
        let found =
            Ran::of(&mut project.command("gcc", &format!("-m32 -print-file-name={file}"))).stdout;
        let path = std::fs::canonicalize(found.trim()).expect("gcc-multilib is installed");
        format!("--tmpfs {}", path.parent().unwrap().display())
    });
    let hidden = |arguments: &str| {
        Ran::of(&mut project.command(
            "bwrap",
            &format!("--dev-bind / / {} '{STAGECHECK}' {arguments}", libraries.join(" ")),
        ))
    };
    for flags in ["-m32", "-m32 -S"] {
        project.script("mycc", &format!(r#""$STAGECC" {flags} "$@""#));
        hidden("--compiler ./mycc --stage 9 --only --extras --format json").assert_all_pass("i386");
        for linking in ["", "--plain-gcc"] {
            let ran = hidden(&format!("--compiler ./mycc --suite suite --format json {linking}"));
            ran.assert_verdict("allocates", "skipped", "gcc-multilib");
        }
    }
    assert_contains(&hidden("doctor --compiler ./mycc").stdout, "apt install gcc-multilib");
}
