//! Resolves the expressions that involve other types than `int`.

use super::*;

impl Resolver {
    /// None of these has a name of its own to look up, but its operands may have.
    pub(super) fn beyond_int(&mut self, expression: &mut BeyondInt) -> Result<()> {
        match expression {
            BeyondInt::Cast { operand, .. } => self.expression(operand),
            #[cfg(feature = "pointers")]
            BeyondInt::Pointer { operand, .. } => self.expression(operand),
            #[cfg(feature = "arrays")]
            BeyondInt::Subscript { left, right } => {
                self.expression(left)?;
                self.expression(right)
            }
            #[cfg(feature = "arrays")]
            BeyondInt::List(elements) => {
                elements.iter_mut().try_for_each(|element| self.expression(element))
            }
            // The operand never runs, so a function that it calls need not be defined.
            #[cfg(feature = "void")]
            BeyondInt::SizeOf(Measured::Expression(operand)) => {
                let calls_before = self.symbols.calls.len();
                self.expression(operand)?;
                self.symbols.calls.truncate(calls_before);
                Ok(())
            }
            #[cfg(feature = "structs")]
            BeyondInt::Member { operand, .. } => self.expression(operand),
            _ => Ok(()),
        }
    }
}
