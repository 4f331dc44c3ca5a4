//! Checks literals, casts, and the other expressions that involve more than `int`.

use super::*;
use crate::ast::BeyondInt;
use crate::lexer::{Integer, Literal};

impl Checker {
    pub(super) fn beyond_int(
        &mut self,
        expression: &BeyondInt,
        position: Position,
    ) -> Result<Expression> {
        match expression {
            BeyondInt::Literal(Literal::Integer(integer)) => {
                self.integer_literal(*integer, position)
            }
            #[cfg(feature = "doubles")]
            BeyondInt::Literal(Literal::Double(value)) => {
                Ok(Kind::Constant(Constant::from_double(*value)).of(Type::Double, position))
            }
            BeyondInt::Cast { ty, operand } => {
                let (ty, operand) = (self.written_type(*ty, position)?, self.value(operand)?);
                self.cast(operand, ty, position)
            }
            #[cfg(feature = "pointers")]
            BeyondInt::Pointer { operator, operand } => match operator {
                ast::PointerOperator::AddressOf => self.address_of(operand, position),
                ast::PointerOperator::Dereference => {
                    pointers::dereference(self.value(operand)?, position)
                }
            },
            #[cfg(feature = "arrays")]
            BeyondInt::Subscript { left, right } => self.subscript(left, right, position),
            #[cfg(feature = "arrays")]
            BeyondInt::List(_) => unreachable!("the parser takes a list only in an initializer"),
            #[cfg(feature = "strings")]
            BeyondInt::String { bytes, .. } => self.string_literal(bytes, position),
            #[cfg(feature = "void")]
            BeyondInt::SizeOf(measured) => {
                // The operand is checked and then dropped. An array in it does not decay.
                let ty = match measured {
                    ast::Measured::Expression(operand) => self.expression(operand)?.ty,
                    ast::Measured::Type(ty) => self.written_type(*ty, position)?,
                };
                let size = self.size(ty, position)?.cast_signed();
                let size_type = Type::Integer(crate::types::Rank::Long, ir::Sign::Unsigned);
                Ok(self.integer(size, size_type, position))
            }
            #[cfg(feature = "structs")]
            BeyondInt::Member { operand, is_arrow, name } => self.member(operand, *is_arrow, name),
        }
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
    use crate::types::Rank;
    let ranks: &[_] = if integer.is_long { &[Rank::Long] } else { &[Rank::Int, Rank::Long] };
    let signs: &[_] = match integer {
        Integer { is_unsigned: true, .. } => &[ir::Sign::Unsigned],
        Integer { is_decimal: true, .. } => &[ir::Sign::Signed],
        _ => &[ir::Sign::Signed, ir::Sign::Unsigned],
    };
    let of_rank = |&rank| signs.iter().map(move |&sign| Type::Integer(rank, sign));
    ranks.iter().flat_map(of_rank).collect()
}
