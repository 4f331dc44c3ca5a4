//! Checks declarations of variables and functions.

use super::Checker;
use crate::ast::{self, Declaration, Name};
use crate::ir;
use crate::source::{Result, error};
use crate::typecheck::typed::*;
use crate::types::{Signature, Type};

/// An offset into the frame must fit 32 bits, and temporaries need room too.
const MAXIMUM_FRAME: u64 = 1 << 30;

impl Checker {
    /// Returns the code to run where the declaration stands, if there is any.
    pub(super) fn declaration(&mut self, declaration: &Declaration) -> Result<Option<Statement>> {
        match declaration {
            Declaration::Variable(variable) => return self.variable(variable),
            Declaration::Function(function) => self.scoped_function(function)?,
            #[cfg(feature = "structs")]
            Declaration::Structure(structure) => self.structure_declaration(structure)?,
        }
        Ok(None)
    }

    fn variable(&mut self, variable: &ast::Variable) -> Result<Option<Statement>> {
        let ast::Variable { name, initializer, .. } = variable;
        let ty = self.written_type(&variable.ty)?;
        let Binding::Symbol(index) = name.binding else {
            let local = self.declare_local(name, ty)?;
            let parts =
                initializer.as_ref().map(|value| self.initializer(value, ty)).transpose()?;
            return Ok(parts.map(|parts| Statement::Initialize { local, ty, parts }));
        };
        self.declare(index, name, ty)?;
        if initializer.is_some() || variable.storage == Some(ast::StorageClass::Static) {
            self.object_size(ty, name.position)?;
        }
        if let Some(initializer) = initializer {
            let parts = self.initializer(initializer, ty)?;
            self.symbols[index].data = Some(self.data(ty, &parts, name.position)?);
        }
        Ok(None)
    }

    fn declare_local(&mut self, name: &Name, ty: Type) -> Result<usize> {
        self.object_size(ty, name.position)?;
        self.locals.push(Local {
            name: name.text,
            ty,
            #[cfg(feature = "pointers")]
            is_addressed: false,
        });
        Ok(self.locals.len() - 1)
    }

    /// Every declaration of a symbol must give it the same type.
    fn declare(&mut self, index: usize, name: &Name, ty: Type) -> Result<()> {
        let &mut (earlier, _) = self.declared[index].get_or_insert((ty, name.position));
        if earlier != ty {
            let message =
                format!("`{}` is `{ty}` here, but was declared as `{earlier}`", name.text);
            return error(name.position, message);
        }
        Ok(())
    }

    /// What the function returns is outside the scope that its parameters and body share.
    fn scoped_function(&mut self, function: &ast::Function) -> Result<()> {
        let returns = self.written_type(&function.signature.returns)?;
        #[cfg(feature = "arrays")]
        if returns.is_array() {
            return error(function.name.position, "a function cannot return an array");
        }
        self.scoped(|checker| checker.function(function, returns))
    }

    fn function(&mut self, function: &ast::Function, returns: Type) -> Result<()> {
        let ast::Function { name, parameters: names, .. } = function;
        let parameters = function.signature.parameters.iter().map(|ty| self.parameter_type(ty));
        let parameters: Vec<_> = parameters.collect::<Result<_>>()?;
        #[cfg(feature = "void")]
        if let Some((name, _)) = names.iter().zip(&parameters).find(|(_, ty)| ty.is_void()) {
            return error(name.position, "a parameter cannot be `void`");
        }
        let ty = Type::function(Signature { returns, parameters: parameters.clone() });
        let symbol = symbol_of(name);
        self.declare(symbol.index(), name, ty)?;
        let Some(body) = &function.body else {
            return Ok(());
        };

        #[cfg(feature = "structs")]
        self.check_has_values(returns, name.position)?;
        self.returns = Some(returns);
        for (name, ty) in names.iter().zip(parameters) {
            self.declare_local(name, ty)?;
        }
        let body = self.items(body)?;
        let locals = std::mem::take(&mut self.locals);
        if locals.iter().filter_map(|local| local.ty.size(self.target)).sum::<u64>() > MAXIMUM_FRAME
        {
            return error(name.position, "this function's variables take more than 1 GiB");
        }
        let parameters = names.len();
        self.functions.push(Function { symbol, returns, parameters, locals, body });
        Ok(())
    }

    fn parameter_type(&mut self, written: &ast::TypeName) -> Result<Type> {
        let ty = self.written_type(written)?;
        // An array is never passed: its address is.
        #[cfg(feature = "arrays")]
        let ty = ty.decayed();
        Ok(ty)
    }

    /// The parts of the variable that an initializer sets.
    #[cfg(not(feature = "arrays"))]
    fn initializer(&mut self, value: &ast::Expression, ty: Type) -> Result<Vec<Part>> {
        let value = self.assigned(value, ty)?;
        Ok(vec![Part { offset: 0, value }])
    }
}

pub fn symbol_of(function: &Name) -> ir::SymbolId {
    match function.binding {
        Binding::Symbol(index) => ir::SymbolId(index as u32),
        _ => unreachable!("name resolution has bound `{}` to a function", function.text),
    }
}
