//! The rules for structures and unions.

use super::*;
use crate::types::{Layout, Structure};

impl Checker {
    pub(super) fn structure_declaration(
        &mut self,
        declaration: &ast::StructureDeclaration,
    ) -> Result<()> {
        let ast::StructureDeclaration { is_union, tag, members } = declaration;
        // This declares a new type, which hides any outer one, unless this scope has the tag already.
        let fresh = Structure::incomplete(*is_union, tag.text);
        let structure = self.tags.insert(tag.text, fresh).unwrap_or(fresh);
        self.tags.insert(tag.text, structure);
        check_keyword(structure, fresh, tag.position)?;
        let Some(members) = members else {
            return Ok(());
        };

        let (mut names, mut checked) = (HashSet::new(), Vec::new());
        for (name, ty) in members {
            if !names.insert(name.text) {
                return error(name.position, format!("there is already a member `{}`", name.text));
            }
            // The structure is incomplete until its closing brace, so it cannot hold itself.
            let ty = self.written_type(*ty, name.position)?;
            self.size(ty, name.position)?;
            checked.push((name.text, ty));
        }
        let ty = Type::Structure(structure);
        let Some(layout) = Layout::new(*is_union, &checked, self.word) else {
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
    pub(super) fn look_up_tag(
        &mut self,
        mention: &'static Structure,
        position: Position,
    ) -> Result<&'static Structure> {
        let Some(&structure) = self.tags.get(mention.tag) else {
            self.tags.insert(mention.tag, mention);
            return Ok(mention);
        };
        check_keyword(structure, mention, position)?;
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
        if let Type::Structure(_) = ty {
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
        let Type::Structure(structure) = ty else {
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
fn check_keyword(declared: &Structure, mention: &Structure, position: Position) -> Result<()> {
    if declared.is_union != mention.is_union {
        let (tag, was, now) = (declared.tag, declared.keyword(), mention.keyword());
        return error(position, format!("`{tag}` is the tag of a `{was}`, not of a `{now}`"));
    }
    Ok(())
}
