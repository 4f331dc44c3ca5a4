//! Gives a type to each value that is written out in the program.

use crate::ast::Written;
use crate::ir::{self, Constant};
use crate::lexer::{Integer, Literal};
use crate::source::{Position, Result, error};
use crate::typecheck::Checker;
use crate::typecheck::typed::*;
#[cfg(feature = "unsigned")]
use crate::types::Rank;
use crate::types::Type;

impl Checker {
    pub(super) fn written(&mut self, written: &Written, position: Position) -> Result<Expression> {
        match written {
            Written::Literal(literal) => self.literal(*literal, position),

            #[cfg(feature = "arrays")]
            Written::List(_) => unreachable!("the parser takes a list only in an initializer"),

            #[cfg(feature = "strings")]
            Written::String { bytes, .. } => self.string_literal(bytes, position),
        }
    }

    fn literal(&self, literal: Literal, position: Position) -> Result<Expression> {
        Ok(match literal {
            Literal::Int(value) => self.integer(value.into(), Type::INT, position),
            Literal::Integer(integer) => self.integer_literal(integer, position)?,

            #[cfg(feature = "doubles")]
            Literal::Double(value) => {
                Kind::Constant(Constant::from_double(value)).of(Type::DOUBLE, position)
            }

            // It is an `int`, with the value that a `char` would have.
            #[cfg(feature = "strings")]
            Literal::Character(byte) => {
                self.promote(self.integer(byte.into(), self.plain_char(), position))
            }
        })
    }

    /// A constant has the first type that its spelling allows and that can hold it.
    fn integer_literal(&self, integer: Integer, position: Position) -> Result<Expression> {
        let bits = integer.value.cast_signed();
        let holds = |&ty: &Type| {
            let stored = Constant::new(self.scalar(ty), bits);
            ir::evaluate::number(stored, ty.sign()) == integer.value.into()
        };
        match allowed_types(integer).into_iter().find(holds) {
            Some(ty) => Ok(self.integer(bits, ty, position)),
            None => error(position, "this constant is too large for the types that it could have"),
        }
    }
}

#[cfg(not(feature = "unsigned"))]
fn allowed_types(integer: Integer) -> Vec<Type> {
    // C makes such a constant as 0xFFFFFFFF an `unsigned int`. To call it `long` would be wrong.
    let is_unsigned = !integer.is_decimal && !integer.is_long && integer.value <= u32::MAX.into();
    if is_unsigned { vec![] } else { vec![Type::LONG] }
}

#[cfg(feature = "unsigned")]
fn allowed_types(integer: Integer) -> Vec<Type> {
    let ranks: &[_] = if integer.is_long { &[Rank::Long] } else { &[Rank::Int, Rank::Long] };
    let signs: &[_] = match integer {
        Integer { is_unsigned: true, .. } => &[ir::Sign::Unsigned],
        Integer { is_decimal: true, .. } => &[ir::Sign::Signed],
        _ => &[ir::Sign::Signed, ir::Sign::Unsigned],
    };
    let of_rank = |&rank| signs.iter().map(move |&sign| Type::integer(rank, sign));
    ranks.iter().flat_map(of_rank).collect()
}
