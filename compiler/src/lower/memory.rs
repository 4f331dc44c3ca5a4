//! Lowers addresses, and what lives in memory.

#![cfg(feature = "pointers")]

mod arrays;
mod structures;

#[cfg(feature = "structs")]
pub use structures::shape;

use super::{Lowerer, Place};
use crate::ir::*;
use crate::typecheck::typed::{Expression, Kind};
use crate::types::Type;

impl Place {
    fn address(self) -> Address {
        match self {
            Place::Memory(address) => address,
            Place::Register(_) => unreachable!("a variable that needs an address is in memory"),
        }
    }
}

impl Lowerer {
    pub(super) fn new_slot(&mut self, ty: Type) -> SlotId {
        let (size, alignment) = (self.size(ty), ty.variable_alignment(self.target));
        self.function.slots.push(Slot { size, alignment });
        SlotId(self.function.slots.len() as u32 - 1)
    }

    fn size(&self, ty: Type) -> u32 {
        ty.size(self.target).expect("the type checker has found this to be complete") as u32
    }

    /// The address of the object that an expression names.
    pub(super) fn address(&mut self, object: &Expression) -> Address {
        self.place_of(object).address()
    }

    /// The address that an expression of a pointer type gives.
    pub(super) fn pointee(&mut self, pointer: &Expression) -> Address {
        match &pointer.kind {
            Kind::AddressOf(object) => self.address(object),
            #[cfg(feature = "arrays")]
            Kind::Binary(BinaryOperator::Add, pointer, bytes) => {
                let start = self.pointee(pointer);
                self.advance(start, bytes)
            }
            _ => Base::Pointer(self.value(pointer)).into(),
        }
    }

    /// An address as a value.
    pub(super) fn pointer_to(&mut self, address: Address) -> Value {
        match address.base {
            Base::Pointer(pointer) if address == address.base.into() => pointer,
            _ => self.compute(Type::LONG, |to| Instruction::AddressOf { to, address }),
        }
    }
}
