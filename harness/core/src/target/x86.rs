//! Tells x86-64's assembly from i386's, in either syntax.

pub const TRIAL: &str = ".globl main\nmain: movl $RESULT, %eax\nret\ncall exit\n";

const NARROW_REGISTERS: [&str; 6] = ["eax", "ebx", "ecx", "edx", "esi", "edi"];
const WIDE_REGISTERS: [&str; 9] = ["rax", "rbx", "rcx", "rdx", "rsi", "rdi", "rsp", "rbp", "rip"];

pub fn is_64_bit(words: &[String]) -> bool {
    let is_wide = register_among(words, &WIDE_REGISTERS);
    words.iter().any(|word| word == ".code64" || is_wide(word))
}

pub fn is_32_bit(words: &[String]) -> bool {
    let is_stack = register_among(words, &["esp"]);
    let is_narrow = register_among(words, &NARROW_REGISTERS);
    let is_push = |pair: &[String]| pair[0] == "pushl" || pair[0] == "push" && is_narrow(&pair[1]);
    words.iter().any(|word| word == ".code32" || is_stack(word)) || words.windows(2).any(is_push)
}

/// A test of whether a word names one of `registers`, in the syntax that `words` are in.
fn register_among(words: &[String], registers: &'static [&str]) -> impl Fn(&str) -> bool + use<> {
    // In AT&T syntax a bare `rax` is somebody's variable.
    let prefix = if words.iter().any(|word| word == "noprefix") { "" } else { "%" };
    move |word| word.strip_prefix(prefix).is_some_and(|name| registers.contains(&name))
}
