//! Parses a program of many declarations, and functions and their calls.

#![cfg(feature = "functions")]

use crate::ast::*;
use crate::lexer::TokenKind;
use crate::parser::Parser;
use crate::source::{Result, error};

impl Parser {
    /// <program> ::= <declaration> { <declaration> }
    pub(in crate::parser) fn program(&mut self) -> Result<Program> {
        let mut declarations = Vec::new();
        while declarations.is_empty() || self.peek().kind != TokenKind::End {
            let declaration = self.nested(Self::declaration)?;
            #[cfg(not(feature = "globals"))]
            if let Declaration::Variable(Variable { name, .. }) = declaration {
                return error(name.position, "expected a function, saw a variable");
            }
            declarations.push(declaration);
        }
        let symbols = Vec::new();
        Ok(Program { declarations, symbols })
    }

    /// <declaration> ::= "int" <identifier> ( <parameters> <body> | <initializer> )
    #[cfg(not(feature = "globals"))]
    pub(in crate::parser) fn declaration(&mut self) -> Result<Declaration> {
        self.expect("int")?;
        let name = self.identifier()?.into();
        if self.peek().text != "(" {
            let initializer = self.initializer()?;
            return Ok(Declaration::Variable(Variable { name, initializer }));
        }
        Ok(Declaration::Function(Function {
            name,
            parameters: self.parameters(Self::parameter)?,
            body: self.body()?,
            locals: 0,
        }))
    }

    /// <declaration> ::= <specifiers> <identifier> ( <parameters> <body> | <initializer> )
    #[cfg(all(feature = "globals", not(feature = "longs")))]
    pub(in crate::parser) fn declaration(&mut self) -> Result<Declaration> {
        let storage = self.specifiers()?;
        let name = self.identifier()?.into();
        if self.peek().text != "(" {
            let initializer = self.initializer()?;
            return Ok(Declaration::Variable(Variable { storage, name, initializer }));
        }
        Ok(Declaration::Function(Function {
            storage,
            name,
            parameters: self.parameters(Self::parameter)?,
            body: self.body()?,
            locals: 0,
        }))
    }

    /// <specifiers> ::= <storage-class> "int" | "int" [ <storage-class> ]
    #[cfg(all(feature = "globals", not(feature = "longs")))]
    fn specifiers(&mut self) -> Result<Option<StorageClass>> {
        let before = self.storage_class();
        self.expect("int")?;
        Ok(before.or_else(|| self.storage_class()))
    }

    /// <storage-class> ::= "static" | "extern"
    #[cfg(feature = "globals")]
    pub(super) fn storage_class(&mut self) -> Option<StorageClass> {
        if self.eat("static") {
            return Some(StorageClass::Static);
        }
        self.eat("extern").then_some(StorageClass::Extern)
    }

    /// <parameters> ::= "(" [ "void" | <parameter> { "," <parameter> } ] ")"
    pub(super) fn parameters<T>(
        &mut self,
        parameter: fn(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.expect("(")?;
        if self.peek().text == "void" && self.tokens[self.next + 1].text == ")" {
            self.advance();
        }
        self.list_to_parenthesis(parameter)
    }

    /// <parameter> ::= "int" <identifier>
    #[cfg(not(feature = "longs"))]
    fn parameter(&mut self) -> Result<Name> {
        self.expect("int")?;
        Ok(self.identifier()?.into())
    }

    /// <body> ::= <block> | ";"
    pub(super) fn body(&mut self) -> Result<Option<Block>> {
        if self.eat(";") { Ok(None) } else { self.block().map(Some) }
    }

    /// <arguments> ::= "(" [ <expression> { "," <expression> } ] ")"
    pub(in crate::parser) fn call(&mut self, callee: Expression) -> Result<Expression> {
        let ExpressionKind::Variable(function) = callee.kind else {
            return error(self.peek().position, "only a function's name can be called");
        };
        self.expect("(")?;
        let arguments = self.list_to_parenthesis(Self::expression)?;
        let kind = ExpressionKind::Call { function, arguments };
        Ok(Expression { kind, ..callee })
    }

    /// [ `item` { "," `item` } ] ")"
    fn list_to_parenthesis<T>(&mut self, item: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        if self.peek().text != ")" {
            items.push(item(self)?);
            while self.eat(",") {
                items.push(item(self)?);
            }
        }
        self.expect(")")?;
        Ok(items)
    }
}
