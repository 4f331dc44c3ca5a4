//! A C compiler. [`compile`] turns C into assembly, or into the form that `--emit` asks for.

pub mod ast;
pub mod backend;
pub mod course;
#[cfg(not(feature = "longs"))]
pub mod direct;
pub mod driver;
pub mod dump;
pub mod fold;
pub mod ir;
pub mod lexer;
pub mod lower;
pub mod optimizer;
pub mod options;
pub mod parser;
pub mod resolve;
pub mod source;
pub mod target;
pub mod typecheck;
pub mod types;

use options::{Form, Options};

pub fn compile(source: &'static source::Source, options: &Options) -> source::Result<String> {
    let tokens = lexer::lex(source)?;
    match options.emit {
        Some(Form::Tokens) => Ok(dump::tokens(&tokens)),
        Some(Form::Ast) => Ok(dump::tree(&parser::parse(tokens)?)),
        #[cfg(feature = "binary-ops")]
        Some(Form::Simplified) => Ok(dump::simplified_tree(&parser::parse(tokens)?)),
        #[cfg(not(feature = "unary-ops"))]
        _ => Ok(direct::x86::generate(&parser::parse(tokens)?)),
        #[cfg(feature = "unary-ops")]
        _ => generate(parser::parse(tokens)?, options),
    }
}

/// Assembly comes straight from the tree.
#[cfg(all(feature = "unary-ops", not(feature = "longs")))]
fn generate(program: ast::Program, options: &Options) -> source::Result<String> {
    #[cfg(feature = "locals")]
    let program = resolve::resolve(program)?;
    Ok(direct::x86::generate(&program, options.target()))
}

/// The tree gets its types, and becomes assembly by way of an intermediate representation.
///
/// Each step hands on a form that is simpler than the one it was given.
#[cfg(feature = "longs")]
fn generate(program: ast::Program, options: &Options) -> source::Result<String> {
    let target = options.target();

    // These two refuse what is not C. No later step can fail.
    let program = resolve::resolve(program)?;
    let program = typecheck::check(program, target)?;

    // Nesting becomes temporaries, and control flow becomes jumps.
    let program = lower::lower(program, target);

    // Unless a flag asks for a pass, this changes nothing.
    #[cfg(feature = "optimizer")]
    let program = optimizer::optimize(program, &options.passes, target);

    Ok(match options.emit {
        // Three-address code, as text.
        Some(Form::Ir) => program.to_string(),

        // The same code, as a picture.
        #[cfg(feature = "optimizer")]
        Some(Form::Cfg) => optimizer::control_flow_graph(&program),

        // The graph that the register allocator colours.
        #[cfg(feature = "registers")]
        Some(Form::Interference) => backend::interference_graphs(&program, target),

        // Only the back end knows the machine's instructions.
        _ => backend::generate(&program, target),
    })
}
