//! Lowers indexing and initializer lists.

#![cfg(feature = "arrays")]

use crate::ir::*;
use crate::lower::{Lowerer, Place};
use crate::typecheck::typed::{Expression, Kind, Part};
use crate::types::Type;
#[cfg(feature = "structs")]
use crate::types::TypeKind;

/// Offsets stay well inside an `i32`, so that the back end can add a place in the frame to them.
const MAXIMUM_OFFSET: u64 = 1 << 28;

impl Lowerer {
    /// The address that lies `bytes` past `start`. The processor can multiply by 1, 2, 4 or 8
    /// and add as part of an access, so most of `a[i]` needs no instruction of its own.
    pub(super) fn advance(&mut self, start: Address, bytes: &Expression) -> Address {
        let (count, scale) = match &bytes.kind {
            Kind::Constant(distance) => return self.offset(start, distance.signed()),
            Kind::Binary(BinaryOperator::Multiply, count, size) => match size.kind {
                Kind::Constant(size) if matches!(size.signed(), 2 | 4 | 8) => {
                    (&**count, size.signed() as u8)
                }
                _ => (bytes, 1),
            },
            _ => (bytes, 1),
        };
        #[cfg(feature = "optimizer")]
        if let Some(address) = self.near_index(start, count, scale) {
            return address;
        }
        let value = self.value(count);
        self.indexed(start, Index { value, scale })
    }

    /// `a[i + 1]` is a fixed distance from `a[i]`, because a signed sum never wraps around. The
    /// IR cannot say that, so only here can the constant be moved into the offset.
    #[cfg(feature = "optimizer")]
    fn near_index(&mut self, start: Address, count: &Expression, scale: u8) -> Option<Address> {
        let sum = match &count.kind {
            Kind::Convert(sum) if sum.ty == Type::INT => sum,
            _ => count,
        };
        let Kind::Binary(operator, index, distance) = &sum.kind else {
            return None;
        };
        let elements = match (operator, &distance.kind) {
            (BinaryOperator::Add, Kind::Constant(distance)) => distance.signed(),
            (BinaryOperator::Subtract, Kind::Constant(distance)) => {
                distance.signed().wrapping_neg()
            }
            _ => return None,
        };
        // The difference of two pointers is a `long` too.
        if !index.ty.is_integer() {
            return None;
        }
        let value = self.value(index);
        let value = self.convert(value, index.ty, count.ty);
        let element = self.indexed(start, Index { value, scale });
        Some(self.offset(element, elements.wrapping_mul(scale.into())))
    }

    pub(super) fn offset(&mut self, start: Address, distance: i64) -> Address {
        let offset = distance.wrapping_add(start.offset.into());
        if offset.unsigned_abs() < MAXIMUM_OFFSET {
            return Address { offset: offset as i32, ..start };
        }
        let value = Constant::new(Scalar::word(self.target.word), distance).into();
        self.indexed(start, Index { value, scale: 1 })
    }

    fn indexed(&mut self, mut start: Address, index: Index) -> Address {
        // An address has room for only one index.
        if start.index.is_some() {
            start = Base::Pointer(self.pointer_to(start)).into();
        }
        Address { index: Some(index), ..start }
    }

    pub(in crate::lower) fn initialize_aggregate(&mut self, home: Place, ty: Type, parts: &[Part]) {
        let (address, size) = (home.address(), self.size(ty));
        let filled: u32 = parts.iter().map(|part| self.size(part.value.ty)).sum();
        // Padding need not be cleared.
        #[cfg(feature = "structs")]
        let filled = filled + self.padding_between(ty, parts);
        if filled < size {
            self.emit(Instruction::Clear { address, size });
        }
        for Part { offset, value } in parts {
            let address = self.offset(address, (*offset).into());
            #[cfg(feature = "structs")]
            if let TypeKind::Structure(_) = value.ty.kind {
                self.copy_structure(value, address);
                continue;
            }
            let value = self.value(value);
            self.emit(Instruction::Store { address, value });
        }
    }
}
