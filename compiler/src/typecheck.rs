//! The type checker: gives every expression a type, and writes out what C leaves implicit.
//!
//! It turns the parser's tree, with its names resolved, into the smaller [`typed`] tree.

#![cfg(feature = "longs")]

mod arrays;
mod constants;
mod conversions;
mod declarations;
mod expressions;
mod objects;
mod pointers;
mod statements;
mod structures;
mod type_names;
pub mod typed;

use std::collections::HashSet;

use crate::ast;
use crate::ir::{self, Constant, Scalar};
use crate::source::{Position, Result, error};
use crate::target::Target;
use crate::types::Type;
use typed::*;

pub fn check(program: ast::Program, target: &'static Target) -> Result<Program> {
    let symbols = program.symbols.iter().map(|symbol| ir::Symbol {
        name: symbol.name.clone(),
        is_external: symbol.storage.is_external(),
        data: None,
    });
    let mut checker = Checker {
        symbols: symbols.collect(),
        declared: vec![None; program.symbols.len()],
        ..Checker::new(target)
    };
    // Each declaration is freed once it is checked, so the new tree can have its memory.
    for declaration in program.declarations {
        checker.declaration(&declaration)?;
    }
    checker.allocate_the_rest(&program.symbols)?;
    let Checker { functions, symbols, .. } = checker;
    Ok(Program { functions, symbols })
}

/// The value of an expression that is made only of `int` constants, for `--emit simplified`.
pub fn value_of_ints(expression: &ast::Expression) -> Option<i32> {
    if !constants::has_only_ints(expression) {
        return None;
    }
    // Every target has the same `int`.
    let target = &crate::target::X86_64;
    let typed = Checker::new(target).value(expression).ok()?;
    constants::number(&typed, target).ok()?.signed().try_into().ok()
}

struct Checker {
    target: &'static Target,
    /// The functions that have been checked.
    functions: Vec<Function>,
    /// Numbered as name resolution numbered them.
    symbols: Vec<ir::Symbol>,
    /// For each symbol, the type that its first declaration gave it, and where.
    declared: Vec<Option<(Type, Position)>>,

    /// What the current function returns.
    returns: Option<Type>,
    /// Its variables so far, numbered as name resolution numbered them.
    locals: Vec<Local>,
    /// For each `switch` around the current statement, its type and the cases so far.
    switches: Vec<(Type, HashSet<Constant>)>,

    /// The structure that each tag in scope stands for.
    #[cfg(feature = "structs")]
    tags: crate::resolve::scopes::Scopes<&'static crate::types::Structure>,
}

impl Checker {
    fn new(target: &'static Target) -> Checker {
        Checker {
            target,
            functions: Vec::new(),
            symbols: Vec::new(),
            declared: Vec::new(),
            returns: None,
            locals: Vec::new(),
            switches: Vec::new(),
            #[cfg(feature = "structs")]
            tags: Default::default(),
        }
    }

    /// The IR's type for one that is known to fit a register.
    fn scalar(&self, ty: Type) -> Scalar {
        ty.scalar(self.target).expect("the caller has checked the type")
    }

    /// An integer constant, cut down to `ty`.
    fn integer(&self, value: i64, ty: Type, position: Position) -> Expression {
        Kind::Constant(Constant::new(self.scalar(ty), value)).of(ty, position)
    }

    /// The size of a type that must be complete here.
    fn size(&self, ty: Type, position: Position) -> Result<u64> {
        match ty.size(self.target) {
            Some(size) => Ok(size),
            None => error(position, format!("`{ty}` is incomplete, so it has no size")),
        }
    }

    /// Checks something that is a scope of its own.
    fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        #[cfg(feature = "structs")]
        self.tags.enter();
        let checked = check(self)?;
        #[cfg(feature = "structs")]
        self.tags.leave();
        Ok(checked)
    }
}
