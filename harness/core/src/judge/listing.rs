//! Finds one function's instructions in any compiler's assembly, AT&T or Intel.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::pattern::pattern;
use crate::suite::Measure;

static COMMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#""(\\.|[^"\\\n])*"|(?s:/\*.*?\*/)|(#|//).*"#));
static LABEL: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*([\w.$@]+)\s*:"));
static REGISTER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^%?([re]?([abcd]x|[sd]i|[sb]p)|([abcd]|[sd]i|[sb]p)l|r\d+[dwb]?|xmm\d+)$")
});
/// The moves that neither extend nor convert.
static PLAIN_MOVE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^mov([bwlq]?|sd|[au]p[sd])$"));

/// One instruction, with single spaces.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Instruction(String);

/// The instructions from the label `function` up to the next label that `is_function` accepts.
/// Nothing else marks a function's end in every compiler's output.
pub fn instructions_of(
    assembly: &str,
    function: &str,
    is_function: impl Fn(&str) -> bool,
) -> Option<Vec<Instruction>> {
    let mut found = None;
    for mut statement in COMMENT.replace_all(assembly, "").split(['\n', ';']) {
        while let Some(label) = LABEL.captures(statement) {
            // macOS puts an underscore before each name.
            let spellings = [&label[1], label[1].strip_prefix('_').unwrap_or(&label[1])];
            if spellings.contains(&function) {
                found.get_or_insert_default();
            } else if found.is_some() && spellings.into_iter().any(&is_function) {
                return found;
            }
            statement = &statement[label[0].len()..];
        }
        let words: Vec<_> = statement.split_whitespace().collect();
        if let Some(instructions) = &mut found
            && words.first().is_some_and(|first| !first.starts_with('.'))
        {
            Vec::push(instructions, Instruction(words.join(" ")));
        }
    }
    found
}

impl Instruction {
    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn counts_towards(&self, measure: Measure) -> bool {
        let text = self.0.to_lowercase();
        let (mnemonic, operands) = text.split_once(' ').unwrap_or((&text, ""));
        let is_any_of = |stems: &[&str]| stems.iter().any(|stem| mnemonic.starts_with(stem));
        match measure {
            Measure::Instructions => true,
            Measure::MemoryAccesses if is_any_of(&["lea", "nop"]) => false,
            Measure::MemoryAccesses => is_any_of(&["push", "pop"]) || operands.contains(['(', '[']),
            Measure::RegisterCopies => {
                PLAIN_MOVE.is_match(mnemonic)
                    && operands.split(',').all(|operand| REGISTER.is_match(operand.trim()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The instructions, memory accesses and register copies of `f`.
    fn counts(assembly: &str) -> Option<[usize; 3]> {
        use Measure::*;
        let instructions = instructions_of(assembly, "f", |name| ["f", "main"].contains(&name))?;
        Some([Instructions, MemoryAccesses, RegisterCopies].map(|measure| {
            let counted = instructions.iter().filter(|i| i.counts_towards(measure));
            counted.count()
        }))
    }

    #[test]
    fn every_way_of_writing_a_function_gives_the_same_counts() {
        for assembly in [
            "f:\n\tpushq %rbp\n\tmovq %rsp, %rbp\n.L1:\n\tleaq 8(%rdi), %rax\n\tmovl (%rax), %eax\n\tret\nmain:\n\tret\n",
            "main: ret\r\n_f: PUSH %rbp; mov %rsp,%rbp # f: (x)\r\nloop1: end1: lea 8(%rdi),%rax\r\nmovsbl (%rax),%eax\r\nret",
            ".intel_syntax noprefix\nf:\n push rbp\n mov rbp, rsp\n /* a;\n b */\n lea rax, [rdi+8]\n mov eax, dword ptr [rax]\n ret\n_main:\n ret",
            "f :\n.cfi_startproc\npush %ebp // x\nmovapd %xmm0, %xmm10\nmovslq %edi, %rax\nfldl 8(%ebp)\nret\n.data\ns: .ascii \"a;b\\\";main: c\"\n",
        ] {
            assert_eq!(counts(assembly), Some([5, 2, 1]), "{assembly}");
        }
    }

    #[test]
    fn a_function_that_is_only_called_is_not_found() {
        assert_eq!(counts(".globl f\nmain:\n call f\n ret\nf2:\n"), None);
    }
}
