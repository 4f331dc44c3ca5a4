//! A C compiler. [`compile`] is the whole pipeline, and each of its steps is a module.

pub mod ast;
#[cfg(feature = "longs")]
pub mod backend;
#[cfg(not(feature = "longs"))]
pub mod codegen;
#[cfg(feature = "course")]
pub mod course;
pub mod driver;
pub mod dump;
#[cfg(feature = "binary-ops")]
pub mod fold;
#[cfg(feature = "longs")]
pub mod ir;
pub mod lexer;
#[cfg(feature = "longs")]
pub mod lower;
#[cfg(feature = "optimizer")]
pub mod optimizer;
pub mod options;
pub mod parser;
#[cfg(feature = "locals")]
pub mod resolve;
pub mod source;
pub mod target;
#[cfg(feature = "longs")]
pub mod typecheck;
#[cfg(feature = "longs")]
pub mod types;

use options::{Form, Options};
use source::Result;

/// Turns C into assembly, or into the earlier form that `--emit` asks for.
pub fn compile(text: &'static str, options: &Options) -> Result<String> {
    let tokens = lexer::lex(text)?;
    if options.emit == Some(Form::Tokens) {
        return Ok(dump::tokens(&tokens));
    }

    let program = parser::parse(tokens)?;
    if options.emit == Some(Form::Ast) {
        return Ok(dump::tree(&program));
    }
    #[cfg(feature = "binary-ops")]
    if options.emit == Some(Form::Simplified) {
        return Ok(dump::simplified_tree(&program));
    }

    #[cfg(feature = "locals")]
    let program = resolve::resolve(program)?;
    generate(program, options)
}

#[cfg(not(feature = "longs"))]
fn generate(program: ast::Program, options: &Options) -> Result<String> {
    Ok(codegen::generate(&program, options.target()))
}

#[cfg(feature = "longs")]
fn generate(program: ast::Program, options: &Options) -> Result<String> {
    let target = options.target();
    let program = typecheck::check(program, target.word)?;
    let program = lower::lower(program, target.word);
    #[cfg(feature = "optimizer")]
    let program = optimizer::optimize(program, &options.passes, target);
    #[cfg(feature = "optimizer")]
    if options.emit == Some(Form::Cfg) {
        return Ok(optimizer::control_flow_graph(&program));
    }
    if options.emit == Some(Form::Ir) {
        return Ok(program.to_string());
    }
    #[cfg(feature = "registers")]
    if options.emit == Some(Form::Interference) {
        return Ok(backend::interference_graphs(&program, target));
    }
    Ok(backend::generate(&program, target))
}
