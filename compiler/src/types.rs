//! C's types.

#![cfg(feature = "longs")]

mod sizes;
mod spelling;
mod structures;

#[cfg(feature = "structs")]
pub use structures::*;

use crate::ir::Sign;

/// The parts of a type are never freed, so that a type is as cheap to copy as a number.
///
/// Rules look at its kind, and not at the whole of it. So they hold whatever else a type has
/// beside its kind, as it has qualifiers such as `const` in full C.
#[derive(Clone, Copy, PartialEq)]
pub struct Type {
    pub kind: TypeKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TypeKind {
    /// Its rank gives its size.
    Integer(Rank, Sign),

    /// It can be called, but has no values and no size.
    Function(&'static Signature),

    /// 64-bit IEEE 754.
    #[cfg(feature = "doubles")]
    Double,

    /// A pointer, and the type that it points to.
    #[cfg(feature = "pointers")]
    Pointer(&'static Type),

    /// An array: the type of its elements, and how many there are.
    #[cfg(feature = "arrays")]
    Array(&'static Type, u64),

    /// It has no values, and no size.
    #[cfg(feature = "void")]
    Void,

    /// A `struct` or a `union`.
    #[cfg(feature = "structs")]
    Structure(&'static Structure),
}

/// The families of integer types, from narrow to wide.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Plain `char` has a sign or lacks one, but is another type than either of the others.
    #[cfg(feature = "strings")]
    Char { is_plain: bool },
    /// Four bytes on every target.
    Int,
    /// As wide as an address.
    Long,
}

/// What a function returns, and what it takes.
#[derive(PartialEq)]
pub struct Signature {
    pub returns: Type,
    pub parameters: Vec<Type>,
}

impl Type {
    pub const INT: Type = Type::integer(Rank::Int, Sign::Signed);
    pub const LONG: Type = Type::integer(Rank::Long, Sign::Signed);
    #[cfg(feature = "doubles")]
    pub const DOUBLE: Type = Type::of(TypeKind::Double);

    pub const fn of(kind: TypeKind) -> Type {
        Type { kind }
    }

    pub const fn integer(rank: Rank, sign: Sign) -> Type {
        Type::of(TypeKind::Integer(rank, sign))
    }

    pub fn function(signature: Signature) -> Type {
        Type::of(TypeKind::Function(Box::leak(Box::new(signature))))
    }

    /// How to read the value's top bit when it is compared or widened.
    pub fn sign(self) -> Sign {
        match self.kind {
            TypeKind::Integer(_, sign) => sign,
            // An address is never negative.
            #[cfg(feature = "pointers")]
            _ if !self.is_arithmetic() => Sign::Unsigned,
            _ => Sign::Signed,
        }
    }

    /// The sign that matters in a conversion to `other`: that of the first to be an integer.
    pub fn conversion_sign(self, other: Type) -> Sign {
        if self.is_arithmetic() && !self.is_integer() { other.sign() } else { self.sign() }
    }

    /// C does no arithmetic in a type that is narrower than `int`.
    pub fn promoted(self) -> Type {
        match self.kind {
            TypeKind::Integer(rank, _) if rank < Rank::Int => Type::INT,
            _ => self,
        }
    }

    pub fn is_integer(self) -> bool {
        matches!(self.kind, TypeKind::Integer(..))
    }

    pub fn is_arithmetic(self) -> bool {
        #[cfg(feature = "doubles")]
        if self.kind == TypeKind::Double {
            return true;
        }
        self.is_integer()
    }

    #[cfg(feature = "void")]
    pub fn is_void(self) -> bool {
        self.kind == TypeKind::Void
    }
}

#[cfg(feature = "pointers")]
impl Type {
    pub fn pointer_to(self) -> Type {
        Type::of(TypeKind::Pointer(Box::leak(Box::new(self))))
    }

    /// `None` if this is not a pointer.
    pub fn pointee(self) -> Option<Type> {
        match self.kind {
            TypeKind::Pointer(pointee) => Some(*pointee),
            _ => None,
        }
    }
}

#[cfg(feature = "arrays")]
impl Type {
    pub fn array_of(self, length: u64) -> Type {
        Type::of(TypeKind::Array(Box::leak(Box::new(self)), length))
    }

    pub fn is_array(self) -> bool {
        matches!(self.kind, TypeKind::Array(..))
    }

    /// The type that a value has when it is used: an array becomes a pointer to its start.
    pub fn decayed(self) -> Type {
        match self.kind {
            TypeKind::Array(element, _) => Type::of(TypeKind::Pointer(element)),
            _ => self,
        }
    }
}
