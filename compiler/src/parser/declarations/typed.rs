//! Parses declarations that have a choice of types.

#![cfg(feature = "longs")]

mod declarators;
mod specifiers;
mod structures;

use crate::ast::*;
use crate::parser::Parser;
use crate::source::{Result, error};

/// What a declarator says.
struct Declarator {
    name: Name,
    /// The type of the variable, or of what the function returns.
    ty: TypeName,
    /// `None` unless it declares a function.
    parameters: Option<Vec<(Name, TypeName)>>,
}

impl Parser {
    /// <declaration> ::= <specifiers> <declarator> ( <body> | <initializer> )
    pub(in crate::parser) fn declaration(&mut self) -> Result<Declaration> {
        let is_at_file_scope = self.depth == 1;
        if is_at_file_scope {
            self.names = 0;
        }
        #[cfg(feature = "structs")]
        if self.at_structure_declaration() {
            return self.structure_declaration().map(Declaration::Structure);
        }
        let (storage, base) = self.specifiers()?;
        let Declarator { name, ty, parameters } = self.declarator(base)?;
        let Some(parameters) = parameters else {
            self.count(name)?;
            let initializer = self.initializer()?;
            return Ok(Declaration::Variable(Variable { storage, name, ty, initializer }));
        };
        let (parameters, types) = parameters.into_iter().unzip();
        Ok(Declaration::Function(Function {
            storage,
            name,
            signature: Signature { returns: ty, parameters: types },
            parameters,
            body: self.body()?,
            locals: 0,
        }))
    }

    /// <declarator> ::= <identifier> [ <parameters> ]
    #[cfg(not(feature = "pointers"))]
    fn declarator(&mut self, ty: TypeName) -> Result<Declarator> {
        self.deepen()?;
        let name = self.identifier()?.into();
        let parameters = match self.peek().text {
            "(" => Some(self.parameters(Self::typed_name)?),
            _ => None,
        };
        Ok(Declarator { name, ty, parameters })
    }

    /// <parameter> ::= <type> <declarator>
    fn typed_name(&mut self) -> Result<(Name, TypeName)> {
        let base = self.base_type()?;
        match self.nested(|parser| parser.declarator(base))? {
            Declarator { name, ty, parameters: None } => self.count(name).and(Ok((name, ty))),
            Declarator { name, .. } => error(name.position, NO_FUNCTION_POINTERS),
        }
    }

    /// <type-name> ::= "(" <type> <abstract-declarator> ")"
    pub(in crate::parser) fn type_name(&mut self) -> Result<TypeName> {
        self.expect("(")?;
        let ty = self.base_type()?;
        #[cfg(feature = "pointers")]
        let ty = self.abstract_declarator(ty)?;
        self.expect(")")?;
        Ok(ty)
    }
}

const NO_FUNCTION_POINTERS: &str =
    "a function can only be declared or called: the course does not cover pointers to functions";
