//! Checks statements.

use std::collections::HashSet;

use super::{Checker, constants};
use crate::ast;
use crate::ir::{self, Constant};
use crate::source::{Result, error};
use crate::typecheck::typed::{Label, Statement};

impl Checker {
    pub(super) fn items(&mut self, items: &[ast::BlockItem]) -> Result<Statement> {
        let mut statements = Vec::new();
        for item in items {
            match item {
                ast::BlockItem::Declaration(declaration) => {
                    statements.extend(self.declaration(declaration)?)
                }
                ast::BlockItem::Statement(statement) => statements.push(self.statement(statement)?),
            }
        }
        Ok(Statement::Block(statements))
    }

    fn statement(&mut self, statement: &ast::Statement) -> Result<Statement> {
        Ok(match statement {
            ast::Statement::Return(value) => {
                let returns = self.returns.expect("a statement is inside a function");
                #[cfg(feature = "void")]
                if returns.is_void() {
                    return error(value.position, "a `void` function cannot return a value");
                }
                Statement::Return(Some(self.assigned(value, returns)?))
            }
            #[cfg(feature = "void")]
            ast::Statement::ReturnNothing(position) => match self.returns {
                Some(ty) if !ty.is_void() => {
                    return error(*position, format!("this function must return `{ty}`"));
                }
                _ => Statement::Return(None),
            },
            ast::Statement::Expression(Some(expression)) => {
                Statement::Evaluate(self.value(expression)?)
            }
            ast::Statement::Expression(None) => Statement::Block(Vec::new()),
            ast::Statement::If { condition, then, otherwise } => self.scoped(|checker| {
                Ok(Statement::If {
                    condition: checker.condition(condition)?,
                    then: checker.body(then)?,
                    otherwise: otherwise.as_ref().map(|body| checker.body(body)).transpose()?,
                })
            })?,
            ast::Statement::Goto(label) => Statement::Goto(label.text),
            ast::Statement::Labeled { label, body } => {
                Statement::Labeled(Label::Named(label.text), self.statement(body)?.into())
            }
            ast::Statement::Block(items) => self.scoped(|checker| checker.items(items))?,
            ast::Statement::Loop(statement) => {
                self.scoped(|checker| checker.loop_statement(statement))?
            }
            ast::Statement::Break(_) => Statement::Break,
            ast::Statement::Continue(_) => Statement::Continue,
            ast::Statement::Switch(statement) => self.switch_statement(statement)?,
        })
    }

    /// What an `if`, a loop or a `switch` controls is a scope, with braces or without.
    fn body(&mut self, statement: &ast::Statement) -> Result<Box<Statement>> {
        self.scoped(|checker| checker.statement(statement)).map(Box::new)
    }

    fn loop_statement(&mut self, statement: &ast::Loop) -> Result<Statement> {
        Ok(match statement {
            ast::Loop::While { condition, body } => {
                let condition = Some(self.condition(condition)?);
                Statement::Loop { tests_first: true, condition, body: self.body(body)?, step: None }
            }
            ast::Loop::DoWhile { body, condition } => {
                let (body, condition) = (self.body(body)?, Some(self.condition(condition)?));
                Statement::Loop { tests_first: false, condition, body, step: None }
            }
            ast::Loop::For { start, condition, step, body } => {
                let first = self.items(std::slice::from_ref(start))?;
                #[cfg(feature = "structs")]
                self.check_declares_no_tag(start)?;
                let rest = Statement::Loop {
                    tests_first: true,
                    condition: condition.as_ref().map(|test| self.condition(test)).transpose()?,
                    step: step.as_ref().map(|step| self.value(step)).transpose()?,
                    body: self.body(body)?,
                };
                Statement::Block(vec![first, rest])
            }
        })
    }

    fn switch_statement(&mut self, statement: &ast::Switch) -> Result<Statement> {
        Ok(match statement {
            ast::Switch::Select { value, body } => {
                self.scoped(|checker| checker.select(value, body))?
            }
            ast::Switch::Case { value, body } => {
                Statement::Labeled(Label::Case(self.case(value)?), self.statement(body)?.into())
            }
            ast::Switch::Default { body, .. } => {
                Statement::Labeled(Label::Default, self.statement(body)?.into())
            }
        })
    }

    fn select(&mut self, value: &ast::Expression, body: &ast::Statement) -> Result<Statement> {
        let value = self.integer_value(value, "what a `switch` tests")?;
        let value = self.promote(value);
        self.switches.push((value.ty, HashSet::new()));
        let body = self.body(body)?;
        self.switches.pop();
        Ok(Statement::Switch { value, body })
    }

    /// Cases are compared once they have the type of the `switch`, which may make two of them equal.
    fn case(&mut self, value: &ast::Expression) -> Result<Constant> {
        let value = self.integer_value(value, "a `case` label")?;
        let innermost = self.switches.len() - 1;
        let value = self.convert(value, self.switches[innermost].0);
        let constant = constants::integer(&value, self.target)
            .or_else(|unknown| unknown.error(value.position, "a `case` label"))?;
        if !self.switches[innermost].1.insert(constant) {
            let number = ir::evaluate::number(constant, value.ty.sign());
            return error(value.position, format!("this `switch` already has a case {number}"));
        }
        Ok(constant)
    }
}
