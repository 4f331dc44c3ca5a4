//! What each instruction reads and writes, for passes that treat all instructions alike.

#![cfg(feature = "optimizer")]

use super::{
    Address, Argument, Base, Condition, Destination, Index, Instruction, Register, Terminator,
    Value,
};

/// Defines a visitor twice, so that the reading and the rewriting forms cannot drift apart.
macro_rules! visitors {
    ($values:ident, $addresses:ident $(, $mutable:tt)?) => {
        impl Address {
            pub fn $values(&$($mutable)? self, mut visit: impl FnMut(&$($mutable)? Value)) {
                if let Base::Pointer(pointer) = &$($mutable)? self.base {
                    visit(pointer);
                }
                if let Some(Index { value, .. }) = &$($mutable)? self.index {
                    visit(value);
                }
            }
        }

        impl Condition {
            pub fn $values(&$($mutable)? self, mut visit: impl FnMut(&$($mutable)? Value)) {
                visit(&$($mutable)? self.left);
                visit(&$($mutable)? self.right);
            }
        }

        impl Argument {
            pub fn $values(&$($mutable)? self, mut visit: impl FnMut(&$($mutable)? Value)) {
                match self {
                    Argument::Scalar(value) => visit(value),
                    Argument::Structure(address, _) => address.$values(visit),
                }
            }
        }

        impl Instruction {
            /// Visits each value that it reads, those in addresses too.
            pub fn $values(&$($mutable)? self, mut visit: impl FnMut(&$($mutable)? Value)) {
                match self {
                    Self::Copy { value, .. }
                    | Self::Unary { value, .. }
                    | Self::Convert { value, .. } => visit(value),
                    Self::Binary { left, right, .. } => {
                        visit(left);
                        visit(right);
                    }
                    Self::Compare { condition, .. } => condition.$values(visit),
                    Self::Load { address, .. }
                    | Self::AddressOf { address, .. }
                    | Self::Clear { address, .. } => address.$values(visit),
                    Self::Store { address, value } => {
                        address.$values(&mut visit);
                        visit(value);
                    }
                    Self::CopyBytes { to, from, .. } => {
                        to.$values(&mut visit);
                        from.$values(visit);
                    }
                    Self::Call(call) => {
                        for argument in &$($mutable)? call.arguments {
                            argument.$values(&mut visit);
                        }
                    }
                    Self::Select { condition, then, otherwise, .. } => {
                        condition.$values(&mut visit);
                        visit(then);
                        visit(otherwise);
                    }
                }
            }

            /// Visits each address in it. The slot for a call's result is not one.
            pub fn $addresses(&$($mutable)? self, mut visit: impl FnMut(&$($mutable)? Address)) {
                match self {
                    Self::Load { address, .. }
                    | Self::Store { address, .. }
                    | Self::AddressOf { address, .. }
                    | Self::Clear { address, .. } => visit(address),
                    Self::CopyBytes { to, from, .. } => {
                        visit(to);
                        visit(from);
                    }
                    Self::Call(call) => {
                        for argument in &$($mutable)? call.arguments {
                            if let Argument::Structure(address, _) = argument {
                                visit(address);
                            }
                        }
                    }
                    _ => {}
                }
            }
        }

        impl Terminator {
            /// Visits each value that it reads.
            pub fn $values(&$($mutable)? self, mut visit: impl FnMut(&$($mutable)? Value)) {
                match self {
                    Self::Branch { condition, .. } => condition.$values(visit),
                    Self::Switch { value, .. } => visit(value),
                    Self::Return(Some(argument)) => argument.$values(visit),
                    Self::Jump(_) | Self::Return(None) => {}
                }
            }
        }
    };
}

visitors!(for_each_value, for_each_address);
visitors!(for_each_value_mut, for_each_address_mut, mut);

impl Instruction {
    /// The register that it writes.
    pub fn result(&self) -> Option<Register> {
        match self {
            Self::Copy { to, .. }
            | Self::Unary { to, .. }
            | Self::Binary { to, .. }
            | Self::Compare { to, .. }
            | Self::Convert { to, .. }
            | Self::Load { to, .. }
            | Self::AddressOf { to, .. }
            | Self::Select { to, .. } => Some(*to),
            Self::Call(call) => match call.result {
                Some(Destination::Register(to)) => Some(to),
                _ => None,
            },
            Self::Store { .. } | Self::Clear { .. } | Self::CopyBytes { .. } => None,
        }
    }

    pub fn result_mut(&mut self) -> Option<&mut Register> {
        match self {
            Self::Copy { to, .. }
            | Self::Unary { to, .. }
            | Self::Binary { to, .. }
            | Self::Compare { to, .. }
            | Self::Convert { to, .. }
            | Self::Load { to, .. }
            | Self::AddressOf { to, .. }
            | Self::Select { to, .. } => Some(to),
            Self::Call(call) => match &mut call.result {
                Some(Destination::Register(to)) => Some(to),
                _ => None,
            },
            Self::Store { .. } | Self::Clear { .. } | Self::CopyBytes { .. } => None,
        }
    }
}
