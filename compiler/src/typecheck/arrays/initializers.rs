//! Flattens an initializer, however it nests, into a list of values and their offsets.

use super::*;
use crate::ast::{BeyondInt, ExpressionKind};

impl Checker {
    /// The parts of the variable that an initializer sets. C makes the rest zero.
    pub(in crate::typecheck) fn initializer(
        &mut self,
        value: &ast::Expression,
        ty: Type,
    ) -> Result<Vec<Part>> {
        if matches!(ty, Type::Array(..)) && form(value).is_none() {
            return error(
                value.position,
                format!("`{ty}` needs a list in braces to initialize it"),
            );
        }
        let mut parts = Vec::new();
        self.flatten(value, ty, 0, &mut parts)?;
        Ok(parts)
    }

    fn flatten(
        &mut self,
        value: &ast::Expression,
        ty: Type,
        offset: u32,
        parts: &mut Vec<Part>,
    ) -> Result<()> {
        match form(value) {
            #[cfg(feature = "strings")]
            Some(BeyondInt::String { bytes, is_parenthesized })
                if strings::holds_characters(ty) =>
            {
                if *is_parenthesized {
                    return error(value.position, "a string in parentheses cannot fill an array");
                }
                parts.extend(self.characters(bytes, ty, offset, value.position)?);
            }
            // A string may have braces around it.
            #[cfg(feature = "strings")]
            Some(BeyondInt::List(elements))
                if strings::holds_characters(ty) && is_one_string(elements) =>
            {
                self.flatten(&elements[0], ty, offset, parts)?;
            }
            Some(BeyondInt::List(elements)) => {
                for (number, element) in (0..).zip(elements) {
                    let Some((inner, distance)) = self.element(ty, number) else {
                        return error(
                            element.position,
                            format!("this is one value too many for `{ty}`"),
                        );
                    };
                    self.flatten(element, inner, offset + distance, parts).or_else(|cause| {
                        explain_missing_braces(cause, element, inner.scalar(self.word).is_none())
                    })?;
                }
            }
            _ => parts.push(Part { offset, value: self.assigned(value, ty)? }),
        }
        Ok(())
    }

    /// The type and the offset of what a list's value with this number initializes.
    fn element(&self, ty: Type, number: u64) -> Option<(Type, u32)> {
        match ty {
            Type::Array(&element, length) if number < length => {
                Some((element, (number * element.size(self.word)?) as u32))
            }
            Type::Array(..) => None,
            // A list sets only the first member of a union.
            #[cfg(feature = "structs")]
            Type::Structure(structure) => {
                let member = structure.layout.get()?.members.get(number as usize)?;
                (number == 0 || !structure.is_union).then_some((member.ty, member.offset))
            }
            scalar => (number == 0).then_some((scalar, 0)),
        }
    }
}

fn form(value: &ast::Expression) -> Option<&BeyondInt> {
    match &value.kind {
        ExpressionKind::BeyondInt(form) => Some(form),
        _ => None,
    }
}

#[cfg(feature = "strings")]
fn is_one_string(elements: &[ast::Expression]) -> bool {
    matches!(elements, [only] if matches!(form(only), Some(BeyondInt::String { .. })))
}

/// C lets `{{1, 2}, {3, 4}}` be written as `{1, 2, 3, 4}`, and we do not.
fn explain_missing_braces(
    cause: crate::source::Error,
    element: &ast::Expression,
    is_aggregate: bool,
) -> Result<()> {
    if is_aggregate && cause.position == element.position && cause.message.ends_with("is needed") {
        return error(
            cause.position,
            cause.message + "; the course does not cover leaving out inner braces",
        );
    }
    Err(cause)
}
