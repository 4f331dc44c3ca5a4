//! Prints types as the program wrote them, with their keywords in one order.

#![cfg(feature = "longs")]

use crate::ast::*;

/// What follows a name that is declared with this type. Nothing follows for `int`.
pub fn annotation(ty: &TypeName) -> String {
    match spelling(ty).as_str() {
        "int" => String::new(),
        other => format!(" : {other}"),
    }
}

pub fn spelling(ty: &TypeName) -> String {
    around(ty, "").trim_end().to_owned()
}

/// C writes a type around the place where a name would stand, as in `int (*name)[3]`.
/// `inner` is what has been written around that place so far.
fn around(ty: &TypeName, inner: &str) -> String {
    match ty {
        TypeName::Keywords(list) => format!("{} {inner}", keywords(*list)),

        #[cfg(feature = "pointers")]
        TypeName::Pointer(pointee) => around(pointee, &format!("*{inner}")),

        // `[]` binds tighter than `*`, so a pointer to an array needs parentheses.
        #[cfg(feature = "arrays")]
        TypeName::Array { element, length } => match inner.starts_with('*') {
            true => around(element, &format!("({inner})[{}]", array_length(length))),
            false => around(element, &format!("{inner}[{}]", array_length(length))),
        },

        #[cfg(feature = "structs")]
        TypeName::Tagged(name) => format!("{} {inner}", tag(*name)),
    }
}

fn keywords(list: Keywords) -> String {
    let (sign, name) = match list {
        Keywords::Int(sign) => (sign, "int"),
        Keywords::Long(sign) => (sign, "long"),
        #[cfg(feature = "doubles")]
        Keywords::Double => return "double".into(),
        #[cfg(feature = "strings")]
        Keywords::Char(sign) => match sign {
            None => return "char".into(),
            Some(Signedness::Signed) => return "signed char".into(),
            Some(sign) => (sign, "char"),
        },
        #[cfg(feature = "void")]
        Keywords::Void => return "void".into(),
    };
    if sign == Signedness::Signed { name.into() } else { format!("unsigned {name}") }
}

/// A length that depends on the target or on a declaration is not worked out here.
#[cfg(feature = "arrays")]
fn array_length(length: &Expression) -> String {
    if let ExpressionKind::Written(written) = &length.kind
        && let Written::Literal(crate::lexer::Literal::Integer(integer)) = **written
    {
        return integer.value.to_string();
    }
    crate::typecheck::value_of_ints(length).map_or("...".into(), |value| value.to_string())
}

#[cfg(feature = "structs")]
fn tag(Tag { is_union, name }: Tag) -> String {
    format!("{} {}", if is_union { "union" } else { "struct" }, name.text)
}

#[cfg(feature = "structs")]
impl super::Printer {
    pub(super) fn structure(&mut self, declaration: &StructureDeclaration) {
        self.node(&tag(declaration.tag), |printer| {
            for (name, ty) in declaration.members.iter().flatten() {
                printer.operator(&format!("declare {}{}", name.text, annotation(ty)), &[]);
            }
        });
    }
}
