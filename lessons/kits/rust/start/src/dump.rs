//! Prints tokens and trees for `--emit`.

use crate::ast::*;
use crate::lexer::Token;

/// A line for each token but the last: its kind, then its text.
pub fn tokens(tokens: &[Token]) -> String {
    let kind = |token: &Token| format!("{:?}", token.kind).to_lowercase();
    tokens[..tokens.len() - 1].iter().map(|token| kind(token) + " " + token.text + "\n").collect()
}

/// A line for each node, with its children indented below it:
///
/// ```text
/// program
///   function main
///     return
///       constant 2
/// ```
pub fn tree(_program: &Program) -> String {
    // YOUR TREE PRINTER GOES HERE.
    todo!("write tree() in src/dump.rs")
}
