//! Prints declarations and statements.

#![cfg(feature = "locals")]

use super::Printer;
use crate::ast::*;

impl Printer {
    #[cfg(not(feature = "functions"))]
    pub fn program(mut self, Program { function }: &Program) -> String {
        self.node("program", |printer| {
            printer.node(&format!("function {}", function.name), |printer| {
                printer.items(&function.body);
            });
        });
        self.text
    }

    /// The items become children of the node that is being printed.
    fn items(&mut self, items: &[BlockItem]) {
        for item in items {
            match item {
                BlockItem::Declaration(declaration) => self.declaration(declaration),
                BlockItem::Statement(statement) => self.statement(statement),
            }
        }
    }

    /// Whatever else a declaration says follows the name, on the same line.
    fn declaration(&mut self, declaration: &Declaration) {
        match declaration {
            Declaration::Variable(variable) => {
                let label = format!("declare {}", variable.name.text);
                #[cfg(feature = "globals")]
                let label = label + storage(variable.storage);
                #[cfg(feature = "longs")]
                let label = label + &super::types::annotation(&variable.ty);
                self.operator(&label, variable.initializer.as_ref().as_slice());
            }
            #[cfg(feature = "functions")]
            Declaration::Function(function) => self.function(function),
            // Its members are printed as declarations are.
            #[cfg(feature = "structs")]
            Declaration::Structure(structure) => self.structure(structure),
        }
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Return(value) => self.operator("return", &[value]),
            #[cfg(feature = "void")]
            Statement::ReturnNothing(_) => self.operator("return", &[]),
            Statement::Expression(Some(expression)) => self.operator("expression", &[expression]),
            Statement::Expression(None) => self.operator("empty", &[]),
            #[cfg(feature = "conditionals")]
            Statement::If { condition, then, otherwise } => self.node("if", |printer| {
                printer.expression(condition);
                printer.statement(then);
                if let Some(otherwise) = otherwise {
                    printer.statement(otherwise);
                }
            }),
            #[cfg(feature = "conditionals")]
            Statement::Goto(label) => self.operator(&format!("goto {}", label.text), &[]),
            #[cfg(feature = "conditionals")]
            Statement::Labeled { label, body } => {
                self.node(&format!("label {}", label.text), |printer| printer.statement(body));
            }
            #[cfg(feature = "blocks")]
            Statement::Block(items) => self.node("block", |printer| printer.items(items)),
            #[cfg(feature = "loops")]
            Statement::Loop(statement) => self.loop_statement(statement),
            #[cfg(feature = "loops")]
            Statement::Break(_) => self.operator("break", &[]),
            #[cfg(feature = "loops")]
            Statement::Continue(_) => self.operator("continue", &[]),
            #[cfg(feature = "loops")]
            Statement::Switch(statement) => match &**statement {
                Switch::Select { value, body } => self.headed("switch", value, body),
                Switch::Case { value, body } => self.headed("case", value, body),
                Switch::Default { body, .. } => {
                    self.node("default", |printer| printer.statement(body))
                }
            },
        }
    }
}

#[cfg(feature = "loops")]
impl Printer {
    fn loop_statement(&mut self, statement: &Loop) {
        match statement {
            Loop::While { condition, body } => self.headed("while", condition, body),
            Loop::DoWhile { body, condition } => self.node("do", |printer| {
                printer.statement(body);
                printer.expression(condition);
            }),
            Loop::For { start, condition, step, body } => self.node("for", |printer| {
                // A missing clause is a node too, or the other two could not be told apart.
                printer.items(std::slice::from_ref(start));
                for clause in [condition, step] {
                    match clause {
                        Some(expression) => printer.expression(expression),
                        None => printer.operator("empty", &[]),
                    }
                }
                printer.statement(body);
            }),
        }
    }

    /// A node whose children are an expression and a statement.
    fn headed(&mut self, label: &str, head: &Expression, body: &Statement) {
        self.node(label, |printer| {
            printer.expression(head);
            printer.statement(body);
        });
    }
}

#[cfg(feature = "functions")]
impl Printer {
    pub fn program(mut self, program: &Program) -> String {
        self.node("program", |printer| {
            for declaration in &program.declarations {
                printer.declaration(declaration);
            }
        });
        self.text
    }

    /// The parameters and the body's items are all children of the function.
    fn function(&mut self, function: &Function) {
        let label = match function.body {
            Some(_) => format!("function {}", function.name.text),
            None => format!("prototype {}", function.name.text),
        };
        #[cfg(feature = "globals")]
        let label = label + storage(function.storage);
        // The type that follows a function's name is that of its result.
        #[cfg(feature = "longs")]
        let label = label + &super::types::annotation(&function.signature.returns);

        let parameters = function.parameters.iter().map(|name| format!("parameter {}", name.text));
        // Each parameter has its type after it.
        #[cfg(feature = "longs")]
        let parameters = parameters
            .zip(&function.signature.parameters)
            .map(|(label, ty)| label + &super::types::annotation(ty));

        self.node(&label, |printer| {
            for parameter in parameters {
                printer.operator(&parameter, &[]);
            }
            printer.items(function.body.as_deref().unwrap_or_default());
        });
    }
}

/// What follows a name that is declared with this storage class.
#[cfg(feature = "globals")]
fn storage(class: Option<StorageClass>) -> &'static str {
    match class {
        Some(StorageClass::Static) => " static",
        Some(StorageClass::Extern) => " extern",
        None => "",
    }
}
