//! The choices of instructions and registers that the speed of the generated code rests on.

use crate::*;

#[test]
fn a_loop_that_has_registers_enough_never_touches_its_frame() {
    let source = "long sum(int *a, long n) {
        long total = 0; for (long i = 1; i < n; i++) total += a[i - 1]; return total; }";
    let assembly = emitted("asm", source);
    assert!(!assembly.contains("%rbp"), "{assembly}");
    assert_mentions(&assembly, "movslq -4(%rdi,");
}

#[test]
fn copies_of_one_value_share_a_register() {
    let source = "int f(int a) { int b = a; int c = a; int d = a; return b / c / d; }";
    assert!(emitted("asm", source).matches("\tmovl %edi").count() <= 1);
}

#[test]
fn a_dense_switch_jumps_through_a_table_and_a_sparse_one_searches() {
    for (stride, is_table) in [(1, true), (1000, false)] {
        let case = |number| format!("case {}: return {number};", (number - 8) * stride);
        let cases: String = (0..16).map(case).collect();
        let source = format!(
            "int f(int n) {{ switch (n) {{ {cases} }} return 50; }}
             int main(void) {{
                 for (int n = -9; n < 9; n++)
                     if (f(n * {stride}) != (n < -8 || n > 7 ? 50 : n + 8)) return 1;
                 return 0;
             }}"
        );
        assert_eq!(emitted("asm", &source).contains("jmp *"), is_table);
        let folder = Folder::with(&[("p.c", &source)]);
        folder.stagecc("p.c").success();
        assert_eq!(folder.exit_code_of("p"), 0);
    }
}

#[test]
fn fabs_is_an_instruction_unless_the_program_defines_it() {
    for (body, expected) in [(";", 7), ("{ return x + 9; }", 2)] {
        let source = format!("double fabs(double x){body} int main(void) {{ return fabs(-7.0); }}");
        assert_eq!(emitted("asm", &source).contains("call fabs"), body != ";");
        let folder = Folder::with(&[("p.c", &source)]);
        folder.stagecc("p.c").success();
        assert_eq!(folder.exit_code_of("p"), expected);
    }
}

/// musl's own `sqrt` leaves `errno` alone, as C allows.
#[cfg(target_env = "gnu")]
#[test]
fn the_square_root_of_a_negative_number_sets_errno() {
    let source = "double sqrt(double x); int *__errno_location(void);
        int main(void) { int *error = __errno_location(); *error = 0; sqrt(-1); return *error; }";
    let folder = Folder::with(&[("p.c", source)]);
    for arguments in ["p.c", "-O p.c"] {
        folder.stagecc(arguments).success();
        assert_eq!(folder.exit_code_of("p"), 33, "{arguments} must give EDOM");
    }
}
