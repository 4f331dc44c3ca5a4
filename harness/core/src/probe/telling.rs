//! Programs that make a compiler use the stack, where related targets differ. Each returns 2.

use stages::Stage;

/// More values than x86 has registers.
const CROWD: usize = 16;

/// The simplest first. Each defeats a compiler that gets through those before it with registers
/// alone, or by folding them.
pub fn programs(last: Stage) -> impl Iterator<Item = String> {
    let nested = format!("{}2{}", "(3 - 2) * (".repeat(CROWD), ")".repeat(CROWD));
    let declarations = for_each_variable(|n| format!("int v{n} = {n}; "));
    let updates = for_each_variable(|n| format!("v{n} = (v{n} * 3 + v{}) / 5; ", (n + 1) % CROWD));
    let sum = for_each_variable(|n| format!("v{n} + "));
    let result = format!("return 2 + ({sum}0 < 0);");
    let programs = [
        (Stage::at::<2>(), main("return -~1;")),
        (Stage::at::<3>(), main(&format!("return {nested};"))),
        (Stage::at::<5>(), main(&format!("{declarations}{updates}{result}"))),
        (Stage::at::<8>(), main(&format!("{declarations}while (v9 > 0) {{ {updates}}} {result}"))),
        (Stage::at::<9>(), "int putchar(int c);\n".to_owned() + &main("return putchar(10) / 5;")),
    ];
    programs.into_iter().filter(move |(needed, _)| *needed <= last).map(|(_, source)| source)
}

fn for_each_variable(text: impl Fn(usize) -> String) -> String {
    (0..CROWD).map(text).collect()
}

fn main(body: &str) -> String {
    format!("int main(void) {{\n    {body}\n}}\n")
}
