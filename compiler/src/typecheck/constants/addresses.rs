//! Works out the addresses that are known before the program runs.

#![cfg(feature = "pointers")]

use super::{is_true, number};
use crate::ir::{self, Constant, Scalar};
use crate::target::Target;
use crate::typecheck::typed::{Binding, Expression, Kind};

/// The static object that a pointer is sure to point into, and how far. A pointer that was made
/// from a number, as the null pointer is, has no object.
type FixedAddress = (Option<ir::SymbolId>, i64);

pub fn constant_address(pointer: &Expression, target: &Target) -> Option<FixedAddress> {
    pointer.ty.pointee()?;
    match &pointer.kind {
        Kind::AddressOf(object) => place(object, target),
        Kind::Convert(pointer) if !pointer.ty.is_integer() => constant_address(pointer, target),
        Kind::Conditional { condition, then, otherwise } => {
            let holds = is_true(number(condition, target).ok()?);
            constant_address(if holds { then } else { otherwise }, target)
        }
        Kind::Binary(operator, pointer, distance) => {
            let (symbol, offset) = constant_address(pointer, target)?;
            let offset = Constant::new(Scalar::word(target.word), offset);
            let moved = ir::evaluate::binary(*operator, offset, number(distance, target).ok()?)?;
            Some((symbol, moved.signed()))
        }
        _ => Some((None, number(pointer, target).ok()?.signed())),
    }
}

fn place(object: &Expression, target: &Target) -> Option<FixedAddress> {
    match &object.kind {
        Kind::Variable(Binding::Symbol(index)) => Some((Some(ir::SymbolId(*index as u32)), 0)),
        Kind::Dereference(pointer) => constant_address(pointer, target),
        #[cfg(feature = "structs")]
        Kind::Member(structure, distance) => {
            let (symbol, offset) = place(structure, target)?;
            Some((symbol, offset.wrapping_add((*distance).into())))
        }
        _ => None,
    }
}
