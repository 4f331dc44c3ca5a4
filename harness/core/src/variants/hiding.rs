//! Moves a program's constants into variables that another file could change, so that no optimiser
//! can know them. `int a = 6; return a * 7;` becomes `int a = hidden_1; return a * 7;`.
//!
//! The program must stay valid and mean the same, so a constant stays wherever that is in doubt.

use std::collections::HashSet;

use super::constant_type::{may_be_null, type_of};
use super::outline::{Node, Outline};
use crate::suite::Test;
use crate::target::Target;

/// The variables are named after the first of these that the test does not use.
const STEMS: [&str; 3] = ["hidden", "unseen", "veiled"];
/// Any more would make this a test of the compiler's tables.
const MOST_VARIABLES: usize = 200;
const LINE_WIDTH: usize = 90;

pub struct Hidden {
    pub source: String,
    /// A program with the same variables, which returns 0 if they hold what they should.
    pub control: String,
}

/// `None` if there is nothing that can safely be hidden.
pub fn hide_constants(test: &Test, target: Target) -> Option<Hidden> {
    let source = test.is_valid().then_some(&test.source)?;
    let files = || test.companions.iter().map(|companion| &companion.source).chain([source]);
    let stem = STEMS.into_iter().find(|stem| files().all(|file| !file.contains(stem)))?;
    let outline = Outline::of(source).filter(|outline| !outline.nodes().any(is_reserved_name))?;
    let has_pointers = has_pointers(&outline);
    let chosen = outline.nodes().filter(|&node| {
        matches!(node.name(), "constant" | "floating-constant")
            && is_evaluated_at_run_time(node)
            && !(has_pointers && may_make_a_null_pointer(node))
            && !leaves_nothing_to_fold(node)
    });
    // A constant with a line splice in it is not spelt as its word is.
    let words = chosen
        .map(|node| &node.words()[0])
        .filter(|word| source[word.start..].starts_with(&word.text))
        .filter_map(|word| Some((word, type_of(&word.text, target)?)));

    let (mut declarations, mut checks, mut body) = (Vec::new(), String::new(), String::new());
    let mut copied = 0;
    for (number, (word, type_name)) in (1..=MOST_VARIABLES).zip(words) {
        let (name, constant) = (format!("{stem}_{number}"), &word.text);
        declarations.push(format!("{type_name} {name} = {constant};"));
        checks += &format!("    if ({name} != {constant}) return 1;\n");
        body += &source[copied..word.start];
        // As in `return.5`, a constant may touch a keyword, which a name must not.
        body.extend(body.ends_with(char::is_alphabetic).then_some(' '));
        body += &name;
        copied = word.start + constant.len();
    }
    body += &source[copied..];
    let declarations = (!declarations.is_empty()).then(|| in_lines(&declarations))?;
    Some(Hidden {
        source: format!("{declarations}\n\n{}", body.trim_start()),
        control: format!("{declarations}\n\nint main(void) {{\n{checks}    return 0;\n}}\n"),
    })
}

/// A report shows only so many lines of a program, so the declarations share theirs.
fn in_lines(declarations: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for declaration in declarations {
        match lines.last_mut().filter(|line| line.len() + declaration.len() < LINE_WIDTH) {
            Some(line) => line.extend([" ", declaration]),
            None => lines.push(declaration.clone()),
        }
    }
    lines.join("\n")
}

/// `_Static_assert(1, "")` and `__LINE__` look to our grammar like a call and a variable.
fn is_reserved_name(node: Node<'_>) -> bool {
    let after_underscore = node.first_word().strip_prefix('_').unwrap_or_default();
    node.name() == "identifier"
        && (after_underscore.starts_with(|next: char| next == '_' || next.is_uppercase())
            || node.first_word() == "static_assert")
}

/// Not so in an array's length, a `case` label, a static initialiser or the operand of `sizeof`.
fn is_evaluated_at_run_time(constant: Node<'_>) -> bool {
    let is_storage_class = |text: &str| matches!(text, "static" | "extern");
    let verdict = constant.ancestors().find_map(|node| match node.name() {
        "dimension" => Some(false),
        "unary" if node.first_word() == "sizeof" => Some(false),
        "statement" => Some(node.first_word() != "case"),
        "variable" => Some(
            node.ancestors().any(|outer| outer.name() == "block")
                && !node.words().iter().any(|word| is_storage_class(&word.text)),
        ),
        _ => None,
    });
    verdict == Some(true)
}

/// Arrays, strings and the names of functions all turn into pointers.
fn has_pointers(outline: &Outline) -> bool {
    let functions = outline.nodes().filter(|node| node.name() == "function-name");
    let functions: HashSet<_> = functions.map(Node::first_word).collect();
    outline.nodes().any(|node| match node.name() {
        "[" | "string" | "abstract-declarator" => true,
        "declarator" | "function-declarator" | "unary" => matches!(node.first_word(), "*" | "&"),
        "primary" => node.words().len() == 1 && functions.contains(node.first_word()),
        _ => false,
    })
}

/// Any constant expression that comes to zero can be a null pointer, as in `p = 1 - 1`, and no
/// variable can.
fn may_make_a_null_pointer(constant: Node<'_>) -> bool {
    let whole = constant.widen(is_constant_expression);
    let may_be_zero = !is_lone_constant(whole) || may_be_null(constant.first_word());
    let casts_to_pointer =
        whole.words().windows(2).any(|pair| pair[0].text == "*" && pair[1].text == ")")
            || whole.words().iter().any(|word| word.text == "[");
    let may_be_converted = whole.parent().is_none_or(|user| match user.name() {
        "assignment" | "arguments" | "equality" | "conditional" => true,
        "statement" => user.first_word() == "return" && !is_in_main(user),
        "initializer" => user.parent().is_none_or(|variable| !declares_a_number(variable)),
        _ => false,
    });
    casts_to_pointer || (may_be_zero && may_be_converted)
}

fn is_constant_expression(node: Node<'_>) -> bool {
    match node.name() {
        "statement" | "initializer" | "arguments" | "optional-expression" => false,
        _ => !reads_anything(node),
    }
}

fn reads_anything(expression: Node<'_>) -> bool {
    let mut pending = vec![expression];
    while let Some(node) = pending.pop() {
        match node.name() {
            "identifier" | "string" => return true,
            "type-name" => {}
            "unary" if node.first_word() == "sizeof" => {}
            _ => pending.extend(node.children()),
        }
    }
    false
}

/// `<variable> ::= <specifiers> <declarator> "=" <initializer> ";"`, with a bare name declared.
fn declares_a_number(node: Node<'_>) -> bool {
    node.name() == "variable" && node.children()[1].words().len() == 1
}

/// Such as `7`, `-7` or `(7)`.
fn is_lone_constant(node: Node<'_>) -> bool {
    let mut words = node.words().iter().filter(|word| !matches!(&*word.text, "-" | "(" | ")"));
    let starts_constant = |first: char| first.is_ascii_digit() || first == '.' || first == '\'';
    words.next().is_some_and(|word| word.text.starts_with(starts_constant))
        && words.next().is_none()
}

/// The 7 of `a * 7` stays, so that instructions with an immediate operand are still tested. A
/// divisor does not, because optimisers multiply instead of dividing by a constant.
fn leaves_nothing_to_fold(constant: Node<'_>) -> bool {
    let operand = constant.widen(is_lone_constant);
    let Some(user) = operand.parent() else {
        return false;
    };
    match (user.name(), &user.children()[..]) {
        ("statement", _) => {
            user.first_word() == "return" && operand.words().len() == 1 && is_in_main(user)
        }
        ("postfix", [_, _, index, _]) => *index == operand,
        ("logical-and" | "logical-or" | "arguments" | "initializer-list", _) => false,
        (_, &[left, operator, right]) if operator != operand => match operator.first_word() {
            "=" | "," => false,
            _ if left == operand => !is_constant_expression(right),
            operator => !operator.starts_with(['/', '%']),
        },
        _ => false,
    }
}

fn is_in_main(node: Node<'_>) -> bool {
    let function = node.ancestors().find(|outer| outer.name() == "function");
    function.is_some_and(|function| function.children()[1].first_word() == "main")
}

#[cfg(test)]
mod tests {
    use stages::Stage;

    use super::*;
    use crate::suite::Expectation;

    fn hide(source: &str) -> Option<String> {
        let test = Test::new("id", Stage::FIRST, source, Expectation::RunsAsGcc);
        Some(hide_constants(&test, Target::X86_64)?.source)
    }

    /// In `marked`, each constant that should be hidden stands between two `@`.
    #[track_caller]
    fn assert_hides(marked: &str) {
        let piece = |(index, text): (usize, &str)| match index % 2 {
            0 => text.to_owned(),
            _ => format!("hidden_{}", index.div_ceil(2)),
        };
        let expected: String = marked.split('@').enumerate().map(piece).collect();
        let hidden = hide(&marked.replace('@', "")).unwrap();
        assert_eq!(hidden.split_once("\n\n").unwrap().1, expected);
    }

    #[test]
    fn each_variable_has_its_constants_type_and_a_name_of_its_own() {
        assert_eq!(
            hide("\n\nint main(void) { long hidden = 6u; return.5; } int f(void) { return.5; }")
                .unwrap(),
            "unsigned int unseen_1 = 6u; double unseen_2 = .5;\n\n\
             int main(void) { long hidden = unseen_1; return.5; } int f(void) { return unseen_2; }"
        );
    }

    #[test]
    fn an_immediate_operand_stays_if_the_other_is_unknown() {
        assert_hides(
            "int f(int a, int b) { a = @1@; a += 2; a /= @3@; f(@1@, @0@); \
             if (@0@ || 5 < a) return -@4@ * -(5); return 9 / a % @7@ ? @1@ : @8@ / @2@; }",
        );
    }

    #[test]
    fn what_must_be_constant_stays() {
        assert_hides(
            "int g = 1 + 1; int f(int p[2]) { int static s = 3 * 4; long a[2] = {@5@, @6@}; \
             switch (@1@) { case 1 ? 2 : 3: return sizeof(7 + 8) + a[1]; } }",
        );
    }

    #[test]
    fn what_may_be_a_null_pointer_stays() {
        assert_hides(
            "int *f(int *p) { int i = @0@; int *q = 0; int *r[1] = {'\\0'}; p = 1 - 1; i = @2@; \
             f((int)0.0); f(4 - sizeof i); p = i ? 0l : p; if ((void *)0 == 1 - 1) return !1; \
             if ((char)@300@ != 44) return 0; }",
        );
        assert_hides("int main(void) { int a = @1@; return main == (a ? main : 0); }");
    }

    #[test]
    fn a_program_beyond_the_courses_language_is_left_alone() {
        for body in [
            "\n#define N 2\n",
            "enum { a = 1 + 1 };",
            "struct s { int bits : 1 + 1; };",
            "int a[2] = {[0 + 1] = 3};",
            "_Static_assert(1 + 1, \"\");",
            "return __LINE__;",
        ] {
            assert_eq!(hide(&format!("int main(void) {{ int b = 2; {body} }}")), None, "{body}");
        }
    }
}
