//! The parts of the tree that declare names.

#![cfg(feature = "locals")]

mod symbols;
mod types;

use super::{Expression, Statement};
use crate::source::Position;
#[cfg(feature = "functions")]
pub use symbols::*;
#[cfg(feature = "longs")]
pub use types::*;

/// An identifier, where it is declared or used.
#[derive(Clone, Copy)]
pub struct Name {
    pub text: &'static str,
    pub position: Position,
    /// Filled in by name resolution.
    pub binding: Binding,
}

/// What a name stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Binding {
    /// All that the parser knows.
    Unresolved,
    /// A variable in the function's frame. They are numbered from 0.
    Local(usize),
    /// An index into [`Program::symbols`].
    #[cfg(feature = "functions")]
    Symbol(usize),
}

pub type Block = Vec<BlockItem>;

/// A declaration is not a statement, so it can stand only directly in a block.
pub enum BlockItem {
    Declaration(Declaration),
    Statement(Statement),
}

pub enum Declaration {
    Variable(Variable),

    /// A definition or a prototype.
    #[cfg(feature = "functions")]
    Function(Function),

    /// A type, which declares no variable.
    #[cfg(feature = "structs")]
    Structure(StructureDeclaration),
}

/// `int name = initializer;`
pub struct Variable {
    pub name: Name,

    /// `static` or `extern`, if the declaration has either.
    #[cfg(feature = "globals")]
    pub storage: Option<StorageClass>,

    /// As written. The type checker finds out whether it is a valid type.
    #[cfg(feature = "longs")]
    pub ty: TypeName,

    pub initializer: Option<Expression>,
}

/// `int name(void) { body }`
#[cfg(not(feature = "functions"))]
pub struct Function {
    pub name: &'static str,
    pub body: Block,
    /// How many local variables it has. Filled in by name resolution.
    pub locals: usize,
}

/// `int name(parameters) { body }`, or a prototype, which has `;` for a body.
#[cfg(feature = "functions")]
pub struct Function {
    pub name: Name,

    /// `static` or `extern`, if the declaration has either.
    #[cfg(feature = "globals")]
    pub storage: Option<StorageClass>,

    /// The types of the result and the parameters, as written.
    #[cfg(feature = "longs")]
    pub signature: Signature,

    pub parameters: Vec<Name>,

    /// `None` in a prototype.
    pub body: Option<Block>,

    /// How many local variables it has, parameters first. Filled in by name resolution.
    pub locals: usize,
}

#[cfg(feature = "globals")]
#[derive(Clone, Copy, PartialEq)]
pub enum StorageClass {
    /// In a block, the variable outlives the block. Outside one, the name is private to the file.
    Static,
    /// The thing may be defined somewhere else.
    Extern,
}
