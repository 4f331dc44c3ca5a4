//! How large each type is on a target, and how it is aligned.

use super::{Rank, Type, TypeKind};
use crate::ir::Scalar;
use crate::target::Target;

impl Type {
    /// What a value of this type is in the IR. `None` if no register can hold one.
    pub fn scalar(self, target: &Target) -> Option<Scalar> {
        Some(match self.kind {
            #[cfg(feature = "strings")]
            TypeKind::Integer(Rank::Char { .. }, _) => Scalar::I8,
            TypeKind::Integer(Rank::Int, _) => Scalar::I32,
            TypeKind::Integer(Rank::Long, _) => Scalar::word(target.word),
            #[cfg(feature = "doubles")]
            TypeKind::Double => Scalar::F64,
            #[cfg(feature = "pointers")]
            TypeKind::Pointer(_) => Scalar::word(target.word),
            _ => return None,
        })
    }

    /// In bytes. `None` if the type is incomplete.
    pub fn size(self, target: &Target) -> Option<u64> {
        self.size_and_alignment(target).map(|(size, _)| size)
    }

    /// What the address of an object of this type must be a multiple of.
    pub fn alignment(self, target: &Target) -> u32 {
        self.size_and_alignment(target).map_or(1, |(_, alignment)| alignment)
    }

    fn size_and_alignment(self, target: &Target) -> Option<(u64, u32)> {
        #[cfg(feature = "arrays")]
        if let TypeKind::Array(element, length) = self.kind {
            let (size, alignment) = element.size_and_alignment(target)?;
            return Some((size.saturating_mul(length), alignment));
        }
        #[cfg(feature = "structs")]
        if let TypeKind::Structure(structure) = self.kind {
            let layout = structure.layout.get()?;
            return Some((layout.size.into(), layout.alignment));
        }
        let size = self.scalar(target)?.size();
        Some((size.into(), size.min(target.data.largest_alignment)))
    }

    /// The alignment of a whole variable, which can be stricter than that of a part of one.
    pub fn variable_alignment(self, target: &Target) -> u32 {
        // The x86-64 ABI asks for 16, so that vector instructions can read large arrays.
        #[cfg(feature = "arrays")]
        if let Some(bytes) = target.data.large_array_alignment
            && self.is_array()
            && self.size(target) >= Some(bytes.into())
        {
            return bytes;
        }
        self.alignment(target)
    }
}
