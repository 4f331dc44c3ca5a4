//! Prints what involves other types than `int`.

use super::*;
use crate::lexer::Literal;
use crate::types::Type;

/// What follows a name that is declared with this type. Nothing follows for `int`.
pub fn annotation(ty: Type) -> String {
    if ty == Type::INT { String::new() } else { format!(" : {ty}") }
}

impl Printer {
    pub(super) fn beyond_int(&mut self, expression: &BeyondInt) {
        match expression {
            BeyondInt::Literal(literal) => {
                self.operator(&format!("constant {}", spelling(*literal)), &[])
            }
            BeyondInt::Cast { ty, operand } => self.operator(&format!("cast {ty}"), &[operand]),
            #[cfg(feature = "pointers")]
            BeyondInt::Pointer { operator, operand } => match operator {
                PointerOperator::AddressOf => self.operator("unary &", &[operand]),
                PointerOperator::Dereference => self.operator("unary *", &[operand]),
            },
            #[cfg(feature = "arrays")]
            BeyondInt::Subscript { left, right } => self.operator("subscript", &[left, right]),
            #[cfg(feature = "arrays")]
            BeyondInt::List(elements) => {
                let elements: Vec<_> = elements.iter().collect();
                self.operator("list", &elements);
            }
            #[cfg(feature = "strings")]
            BeyondInt::String { bytes, .. } => {
                self.operator(&format!("string \"{}\"", bytes.escape_ascii()), &[]);
            }
            #[cfg(feature = "void")]
            BeyondInt::SizeOf(measured) => match measured {
                Measured::Expression(operand) => self.operator("sizeof", &[operand]),
                Measured::Type(ty) => self.operator(&format!("sizeof {ty}"), &[]),
            },
            #[cfg(feature = "structs")]
            BeyondInt::Member { operand, is_arrow, name } => {
                let operator = if *is_arrow { "->" } else { "." };
                self.operator(&format!("member {operator}{}", name.text), &[operand]);
            }
        }
    }

    #[cfg(feature = "structs")]
    pub(super) fn structure(&mut self, declaration: &StructureDeclaration) {
        let keyword = if declaration.is_union { "union" } else { "struct" };
        self.node(&format!("{keyword} {}", declaration.tag.text), |printer| {
            for (name, ty) in declaration.members.iter().flatten() {
                printer.operator(&format!("declare {}{}", name.text, annotation(*ty)), &[]);
            }
        });
    }
}

fn spelling(literal: Literal) -> String {
    match literal {
        Literal::Integer(integer) => {
            let mut text = integer.value.to_string();
            #[cfg(feature = "unsigned")]
            text.extend(integer.is_unsigned.then_some('u'));
            text.extend(integer.is_long.then_some('l'));
            text
        }
        #[cfg(feature = "doubles")]
        Literal::Double(value) => format!("{value:?}"),
    }
}
