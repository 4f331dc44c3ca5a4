//! The rules for structures and unions.

#![cfg(feature = "structs")]

use std::collections::HashSet;

use super::{Checker, pointers};
use crate::ast;
use crate::source::{Position, Result, error};
use crate::typecheck::typed::{Expression, Kind};
use crate::types::{Layout, Structure, Type, TypeKind};

impl Checker {
    pub(super) fn structure_declaration(
        &mut self,
        declaration: &ast::StructureDeclaration,
    ) -> Result<()> {
        let ast::StructureDeclaration { tag: written, members } = declaration;
        let ast::Tag { is_union, name: tag } = *written;
        // This declares a new type, which hides any outer one, unless this scope has the tag already.
        let fresh = Structure::incomplete(is_union, tag.text);
        let structure = self.tags.insert(tag.text, fresh).unwrap_or(fresh);
        self.tags.insert(tag.text, structure);
        check_keyword(structure, *written)?;
        let Some(members) = members else {
            return Ok(());
        };

        let (mut names, mut checked) = (HashSet::new(), Vec::new());
        for (name, ty) in members {
            if !names.insert(name.text) {
                return error(name.position, format!("there is already a member `{}`", name.text));
            }
            // The structure is incomplete until its closing brace, so it cannot hold itself.
            let ty = self.written_type(ty)?;
            self.size(ty, name.position)?;
            checked.push((name.text, ty));
        }
        let ty = Type::of(TypeKind::Structure(structure));
        let Some(layout) = Layout::new(is_union, &checked, self.target) else {
            return error(
                tag.position,
                format!("`{ty}` is too large: an object must be under 2 GiB"),
            );
        };
        structure
            .layout
            .set(layout)
            .or_else(|_| error(tag.position, format!("`{ty}` is already defined")))
    }

    /// The structure that a tag stands for here. The first mention of a tag declares it.
    pub(super) fn look_up_tag(&mut self, tag: ast::Tag) -> Result<&'static Structure> {
        let Some(&structure) = self.tags.get(tag.name.text) else {
            let fresh = Structure::incomplete(tag.is_union, tag.name.text);
            self.tags.insert(tag.name.text, fresh);
            return Ok(fresh);
        };
        check_keyword(structure, tag)?;
        Ok(structure)
    }

    /// The declaration that has just opened a `for` loop's scope may declare only a variable.
    pub(super) fn check_declares_no_tag(&self, start: &ast::BlockItem) -> Result<()> {
        if let ast::BlockItem::Declaration(ast::Declaration::Variable(variable)) = start
            && let Some(tag) = self.tags.first_declared()
        {
            let message = format!("a `for` loop can declare only a variable, not the tag `{tag}`");
            return error(variable.name.position, message);
        }
        Ok(())
    }

    /// A structure can be pointed to while it is incomplete, but not read, passed or returned.
    pub(super) fn check_has_values(&self, ty: Type, position: Position) -> Result<()> {
        if let TypeKind::Structure(_) = ty.kind {
            self.size(ty, position)?;
        }
        Ok(())
    }

    /// `p->name` means `(*p).name`.
    pub(super) fn member(
        &mut self,
        operand: &ast::Expression,
        is_arrow: bool,
        name: &ast::Name,
    ) -> Result<Expression> {
        let mut operand = self.value(operand)?;
        if is_arrow {
            operand = pointers::dereference(operand, name.position)?;
        }
        let ty = operand.ty;
        let TypeKind::Structure(structure) = ty.kind else {
            return error(name.position, format!("`{ty}` is not a structure or a union"));
        };
        self.size(ty, name.position)?;
        match structure.layout.get().and_then(|layout| layout.member(name.text)) {
            Some(member) => {
                Ok(Kind::Member(operand.into(), member.offset).of(member.ty, name.position))
            }
            None => error(name.position, format!("`{ty}` has no member `{}`", name.text)),
        }
    }
}

/// Structures and unions share one set of tags.
fn check_keyword(declared: &Structure, ast::Tag { is_union, name }: ast::Tag) -> Result<()> {
    if declared.is_union != is_union {
        let (was, now) = (declared.keyword(), if is_union { "union" } else { "struct" });
        let message = format!("`{}` is the tag of a `{was}`, not of a `{now}`", name.text);
        return error(name.position, message);
    }
    Ok(())
}
