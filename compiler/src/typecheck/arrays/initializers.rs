//! Flattens an initializer, however it nests, into a list of values and their offsets.

#[cfg(feature = "strings")]
use super::strings;
use crate::ast::{self, ExpressionKind, Written};
use crate::source::{Result, error};
use crate::typecheck::Checker;
use crate::typecheck::typed::{Expression, Part};
use crate::types::{Type, TypeKind};

impl Checker {
    /// The parts of the variable that an initializer sets. C makes the rest zero.
    pub(in crate::typecheck) fn initializer(
        &mut self,
        value: &ast::Expression,
        ty: Type,
    ) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        match written(value) {
            Some(Written::List(_)) => self.flatten(value, ty, 0, &mut parts)?,
            #[cfg(feature = "strings")]
            Some(Written::String { .. }) if strings::holds_characters(ty) => {
                self.flatten(value, ty, 0, &mut parts)?
            }
            None if ty.is_array() => {
                let message = format!("`{ty}` needs a list in braces to initialize it");
                return error(value.position, message);
            }
            _ => parts.push(Part { offset: 0, value: self.assigned(value, ty)? }),
        }
        Ok(parts)
    }

    fn flatten(
        &mut self,
        value: &ast::Expression,
        ty: Type,
        offset: u32,
        parts: &mut Vec<Part>,
    ) -> Result<()> {
        match written(value) {
            #[cfg(feature = "strings")]
            Some(Written::String { bytes, is_parenthesized }) if strings::holds_characters(ty) => {
                if *is_parenthesized {
                    return error(value.position, "a string in parentheses cannot fill an array");
                }
                parts.extend(self.characters(bytes, ty, offset, value.position)?);
            }
            // A string may have braces around it.
            #[cfg(feature = "strings")]
            Some(Written::List(elements))
                if strings::holds_characters(ty) && is_one_string(elements) =>
            {
                self.flatten(&elements[0], ty, offset, parts)?;
            }
            Some(Written::List(elements)) => {
                for (number, element) in (0..).zip(elements) {
                    let Some((inner, distance)) = self.element(ty, number) else {
                        return error(
                            element.position,
                            format!("this is one value too many for `{ty}`"),
                        );
                    };
                    self.flatten(element, inner, offset + distance, parts)?;
                }
            }
            _ => parts.push(Part { offset, value: self.listed(value, ty)? }),
        }
        Ok(())
    }

    /// Checks one value in a list. C lets `{{1, 2}, {3, 4}}` be written as `{1, 2, 3, 4}`, and we
    /// do not.
    fn listed(&mut self, value: &ast::Expression, ty: Type) -> Result<Expression> {
        if ty.scalar(self.target).is_some() {
            return self.assigned(value, ty);
        }
        let value = self.value(value)?;
        if value.ty != ty {
            let problem = format!("`{}` cannot be used where `{ty}` is needed", value.ty);
            let reason = "the course does not cover leaving out inner braces";
            return error(value.position, format!("{problem}; {reason}"));
        }
        Ok(value)
    }

    /// The type and the offset of what a list's value with this number initializes.
    fn element(&self, ty: Type, number: u64) -> Option<(Type, u32)> {
        match ty.kind {
            TypeKind::Array(&element, length) if number < length => {
                Some((element, (number * element.size(self.target)?) as u32))
            }
            TypeKind::Array(..) => None,
            // A list sets only the first member of a union.
            #[cfg(feature = "structs")]
            TypeKind::Structure(structure) => {
                let member = structure.layout.get()?.members.get(number as usize)?;
                (number == 0 || !structure.is_union).then_some((member.ty, member.offset))
            }
            _ => (number == 0).then_some((ty, 0)),
        }
    }
}

fn written(value: &ast::Expression) -> Option<&Written> {
    match &value.kind {
        ExpressionKind::Written(written) => Some(written),
        _ => None,
    }
}

#[cfg(feature = "strings")]
fn is_one_string(elements: &[ast::Expression]) -> bool {
    matches!(elements, [only] if matches!(written(only), Some(Written::String { .. })))
}
