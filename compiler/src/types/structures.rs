//! Structures and unions, and where their members lie.

#![cfg(feature = "structs")]

use std::cell::OnceCell;
use std::collections::HashMap;

use super::{Type, TypeKind};
use crate::ir::Shape;
use crate::target::Target;

/// Each declaration of a new tag makes one, and two are the same type only if they are the same
/// object.
pub struct Structure {
    pub is_union: bool,
    pub tag: &'static str,
    /// Empty for as long as the type is incomplete.
    pub layout: OnceCell<Layout>,
}

impl PartialEq for Structure {
    fn eq(&self, other: &Structure) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Default)]
pub struct Layout {
    pub size: u32,
    pub alignment: u32,
    pub members: Vec<Member>,
    by_name: HashMap<&'static str, Member>,
    /// A bit for each of the first 16 bytes that is part of an integer or a pointer.
    integer_bytes: u16,
    /// See [`Type::padding`].
    padding: u32,
}

#[derive(Clone, Copy)]
pub struct Member {
    pub ty: Type,
    pub offset: u32,
}

impl Structure {
    pub fn incomplete(is_union: bool, tag: &'static str) -> &'static Structure {
        let layout = OnceCell::new();
        Box::leak(Box::new(Structure { is_union, tag, layout }))
    }

    pub fn keyword(&self) -> &'static str {
        if self.is_union { "union" } else { "struct" }
    }
}

impl Layout {
    /// `None` if it would be larger than an `i32` can say.
    pub fn new(
        is_union: bool,
        members: &[(&'static str, Type)],
        target: &Target,
    ) -> Option<Layout> {
        let mut layout = Layout::default();
        let mut end: u64 = 0;
        for &(name, ty) in members {
            let alignment = ty.alignment(target);
            // A union's members all start at 0. A structure's are padded to their alignment.
            let start = if is_union { 0 } else { end.checked_next_multiple_of(alignment.into())? };
            end = end.max(start.checked_add(ty.size(target)?)?);
            let member = Member { ty, offset: start.try_into().ok()? };
            layout.alignment = layout.alignment.max(alignment);
            layout.integer_bytes |= integer_bytes(ty, target).unbounded_shl(member.offset);
            layout.members.push(member);
            layout.by_name.insert(name, member);
        }
        // There is padding at the end too, so that each element of an array is aligned.
        let size = end.checked_next_multiple_of(layout.alignment.into())?;
        layout.size = i32::try_from(size).ok()?.cast_unsigned();
        layout.padding = if is_union { 0 } else { layout.size - layout.filled(target)? };
        Some(layout)
    }

    /// How many bytes a structure's members take, less the padding inside them.
    fn filled(&self, target: &Target) -> Option<u32> {
        let filled = |Member { ty, .. }: &Member| Some(ty.size(target)? as u32 - ty.padding());
        self.members.iter().map(filled).sum()
    }

    pub fn member(&self, name: &str) -> Option<Member> {
        self.by_name.get(name).copied()
    }

    pub fn shape(&self) -> Shape {
        let is_double = self.integer_bytes.to_le_bytes().map(|bits| bits == 0);
        Shape { size: self.size, is_double }
    }
}

impl Type {
    /// How many of an object's bytes are gaps between members. All of a union counts as used.
    pub fn padding(self) -> u32 {
        match self.kind {
            TypeKind::Structure(structure) => {
                structure.layout.get().map_or(0, |layout| layout.padding)
            }
            TypeKind::Array(element, length) => element.padding() * length as u32,
            _ => 0,
        }
    }
}

/// [`Layout::integer_bytes`] for any type.
fn integer_bytes(ty: Type, target: &Target) -> u16 {
    let size = |ty: Type| ty.size(target).unwrap_or(0).min(16) as u32;
    match ty.kind {
        TypeKind::Double => 0,
        TypeKind::Structure(structure) => {
            structure.layout.get().map_or(0, |layout| layout.integer_bytes)
        }
        TypeKind::Array(&element, length) => {
            let (bytes, stride) = (integer_bytes(element, target), size(element));
            (0..length.min(16) as u32)
                .fold(0, |all, index| all | bytes.unbounded_shl(index * stride))
        }
        _ => (1 << size(ty)) - 1,
    }
}
