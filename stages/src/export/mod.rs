//! Turns the reference compiler's gated source into the plain source of one stage.

mod cut;
mod gate;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use syn::spanned::Spanned;
use syn::{Item, ItemMod};

use crate::Stage;

/// The text of each file, by its path in the crate, such as `src/lexer.rs`.
pub type Files = BTreeMap<PathBuf, String>;

/// Source that the exporter cannot turn into a stage.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{}:{}: {error}", file.display(), error.span().start().line)]
    Source { file: PathBuf, error: syn::Error },
    #[error("{}: there is no file for the module `{name}`", file.display())]
    MissingModule { file: PathBuf, name: String },
}

/// The files that `stage` uses, without what it switches off and without any gate.
///
/// Lines are cut whole where they can be, so the result reads well without a formatter.
pub fn export(gated: &Files, stage: Stage) -> Result<Files, ExportError> {
    let mut plain = Files::new();
    for root in ["src/main.rs", "src/lib.rs"].map(Path::new) {
        if gated.contains_key(root) {
            export_module(gated, root, stage, &mut plain)?;
        }
    }
    Ok(plain)
}

/// Adds `file` and its modules to `plain`, unless a `#![cfg]` at its top switches it all off.
fn export_module(
    gated: &Files,
    file: &Path,
    stage: Stage,
    plain: &mut Files,
) -> Result<(), ExportError> {
    let text = &gated[file];
    let in_file = |error| ExportError::Source { file: file.to_owned(), error };
    let tree = syn::parse_file(text).map_err(in_file)?;
    if !gate::file_is_open(&tree, stage).map_err(in_file)? {
        return Ok(());
    }
    let mut unwanted = gate::unwanted(&tree, text, stage).map_err(in_file)?;
    for item in &tree.items {
        if let Item::Mod(module) = item
            && module.content.is_none()
            && !unwanted.covers(module.ident.span().byte_range().start)
        {
            let inner = module_file(gated, file, module)?;
            export_module(gated, &inner, stage, plain)?;
            if !plain.contains_key(&inner) {
                unwanted.add_node(text, module.span().byte_range());
            }
        }
    }
    plain.insert(file.to_owned(), unwanted.remove_from(text));
    Ok(())
}

/// The file that `mod name;` in `parent` refers to.
fn module_file(files: &Files, parent: &Path, module: &ItemMod) -> Result<PathBuf, ExportError> {
    let name = module.ident.to_string();
    let folder = match parent.file_stem().and_then(|stem| stem.to_str()) {
        Some("main" | "lib" | "mod") => parent.with_file_name(""),
        _ => parent.with_extension(""),
    };
    let candidates = [folder.join(format!("{name}.rs")), folder.join(&name).join("mod.rs")];
    let found = candidates.into_iter().find(|path| files.contains_key(path));
    found.ok_or_else(|| ExportError::MissingModule { file: parent.to_owned(), name })
}

#[cfg(test)]
mod tests;
