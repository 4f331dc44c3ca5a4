//! Parses structures and unions.

#![cfg(feature = "structs")]

use crate::ast::{StructureDeclaration, Tag, TypeName};
use crate::parser::Parser;
use crate::source::Result;

impl Parser {
    /// <tag> ::= ( "struct" | "union" ) <identifier>
    fn tag(&mut self) -> Result<Tag> {
        Ok(Tag { is_union: self.advance().text == "union", name: self.identifier()?.into() })
    }

    /// <type> ::= <tag>
    pub(super) fn tagged_type(&mut self) -> Result<Option<TypeName>> {
        if !matches!(self.peek().text, "struct" | "union") {
            return Ok(None);
        }
        Ok(Some(TypeName::Tagged(self.tag()?)))
    }

    /// Tells `struct s { ...` and `struct s;` from `struct s name`.
    pub(super) fn at_structure_declaration(&self) -> bool {
        let third = self.tokens.get(self.next + 2);
        matches!(self.peek().text, "struct" | "union")
            && third.is_some_and(|token| matches!(token.text, "{" | ";"))
    }

    /// <declaration> ::= <tag> [ "{" <member> { <member> } "}" ] ";"
    /// <member> ::= <type> <declarator> ";"
    pub(super) fn structure_declaration(&mut self) -> Result<StructureDeclaration> {
        let tag = self.tag()?;
        let mut members = None;
        if self.eat("{") {
            let members = members.insert(Vec::new());
            while members.is_empty() || !self.eat("}") {
                members.push(self.typed_name()?);
                self.expect(";")?;
            }
        }
        self.expect(";")?;
        Ok(StructureDeclaration { tag, members })
    }
}
