//! Linkage, and the variables that last as long as the program.

#![cfg(feature = "globals")]

use super::Resolver;
use crate::ast::*;
use crate::source::{Result, error};

impl Resolver {
    pub(super) fn file_scope_variable(&mut self, variable: &mut Variable) -> Result<()> {
        let index = self.linked_variable(variable)?;
        // Only `extern int x;` leaves the variable to another file.
        if variable.storage != Some(StorageClass::Extern) || variable.initializer.is_some() {
            self.allocate(index, variable)?;
        }
        Ok(())
    }

    pub(super) fn local_static_or_extern(&mut self, variable: &mut Variable) -> Result<()> {
        let Name { text, position, .. } = variable.name;
        if variable.storage == Some(StorageClass::Static) {
            // Many blocks can each have an `x`. No C name has a dot, so this one is unique.
            let name = format!("{text}.{}", self.symbols.list.len());
            let index = self.symbols.add(name, SymbolKind::Variable);
            self.bind(&mut variable.name, Binding::Symbol(index))?;
            return self.allocate(index, variable);
        }
        if variable.initializer.is_some() {
            return error(position, "an `extern` variable in a block cannot have an initializer");
        }
        self.linked_variable(variable)?;
        Ok(())
    }

    /// Declares a variable that other declarations can name too.
    fn linked_variable(&mut self, variable: &mut Variable) -> Result<usize> {
        let index = self.symbols.declare(&variable.name, SymbolKind::Variable)?;
        // `extern` takes the linkage of the declaration in scope, and a local variable has none.
        let visible = self.names.get(variable.name.text);
        let is_hidden = visible.is_some_and(|&binding| binding != Binding::Symbol(index));
        self.link(index, &variable.name, if is_hidden { None } else { variable.storage })?;
        self.bind(&mut variable.name, Binding::Symbol(index))?;
        Ok(index)
    }

    /// Works out the linkage of a declaration, which must be that of any earlier one.
    pub(super) fn link(
        &mut self,
        index: usize,
        name: &Name,
        class: Option<StorageClass>,
    ) -> Result<()> {
        let earlier = &mut self.symbols.list[index].storage.linkage;
        let linkage = match class {
            Some(StorageClass::Static) => Linkage::Internal,
            Some(StorageClass::Extern) => earlier.unwrap_or(Linkage::External),
            None => Linkage::External,
        };
        if *earlier.get_or_insert(linkage) != linkage {
            let message = format!("`{}` is declared both with and without `static`", name.text);
            return error(name.position, message);
        }
        Ok(())
    }

    fn allocate(&mut self, index: usize, variable: &mut Variable) -> Result<()> {
        self.symbols.list[index].storage.is_allocated = true;
        if let Some(initializer) = &mut variable.initializer {
            self.symbols.define(index, &variable.name)?;
            self.expression(initializer)?;
            // The value is stored in the executable: no code runs to compute it.
            #[cfg(not(feature = "longs"))]
            let value = crate::fold::constant(initializer, "a static variable's initializer")?;
            #[cfg(not(feature = "longs"))]
            self.start_with(index, value);
        }
        Ok(())
    }

    #[cfg(not(feature = "longs"))]
    fn start_with(&mut self, index: usize, value: i32) {
        self.symbols.list[index].storage.value = value;
    }

    /// No other file can supply a `static` function, so one that is called must be defined here.
    pub(super) fn check_static_functions(&self) -> Result<()> {
        for &Name { text, position, binding } in &self.symbols.calls {
            if let Binding::Symbol(index) = binding
                && let Symbol { is_defined: false, storage, .. } = &self.symbols.list[index]
                && !storage.is_external()
            {
                return error(position, format!("the `static` function `{text}` is never defined"));
            }
        }
        Ok(())
    }
}

pub fn check_loop_variable(start: &BlockItem) -> Result<()> {
    match start {
        BlockItem::Declaration(Declaration::Variable(variable)) if variable.storage.is_some() => {
            error(variable.name.position, "a `for` loop's variable cannot be `static` or `extern`")
        }
        _ => Ok(()),
    }
}
