//! Works out how large an object is, and what a static one holds when the program starts.

use super::{Checker, constants};
use crate::ast::Symbol;
use crate::ir;
use crate::source::{Position, Result, error};
use crate::typecheck::typed::Part;
use crate::types::Type;

/// An offset into an object must fit the 32 bits that an address of the IR has for it.
const MAXIMUM_OBJECT: u64 = i32::MAX as u64;

impl Checker {
    pub(super) fn object_size(&self, ty: Type, position: Position) -> Result<u32> {
        match self.size(ty, position)? {
            size @ ..=MAXIMUM_OBJECT => Ok(size as u32),
            _ => error(position, format!("`{ty}` is too large: an object must be under 2 GiB")),
        }
    }

    /// A static object that starts with the given parts.
    pub(super) fn data(&self, ty: Type, parts: &[Part], position: Position) -> Result<ir::Data> {
        let contents = parts.iter().map(|Part { offset, value }| {
            match constants::evaluate(value, self.target) {
                Ok(datum) => Ok((*offset, datum)),
                Err(unknown) => unknown.error(value.position, "a static variable's initializer"),
            }
        });
        Ok(ir::Data {
            size: self.object_size(ty, position)?,
            alignment: ty.variable_alignment(self.target),
            #[cfg(feature = "strings")]
            is_read_only: false,
            contents: contents.collect::<Result<_>>()?,
        })
    }

    /// A static variable that no declaration gave a value starts as zeros.
    pub(super) fn allocate_the_rest(&mut self, symbols: &[Symbol]) -> Result<()> {
        for (index, symbol) in symbols.iter().enumerate() {
            if let Some((ty, position)) = self.declared[index]
                && symbol.storage.is_allocated
                && !symbol.is_defined
            {
                self.symbols[index].data = Some(self.data(ty, &[], position)?);
            }
        }
        Ok(())
    }
}
