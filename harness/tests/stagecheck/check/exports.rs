//! A test that lists its exports fails code that shows other files any more names.

use super::fixture::{Project, Ran};

const COUNTS: &str = "//~ exit: 1
//~ exports: main, total
int total;
int main(void) { static int count; count = count + 1; total = count; return total; }
";

fn check(project: Project) -> Ran {
    project.write("suite/10-globals/valid/counts.c", COUNTS);
    project.check("--filter counts")
}

#[test]
fn a_made_up_name_is_found_however_it_is_spelt_and_exported() {
    for (directive, name) in [
        (".globl count_0; count_0:", "count_0"),
        (".global .Lstring; .Lstring:", ".Lstring"),
        (".comm __count, 4", "__count"),
    ] {
        let ran = check(Project::editing_assembly(&format!("$a {directive}")));
        ran.assert_verdict("counts", "abi-violation", &format!("exports `{name}`"));
    }
}

#[test]
fn an_object_is_checked_if_no_assembly_is_seen() {
    let compiler = r#"for source; do :; done; echo 'int made_up;' >> "$source"; exec gcc "$@""#;
    check(Project::new(compiler)).assert_verdict("counts", "abi-violation", "exports `made_up`");
}

#[test]
fn what_cannot_clash_is_no_export() {
    let shared = r#".section .text.thunk,"axG",@progbits,thunk,comdat; .globl thunk; thunk: ret"#;
    for lines in [".globl putchar", ".local own; .comm own, 4", ".globl _main; _main:", shared] {
        check(Project::editing_assembly(&format!("$a {lines}"))).assert_all_pass("");
    }
}
