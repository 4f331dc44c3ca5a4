//! Writes a type as C spells it, for messages.

use std::fmt::{self, Display, Formatter};

use super::{Rank, Type, TypeKind};
use crate::ir::Sign;

impl Display for Type {
    fn fmt(&self, output: &mut Formatter) -> fmt::Result {
        output.pad(self.around("").trim_end())
    }
}

impl Type {
    /// C writes a type around the place where a name would stand, as in `int (*name)[3]`.
    /// `inner` is what has been written around that place so far.
    fn around(self, inner: &str) -> String {
        match self.kind {
            TypeKind::Integer(rank, sign) => format!("{} {inner}", integer_name(rank, sign)),
            TypeKind::Function(signature) => {
                let parameters: Vec<_> = signature.parameters.iter().map(Type::to_string).collect();
                let list = if parameters.is_empty() { "void" } else { &parameters.join(", ") };
                signature.returns.around(&format!("{inner}({list})"))
            }
            #[cfg(feature = "doubles")]
            TypeKind::Double => format!("double {inner}"),
            #[cfg(feature = "pointers")]
            TypeKind::Pointer(pointee) => pointee.around(&format!("*{inner}")),
            #[cfg(feature = "arrays")]
            TypeKind::Array(element, length) => {
                // `[]` binds tighter than `*`, so a pointer to an array needs parentheses.
                if inner.starts_with('*') {
                    element.around(&format!("({inner})[{length}]"))
                } else {
                    element.around(&format!("{inner}[{length}]"))
                }
            }
            #[cfg(feature = "void")]
            TypeKind::Void => format!("void {inner}"),
            #[cfg(feature = "structs")]
            TypeKind::Structure(structure) => {
                format!("{} {} {inner}", structure.keyword(), structure.tag)
            }
        }
    }
}

fn integer_name(rank: Rank, sign: Sign) -> String {
    let name = match rank {
        #[cfg(feature = "strings")]
        Rank::Char { is_plain } => match (is_plain, sign) {
            (true, _) => return "char".to_owned(),
            (false, Sign::Signed) => "signed char",
            (false, Sign::Unsigned) => "char",
        },
        Rank::Int => "int",
        Rank::Long => "long",
    };
    let prefix = if sign == Sign::Signed { "" } else { "unsigned " };
    [prefix, name].concat()
}
