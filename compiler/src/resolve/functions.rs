//! Resolves functions, and keeps the table of what has a name in the assembly.

#![cfg(feature = "functions")]

use std::collections::HashMap;

use super::Resolver;
use crate::ast::*;
use crate::source::{Result, error};

#[derive(Default)]
pub struct Symbols {
    pub list: Vec<Symbol>,
    by_name: HashMap<&'static str, usize>,
    /// The function's name in each call so far.
    #[cfg(feature = "globals")]
    pub calls: Vec<Name>,
}

impl Symbols {
    pub fn add(&mut self, name: String, kind: SymbolKind) -> usize {
        self.list.push(Symbol {
            name,
            kind,
            is_defined: false,
            #[cfg(feature = "globals")]
            storage: Default::default(),
        });
        self.list.len() - 1
    }

    /// Finds the symbol that earlier declarations of `name` made, or makes it.
    pub fn declare(&mut self, name: &Name, kind: SymbolKind) -> Result<usize> {
        let Some(&index) = self.by_name.get(name.text) else {
            self.by_name.insert(name.text, self.list.len());
            return Ok(self.add(name.text.to_owned(), kind));
        };
        let earlier = match self.list[index].kind {
            earlier if earlier == kind => return Ok(index),
            SymbolKind::Function { parameters } => {
                format!("a function of {}", count(parameters, "parameter"))
            }
            #[cfg(feature = "globals")]
            SymbolKind::Variable => "a variable".to_owned(),
        };
        error(name.position, format!("`{}` was declared earlier as {earlier}", name.text))
    }

    pub fn define(&mut self, index: usize, name: &Name) -> Result<()> {
        if std::mem::replace(&mut self.list[index].is_defined, true) {
            return error(name.position, format!("`{}` is already defined", name.text));
        }
        Ok(())
    }
}

impl Resolver {
    pub(super) fn program(&mut self, program: &mut Program) -> Result<()> {
        for declaration in &mut program.declarations {
            match declaration {
                Declaration::Function(function) => self.function(function)?,
                #[cfg(not(feature = "globals"))]
                Declaration::Variable(_) => unreachable!("the parser takes only functions here"),
                #[cfg(feature = "globals")]
                Declaration::Variable(variable) => self.file_scope_variable(variable)?,
                // A tag names a type, so it is the type checker's business.
                #[cfg(feature = "structs")]
                Declaration::Structure(_) => {}
            }
        }
        #[cfg(feature = "globals")]
        self.check_static_functions()?;
        program.symbols = std::mem::take(&mut self.symbols.list);
        Ok(())
    }

    /// A block may declare a function, but not define one.
    pub(super) fn local_function(&mut self, function: &mut Function) -> Result<()> {
        let position = function.name.position;
        if function.body.is_some() {
            return error(position, "a function cannot be defined inside another");
        }
        #[cfg(feature = "globals")]
        if function.storage == Some(StorageClass::Static) {
            return error(position, "a function declared in a block cannot be `static`");
        }
        self.function(function)
    }

    fn function(&mut self, function: &mut Function) -> Result<()> {
        let parameters = function.parameters.len();
        let index = self.symbols.declare(&function.name, SymbolKind::Function { parameters })?;
        #[cfg(feature = "globals")]
        self.link(index, &function.name, function.storage.or(Some(StorageClass::Extern)))?;
        // The name is bound before the body is resolved, so that the function can call itself.
        self.bind(&mut function.name, Binding::Symbol(index))?;

        // The parameters and the body's outermost declarations share one scope.
        let outer_locals = std::mem::take(&mut self.locals);
        self.names.enter();
        for parameter in &mut function.parameters {
            self.declare_local(parameter)?;
        }
        if let Some(body) = &mut function.body {
            self.symbols.define(index, &function.name)?;
            self.items(body)?;
            self.labels.finish_function()?;
        }
        self.names.leave();
        function.locals = std::mem::replace(&mut self.locals, outer_locals);
        Ok(())
    }

    pub(super) fn check_call(&mut self, name: &Name, arguments: usize) -> Result<()> {
        let Some(parameters) = self.parameter_count(name) else {
            let message = format!("`{}` is a variable, so it cannot be called", name.text);
            return error(name.position, message);
        };
        if arguments != parameters {
            let wanted = count(parameters, "argument");
            let message = format!("`{}` takes {wanted}, not {arguments}", name.text);
            return error(name.position, message);
        }
        #[cfg(feature = "globals")]
        self.symbols.calls.push(*name);
        Ok(())
    }

    pub(super) fn check_is_variable(&self, name: &Name) -> Result<()> {
        if self.parameter_count(name).is_some() {
            let problem = "can only be called: the course does not cover pointers to functions";
            return error(name.position, format!("`{}` is a function, and {problem}", name.text));
        }
        Ok(())
    }

    /// `None` if the name is not a function's.
    fn parameter_count(&self, name: &Name) -> Option<usize> {
        let Binding::Symbol(index) = name.binding else {
            return None;
        };
        match self.symbols.list[index].kind {
            SymbolKind::Function { parameters } => Some(parameters),
            #[cfg(feature = "globals")]
            SymbolKind::Variable => None,
        }
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
