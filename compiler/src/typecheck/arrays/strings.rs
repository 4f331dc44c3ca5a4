//! String literals. One is an array of `char`, or else the initializer for one.

#![cfg(feature = "strings")]

use crate::ir::{self, Sign};
use crate::source::{Position, Result, error};
use crate::typecheck::Checker;
use crate::typecheck::typed::{Binding, Expression, Kind, Part};
use crate::types::{Rank, Type, TypeKind};

pub fn holds_characters(ty: Type) -> bool {
    let is_character = |ty: &Type| matches!(ty.kind, TypeKind::Integer(Rank::Char { .. }, _));
    matches!(ty.kind, TypeKind::Array(element, _) if is_character(element))
}

impl Checker {
    pub(in crate::typecheck) fn plain_char(&self) -> Type {
        let sign = if self.target.data.is_char_signed { Sign::Signed } else { Sign::Unsigned };
        Type::integer(Rank::Char { is_plain: true }, sign)
    }

    /// In an expression, a string is a static array that has no name in the source.
    pub(in crate::typecheck) fn string_literal(
        &mut self,
        bytes: &[u8],
        position: Position,
    ) -> Result<Expression> {
        let ty = self.plain_char().array_of(bytes.len() as u64 + 1);
        let data = self.data(ty, &self.characters(bytes, ty, 0, position)?, position)?;
        let index = self.symbols.len();
        self.symbols.push(ir::Symbol {
            name: format!("string.{index}"),
            is_external: false,
            data: Some(ir::Data { is_read_only: true, ..data }),
        });
        Ok(Kind::Variable(Binding::Symbol(index)).of(ty, position))
    }

    /// The parts of an array that a string sets. If there is room for a zero after them, it
    /// comes as the zeros after any short initializer do.
    pub(super) fn characters(
        &self,
        bytes: &[u8],
        array: Type,
        offset: u32,
        position: Position,
    ) -> Result<Vec<Part>> {
        if bytes.len() as u64 > self.size(array, position)? {
            return error(position, format!("this string is too long for `{array}`"));
        }
        let part = |(&byte, offset): (&u8, u32)| Part {
            offset,
            value: self.integer(byte.into(), self.plain_char(), position),
        };
        Ok(bytes.iter().zip(offset..).map(part).collect())
    }
}
