//! Name resolution: binds each name to its declaration, and refuses what parses but means nothing.
//!
//! It fills in the tree's [`Binding`]s, so that no later pass need know about scopes.

#![cfg(feature = "locals")]

mod expressions;
mod functions;
mod globals;
mod labels;
mod loops;
pub mod scopes;

use crate::ast::*;
use crate::source::{Result, error};

pub fn resolve(mut program: Program) -> Result<Program> {
    Resolver::default().program(&mut program)?;
    Ok(program)
}

#[derive(Default)]
struct Resolver {
    /// What each name that has been declared so far stands for.
    #[cfg(not(feature = "blocks"))]
    names: std::collections::HashMap<&'static str, Binding>,

    /// What each name that is in scope stands for.
    #[cfg(feature = "blocks")]
    names: scopes::Scopes<Binding>,

    /// How many local variables the function has declared so far.
    locals: usize,

    /// The labels that the function has defined and jumped to so far.
    #[cfg(feature = "conditionals")]
    labels: labels::Labels,

    /// What a `break` or a `case` here would belong to.
    #[cfg(feature = "loops")]
    enclosing: loops::Enclosing,

    /// What the whole file has declared so far, in any scope.
    #[cfg(feature = "functions")]
    symbols: functions::Symbols,
}

impl Resolver {
    #[cfg(not(feature = "functions"))]
    fn program(&mut self, Program { function }: &mut Program) -> Result<()> {
        self.items(&mut function.body)?;
        #[cfg(feature = "conditionals")]
        self.labels.finish_function()?;
        function.locals = self.locals;
        Ok(())
    }

    fn local_declaration(&mut self, declaration: &mut Declaration) -> Result<()> {
        match declaration {
            #[cfg(feature = "globals")]
            Declaration::Variable(variable) if variable.storage.is_some() => {
                self.local_static_or_extern(variable)
            }
            Declaration::Variable(variable) => {
                // A variable is in scope in its own initializer.
                self.declare_local(&mut variable.name)?;
                self.optional_expression(&mut variable.initializer)
            }
            #[cfg(feature = "functions")]
            Declaration::Function(function) => self.local_function(function),

            // A tag names a type, so it is the type checker's business.
            #[cfg(feature = "structs")]
            Declaration::Structure(_) => Ok(()),
        }
    }

    /// Gives a new variable the next place in the frame.
    fn declare_local(&mut self, name: &mut Name) -> Result<()> {
        self.locals += 1;
        self.bind(name, Binding::Local(self.locals - 1))
    }

    /// Makes `name` stand for `binding` from here on.
    fn bind(&mut self, name: &mut Name, binding: Binding) -> Result<()> {
        name.binding = binding;
        match self.names.insert(name.text, binding) {
            Some(earlier) if earlier != binding => {
                error(name.position, format!("`{}` is already declared in this scope", name.text))
            }
            _ => Ok(()),
        }
    }

    /// Binds a use of a name to its declaration.
    fn look_up(&self, name: &mut Name) -> Result<()> {
        let Some(&binding) = self.names.get(name.text) else {
            return error(name.position, format!("`{}` is not declared", name.text));
        };
        name.binding = binding;
        Ok(())
    }

    fn items(&mut self, items: &mut [BlockItem]) -> Result<()> {
        for item in items {
            match item {
                BlockItem::Declaration(declaration) => self.local_declaration(declaration)?,
                BlockItem::Statement(statement) => self.statement(statement)?,
            }
        }
        Ok(())
    }

    fn statement(&mut self, statement: &mut Statement) -> Result<()> {
        match statement {
            Statement::Return(value) => self.expression(value),

            // Whether the function may return nothing depends on its type, which is for the type
            // checker to look at.
            #[cfg(feature = "void")]
            Statement::ReturnNothing(_) => Ok(()),

            Statement::Expression(expression) => self.optional_expression(expression),
            #[cfg(feature = "conditionals")]
            Statement::If { condition, then, otherwise } => {
                self.expression(condition)?;
                self.statement(then)?;
                match otherwise {
                    Some(otherwise) => self.statement(otherwise),
                    None => Ok(()),
                }
            }
            #[cfg(feature = "conditionals")]
            Statement::Goto(label) => {
                self.labels.jump_to(*label);
                Ok(())
            }
            #[cfg(feature = "conditionals")]
            Statement::Labeled { label, body } => {
                self.labels.define(*label)?;
                self.statement(body)
            }
            #[cfg(feature = "blocks")]
            Statement::Block(items) => {
                self.names.enter();
                self.items(items)?;
                self.names.leave();
                Ok(())
            }
            #[cfg(feature = "loops")]
            Statement::Loop(statement) => self.loop_statement(statement),
            #[cfg(feature = "loops")]
            Statement::Break(position) => self.enclosing.check_break(*position),
            #[cfg(feature = "loops")]
            Statement::Continue(position) => self.enclosing.check_continue(*position),
            #[cfg(feature = "loops")]
            Statement::Switch(statement) => self.switch_statement(statement),
        }
    }
}
