//! Tells x86-64's assembly from i386's in any syntax, and advice about either from general advice.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Sign;
use crate::pattern::pattern;

pub const TRIAL: &str = ".globl main\nmain: movl $RESULT, %eax\nret\ncall exit\n";

const NARROW_REGISTERS: [&str; 6] = ["eax", "ebx", "ecx", "edx", "esi", "edi"];
const WIDE_REGISTERS: [&str; 9] = ["rax", "rbx", "rcx", "rdx", "rsi", "rdi", "rsp", "rbp", "rip"];

/// A register, or an instruction in backquotes.
static MENTION: LazyLock<Regex> = LazyLock::new(|| {
    let sized = "mov|add|sub|i?mul|i?div|neg|not|and|x?or|cmp|test|s[ah][lr]|push|pop|lea|inc|dec";
    let others = r"cltd|cltq|cqto|cdq|cqo|leave|ret|(mov|cvt|u?comi|set|xorp)[a-z2]+|j[a-z]{1,3}";
    let names = r"%[a-z][a-z\d]|\b([er]([abcd]x|[sd]i|[sb]p)|xmm\d*|SSE)\b|x86|i386";
    pattern(&format!(r"{names}|`(({sized})([bwlq]|sd)?|{others})[` ]"))
});

pub fn sign_of_64_bits(words: &[String]) -> Option<Sign> {
    let is_wide = register_among(words, &WIDE_REGISTERS);
    if words.iter().any(|word| word == ".code64" || is_wide(word)) {
        return Some(Sign::Proves);
    }
    // Even without its `%`, which a beginner may have forgotten.
    words.iter().any(|word| word.trim_start_matches('%') == "eax").then_some(Sign::Fits)
}

pub fn sign_of_32_bits(words: &[String]) -> Option<Sign> {
    let is_stack = register_among(words, &["esp"]);
    let is_narrow = register_among(words, &NARROW_REGISTERS);
    let is_push = |pair: &[String]| pair[0] == "pushl" || pair[0] == "push" && is_narrow(&pair[1]);
    let is_shown = words.iter().any(|word| word == ".code32" || is_stack(word));
    (is_shown || words.windows(2).any(is_push)).then_some(Sign::Proves)
}

pub fn is_mentioned_in(advice: &str) -> bool {
    MENTION.is_match(advice)
}

/// A test of whether a word names one of `registers`, in the syntax that `words` are in.
fn register_among(words: &[String], registers: &'static [&str]) -> impl Fn(&str) -> bool + use<> {
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
    let is_nasm = has(&["global"]) && !has(&[".globl", ".global"]);
    // In AT&T syntax a bare `rax` is somebody's variable.
    let prefix = if has(&["noprefix"]) || is_nasm { "" } else { "%" };
    move |word| word.strip_prefix(prefix).is_some_and(|name| registers.contains(&name))
}
