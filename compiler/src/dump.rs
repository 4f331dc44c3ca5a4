//! Prints tokens and trees for `--emit`.

mod printer;

use crate::{ast::*, lexer::Token};

/// A line for each token but the last: its kind, then its text.
pub fn tokens(tokens: &[Token]) -> String {
    let kind = |token: &Token| format!("{:?}", token.kind).to_lowercase();
    tokens[..tokens.len() - 1].iter().map(|token| kind(token) + " " + token.text + "\n").collect()
}

/// A line for each node, with its children indented below it.
#[cfg(not(feature = "unary-ops"))]
pub fn tree(Program { function: Function { name, body } }: &Program) -> String {
    let Statement::Return(Expression::Constant(value)) = body;
    format!("program\n  function {name}\n    return\n      constant {value}\n")
}

/// A line for each node, with its children indented below it.
#[cfg(feature = "unary-ops")]
pub fn tree(program: &Program) -> String {
    printer::Printer::default().program(program)
}

/// The same tree, with each constant expression replaced by its value.
#[cfg(feature = "binary-ops")]
pub fn simplified_tree(program: &Program) -> String {
    #[cfg(not(feature = "longs"))]
    let fold = |expression: &Expression| crate::fold::evaluate(expression).ok();

    // The type checker works out constants. It is asked only about those that are made of `int`s:
    // the others depend on the target or on a declaration, and the tree must be the same for
    // every target, and for a program that only parses. It is the same evaluator that works out
    // a `case` label, so the two cannot disagree.
    #[cfg(feature = "longs")]
    let fold = crate::typecheck::value_of_ints;

    printer::Printer { fold: Some(fold), ..Default::default() }.program(program)
}
