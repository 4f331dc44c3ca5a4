//! Writes C programs of any size.

use fastrand::Rng;

pub const TRIVIAL: &str = "int main(void) { return 0; }\n";

/// As many lines as a function that a person would write.
pub const USUAL_FUNCTION: usize = 30;

const PRELUDE: &str = "struct point { int x; long y; double z; };
int table[64];
struct point origin;
int f0(int a, int b, struct point *p) { return a + b + p->x; }
";
const LOCALS: &str = "int c = a ^ b; long d = a; double e = b; int row[8] = {1, 2, 3};";
const LEAVES: [&str; 7] = ["a", "b", "c", "d", "p->x", "table[a & 63]", "row[b & 7]"];
const OPERATORS: [&str; 11] = ["+", "-", "*", "&", "|", "^", "<", "==", "&&", "+", "-"];

/// A mix of arithmetic, arrays, structures, branches, loops and calls, with a statement to a line.
pub fn mixed(lines: usize, lines_per_function: usize) -> String {
    let (mut random, mut text) = (Rng::with_seed(1), PRELUDE.to_owned());
    for number in 1..=lines / lines_per_function {
        text += &format!("int f{number}(int a, int b, struct point *p) {{\n{LOCALS}\n");
        text.extend((4..lines_per_function).map(|_| statement(&mut random, number)));
        text += "return a + b + c + d + e;\n}\n";
    }
    text + TRIVIAL
}

fn statement(random: &mut Rng, functions: usize) -> String {
    let (deep, shallow) = (expression(random, 2), expression(random, 1));
    match random.u32(..6) {
        0 => format!("{} = {deep};\n", random.char('a'..='d')),
        1 => format!("table[c & 63] += {deep};\n"),
        2 => format!("if ({deep}) b = {shallow}; else c++;\n"),
        3 => format!("for (int i = 0; i < 8; i++) row[i] += {shallow};\n"),
        4 => format!("e = e * 0.5 + {shallow}; p->z += e;\n"),
        _ => format!("c += f{}({shallow}, a, &origin);\n", random.usize(..functions)),
    }
}

fn expression(random: &mut Rng, depth: usize) -> String {
    if depth == 0 {
        let leaf = LEAVES.get(random.usize(..=LEAVES.len()));
        return leaf.map_or_else(|| random.u32(1..1000).to_string(), ToString::to_string);
    }
    let (operator, shallower) = (OPERATORS[random.usize(..OPERATORS.len())], random.usize(..depth));
    format!("({} {operator} {})", expression(random, depth - 1), expression(random, shallower))
}

pub fn nested_parentheses(count: usize) -> String {
    in_main(&format!("return {}a{};", "(".repeat(count), ")".repeat(count)))
}

pub fn long_sum(count: usize) -> String {
    in_main(&format!("return {}0;", "a + ".repeat(count)))
}

pub fn else_ifs(count: usize) -> String {
    in_main(&("if (a == 2) a++; else ".repeat(count) + ";"))
}

pub fn live_locals(count: usize) -> String {
    let declarations = (0..count).map(|number| format!("int v{number} = a++;\n"));
    let uses = (0..count).map(|number| format!("a ^= v{number};\n"));
    in_main(&declarations.chain(uses).collect::<String>())
}

/// Each trip of the loop moves a value one place, so an analysis may need as many rounds.
pub fn chain_in_a_loop(count: usize) -> String {
    let declarations: String = (0..=count).map(|number| format!("int v{number} = 0;\n")).collect();
    let moves: String =
        (0..count).map(|number| format!("v{number} = v{};\n", number + 1)).collect();
    in_main(&format!("{declarations}while (a--) {{ {moves}v{count} = a; }} return v0;"))
}

fn in_main(body: &str) -> String {
    format!("int main(void) {{ static int a = 1; {body} }}\n")
}
