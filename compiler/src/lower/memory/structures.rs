//! Lowers structures. No register can hold one, so an expression for one gives its address.

#![cfg(feature = "structs")]

use crate::ir::{Address, Base, Destination, Instruction, Shape};
use crate::lower::Lowerer;
use crate::typecheck::typed;
use crate::typecheck::typed::{Expression, Kind};
use crate::types::{Type, TypeKind};

/// `None` unless the type is a structure or a union.
pub fn shape(ty: Type) -> Option<Shape> {
    match ty.kind {
        TypeKind::Structure(structure) => structure.layout.get().map(|layout| layout.shape()),
        _ => None,
    }
}

impl Lowerer {
    /// The address of a member, or of a structure that is the result of an operator.
    pub(in crate::lower) fn structure_address(&mut self, expression: &Expression) -> Address {
        match &expression.kind {
            Kind::Member(structure, offset) => {
                let start = self.address(structure);
                self.offset(start, (*offset).into())
            }
            Kind::Assign { target, value } => {
                let to = self.address(target);
                self.copy_structure(value, to);
                to
            }
            Kind::Conditional { condition, then, otherwise } => {
                let to = Base::Slot(self.new_slot(expression.ty)).into();
                self.choose(condition, [Some(then), Some(otherwise)], |lowerer, branch| {
                    lowerer.copy_structure(branch, to);
                });
                to
            }
            // The result gets a slot of its own: the callee may still read what it is assigned to.
            Kind::Call(function, arguments) => {
                let slot = self.new_slot(expression.ty);
                let result = shape(expression.ty).map(|shape| Destination::Structure(slot, shape));
                self.call(*function, arguments, result);
                Base::Slot(slot).into()
            }
            _ => unreachable!("no other expression gives a structure"),
        }
    }

    /// How many bytes of an object are padding that none of the parts covers.
    pub(super) fn padding_between(&self, ty: Type, parts: &[typed::Part]) -> u32 {
        let covered: u32 = parts.iter().map(|part| part.value.ty.padding()).sum();
        ty.padding().saturating_sub(covered)
    }

    pub(super) fn copy_structure(&mut self, value: &Expression, to: Address) {
        let (from, size) = (self.address(value).into(), self.size(value.ty));
        self.emit(Instruction::CopyBytes { to: to.into(), from, size });
    }
}
