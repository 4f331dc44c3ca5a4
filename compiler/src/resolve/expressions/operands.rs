//! Resolves the operands of the expressions that have no name of their own to look up.
//!
//! A tag or a member is a name too, but of a kind that only the type checker can look up.

#![cfg(feature = "longs")]

use crate::ast::*;
use crate::resolve::Resolver;
use crate::source::Result;

impl Resolver {
    /// Only a list has expressions inside it.
    pub(super) fn written(&mut self, written: &mut Written) -> Result<()> {
        match written {
            Written::Literal(_) => Ok(()),

            #[cfg(feature = "arrays")]
            Written::List(elements) => {
                elements.iter_mut().try_for_each(|element| self.expression(element))
            }

            #[cfg(feature = "strings")]
            Written::String { .. } => Ok(()),
        }
    }

    /// Types are left to the type checker.
    pub(super) fn type_operation(&mut self, operation: &mut TypeOperation) -> Result<()> {
        match operation {
            TypeOperation::Cast { operand, .. } => self.expression(operand),

            // A name in an array's length stays unresolved, and the type checker refuses it.
            #[cfg(feature = "void")]
            TypeOperation::SizeOfType(_) => Ok(()),

            // The operand never runs, so a function that it calls need not be defined.
            #[cfg(feature = "void")]
            TypeOperation::SizeOf(operand) => {
                let calls_before = self.symbols.calls.len();
                self.expression(operand)?;
                self.symbols.calls.truncate(calls_before);
                Ok(())
            }
        }
    }

    /// Whether an operand is an object, or points to one, is for the type checker to find out.
    #[cfg(feature = "pointers")]
    pub(super) fn access(&mut self, access: &mut Access) -> Result<()> {
        match access {
            Access::AddressOf(operand) | Access::Dereference(operand) => self.expression(operand),

            #[cfg(feature = "arrays")]
            Access::Subscript { left, right } => {
                self.expression(left)?;
                self.expression(right)
            }

            // Which structure the member belongs to depends on the operand's type.
            #[cfg(feature = "structs")]
            Access::Member { operand, .. } => self.expression(operand),
        }
    }
}
