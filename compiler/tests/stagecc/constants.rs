//! What counts as a constant, at edges where C compilers differ and so the corpus is silent.

use crate::*;

fn with_case(label: &str) -> String {
    format!("int main(void) {{ switch (1) {{ case {label}: return 1; }} }}")
}

#[test]
fn a_case_label_is_made_of_integers() {
    for label in
        ["1.0 < 2.0", "!1.0", "0 && 1.0", "(int) -1.5", "(int) (double) 1", "(long) (int *) 0"]
    {
        assert_mentions(&refusal(with_case(label)), "must be made of integer constants");
    }
    for label in ["(int) 1.5", "(char) (long) 1.5", "sizeof (1.0 + 2)"] {
        emitted("asm", with_case(label));
    }
    assert_mentions(&refusal(with_case("-1 << 1")), "must not overflow");
}

#[test]
fn a_null_pointer_constant_is_made_of_integers_and_at_most_one_cast() {
    for value in ["1.0 > 2.0", "(long) (void *) 0"] {
        assert_mentions(&refusal(format!("int *p = {value};")), "where `int *` is needed");
    }
    // `?:` has the other operand's type only if this one is a null pointer constant.
    let choice = |value| format!("int f(int *p) {{ return *(1 ? p : {value}); }}");
    emitted("asm", choice("(void *) (1 - 1)"));
    for value in ["(void *) (void *) 0", "(void *) (int *) 0"] {
        assert_mentions(&refusal(choice(value)), "`void` cannot be used");
    }
}

#[test]
fn a_static_pointer_can_be_chosen_between_an_address_and_null() {
    let source = "int a = 7; int *yes = 1 ? &a : 0; void *no = 0 ? &a : 0;
        int main(void) { return *yes + !no; }";
    let folder = Folder::with(&[("p.c", source)]);
    folder.stagecc("p.c").success();
    assert_eq!(folder.exit_code_of("p"), 8);
}

#[test]
fn an_array_length_is_worked_out_as_a_case_label_is() {
    let source = "char a[2L * 3]; char b[(char) 258]; char c[sizeof (long [2]) + (int) 1.5];
        int main(void) { return sizeof a + sizeof b + sizeof c; }";
    let folder = Folder::with(&[("p.c", source)]);
    folder.stagecc("p.c").success();
    assert_eq!(folder.exit_code_of("p"), 6 + 2 + 17);
}

#[test]
fn an_array_length_that_is_refused_says_why() {
    for (length, reason) in [
        ("1 / 0", "divide by zero"),
        ("1 - 2", "cannot be negative"),
        ("1 - 1", "at least one element"),
        ("1.0 + 1", "must be an integer"),
        ("1.0 < 2", "must be made of integer constants"),
        ("n", "the course does not cover"),
        ("sizeof f(n)", "the course does not cover"),
    ] {
        assert_mentions(&refusal(format!("int n; int f(int n); int a[{length}];")), reason);
    }
}

#[test]
fn a_static_function_needs_no_definition_to_be_measured() {
    let program = |value| format!("static int f(void); int main(void) {{ return {value}; }}");
    emitted("asm", program("sizeof f()"));
    for value in ["f() + sizeof f()", "sizeof f() + f()"] {
        assert_mentions(&refusal(program(value)), "is never defined");
    }
}
