//! Works out the type that a program has written, and checks the operators that take one.

use super::Checker;
use crate::ast::{Keywords, Signedness, TypeName, TypeOperation};
use crate::ir::Sign;
use crate::source::{Position, Result};
use crate::typecheck::typed::Expression;
#[cfg(feature = "void")]
use crate::types::TypeKind;
use crate::types::{Rank, Type};

impl Checker {
    /// It is built from the inside out: the keywords or the tag first.
    pub(super) fn written_type(&mut self, written: &TypeName) -> Result<Type> {
        Ok(match written {
            TypeName::Keywords(keywords) => self.named_type(*keywords),

            #[cfg(feature = "pointers")]
            TypeName::Pointer(pointee) => self.written_type(pointee)?.pointer_to(),

            #[cfg(feature = "arrays")]
            TypeName::Array { element, length } => self.array_type(element, length)?,

            #[cfg(feature = "structs")]
            TypeName::Tagged(tag) => Type::of(TypeKind::Structure(self.look_up_tag(*tag)?)),
        })
    }

    fn named_type(&self, keywords: Keywords) -> Type {
        match keywords {
            Keywords::Int(written) => Type::integer(Rank::Int, sign(written)),
            Keywords::Long(written) => Type::integer(Rank::Long, sign(written)),

            #[cfg(feature = "doubles")]
            Keywords::Double => Type::DOUBLE,

            // Whether plain `char` has a sign is for the target to say.
            #[cfg(feature = "strings")]
            Keywords::Char(written) => written.map_or(self.plain_char(), |written| {
                Type::integer(Rank::Char { is_plain: false }, sign(written))
            }),

            #[cfg(feature = "void")]
            Keywords::Void => Type::of(TypeKind::Void),
        }
    }

    pub(super) fn type_operation(
        &mut self,
        operation: &TypeOperation,
        position: Position,
    ) -> Result<Expression> {
        match operation {
            TypeOperation::Cast { ty, operand } => {
                let (ty, operand) = (self.written_type(ty)?, self.value(operand)?);
                self.cast(operand, ty, position)
            }

            #[cfg(feature = "void")]
            TypeOperation::SizeOfType(ty) => {
                let ty = self.written_type(ty)?;
                self.size_of(ty, position)
            }

            // The operand is checked and then dropped. An array in it does not decay.
            #[cfg(feature = "void")]
            TypeOperation::SizeOf(operand) => {
                let ty = self.expression(operand)?.ty;
                self.size_of(ty, position)
            }
        }
    }

    /// The result of `sizeof`, which is a constant.
    #[cfg(feature = "void")]
    fn size_of(&self, ty: Type, position: Position) -> Result<Expression> {
        let size = self.size(ty, position)?.cast_signed();
        Ok(self.integer(size, Type::integer(Rank::Long, Sign::Unsigned), position))
    }
}

fn sign(written: Signedness) -> Sign {
    match written {
        Signedness::Signed => Sign::Signed,

        #[cfg(feature = "unsigned")]
        Signedness::Unsigned => Sign::Unsigned,
    }
}
