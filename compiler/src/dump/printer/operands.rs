//! Prints written values, and the operators on types and on objects.

#![cfg(feature = "longs")]

use super::Printer;
use super::types::spelling;
use crate::ast::*;
use crate::lexer::Literal;

impl Printer {
    pub(super) fn written(&mut self, written: &Written) {
        match written {
            Written::Literal(literal) => {
                self.operator(&format!("constant {}", value(*literal)), &[])
            }

            #[cfg(feature = "arrays")]
            Written::List(elements) => {
                let elements: Vec<_> = elements.iter().collect();
                self.operator("list", &elements);
            }

            // Literals in a row have been joined, and each byte has one spelling.
            #[cfg(feature = "strings")]
            Written::String { bytes, .. } => {
                self.operator(&format!("string \"{}\"", bytes.escape_ascii()), &[]);
            }
        }
    }

    pub(super) fn type_operation(&mut self, operation: &TypeOperation) {
        match operation {
            TypeOperation::Cast { ty, operand } => {
                self.operator(&format!("cast {}", spelling(ty)), &[operand])
            }

            // A type is no node, so it is part of the label.
            #[cfg(feature = "void")]
            TypeOperation::SizeOfType(ty) => {
                self.operator(&format!("sizeof {}", spelling(ty)), &[])
            }

            #[cfg(feature = "void")]
            TypeOperation::SizeOf(operand) => self.operator("sizeof", &[operand]),
        }
    }

    #[cfg(feature = "pointers")]
    pub(super) fn access(&mut self, access: &Access) {
        match access {
            Access::AddressOf(operand) => self.operator("unary &", &[operand]),
            Access::Dereference(operand) => self.operator("unary *", &[operand]),

            #[cfg(feature = "arrays")]
            Access::Subscript { left, right } => self.operator("subscript", &[left, right]),

            #[cfg(feature = "structs")]
            Access::Member { operand, is_arrow, name } => {
                let operator = if *is_arrow { "->" } else { "." };
                self.operator(&format!("member {operator}{}", name.text), &[operand]);
            }
        }
    }
}

/// What follows the word `constant`.
fn value(literal: Literal) -> String {
    match literal {
        Literal::Int(value) => value.to_string(),

        // In decimal, however it was written, and with its suffixes in one order.
        Literal::Integer(integer) => {
            let mut text = integer.value.to_string();
            #[cfg(feature = "unsigned")]
            text.extend(integer.is_unsigned.then_some('u'));
            text.extend(integer.is_long.then_some('l'));
            text
        }

        // With the fewest digits that give the same double back.
        #[cfg(feature = "doubles")]
        Literal::Double(value) => format!("{value:?}"),

        // The tree is the same for every target, so it takes `char` to have a sign.
        #[cfg(feature = "strings")]
        Literal::Character(byte) => byte.cast_signed().to_string(),
    }
}
