//! Tells AArch64, RISC-V and MIPS assembly by an instruction with the register that follows it. A
//! register's name alone might be somebody's variable.

use super::Sign;

const RISCV_COMMON: &str = "li lui mv addi lw sw ld sd";
const RISCV_64_ONLY: &str = "ld sd lwu addiw addw subw negw mulw divw remw slliw sraiw sext.w";
/// A compiler for RV64 would use the forms of these that keep to 32 bits.
const RISCV_WHOLE_REGISTER: &str = "add sub neg mul div rem";

pub fn sign_of_aarch64(words: &[String]) -> Option<Sign> {
    let is_register = |word: &str| is_numbered(word, &["w", "x"]);
    has(words, "mov movz movn movk ldr str ldp stp", is_register).then_some(Sign::Proves)
}

pub fn sign_of_riscv64(words: &[String]) -> Option<Sign> {
    if names_riscv(words, "rv64") || has(words, RISCV_64_ONLY, is_riscv_register) {
        return Some(Sign::Proves);
    }
    has(words, RISCV_COMMON, is_riscv_register).then_some(Sign::Fits)
}

pub fn sign_of_riscv32(words: &[String]) -> Option<Sign> {
    let holds_an_address = |word: &str| ["ra", "x1", "fp"].contains(&word);
    if names_riscv(words, "rv32") || has(words, "sw", holds_an_address) {
        return Some(Sign::Proves);
    }
    has(words, RISCV_WHOLE_REGISTER, is_riscv_register).then_some(Sign::Fits)
}

pub fn sign_of_mips(words: &[String]) -> Option<Sign> {
    has(words, "li addiu addi ori move lw sw jr", |word| word.starts_with('$'))
        .then_some(Sign::Proves)
}

fn has(words: &[String], mnemonics: &str, is_operand: impl Fn(&str) -> bool) -> bool {
    let is_listed = |word: &str| mnemonics.split(' ').any(|mnemonic| mnemonic == word);
    words.windows(2).any(|pair| is_listed(&pair[0]) && is_operand(&pair[1]))
}

/// As in `.attribute arch, "rv32i2p0"`.
fn names_riscv(words: &[String], base: &str) -> bool {
    words.windows(3).any(|three| three[0] == ".attribute" && three[2].starts_with(base))
}

fn is_riscv_register(word: &str) -> bool {
    ["sp", "ra", "fp"].contains(&word) || is_numbered(word, &["a", "t", "s", "x"])
}

fn is_numbered(word: &str, letters: &[&str]) -> bool {
    let number = letters.iter().find_map(|letter| word.strip_prefix(letter)?.parse::<u8>().ok());
    number.is_some_and(|number| number < 32)
}
