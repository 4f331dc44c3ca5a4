//! Turns the reference compiler's gated source into the plain source of one stage.

mod cut;
mod gate;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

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
    let mut pending: Vec<PathBuf> = ["src/main.rs", "src/lib.rs"].map(PathBuf::from).into();
    pending.retain(|root| gated.contains_key(root));

    while let Some(file) = pending.pop() {
        let text = &gated[&file];
        let in_file = |error| ExportError::Source { file: file.clone(), error };
        let tree = syn::parse_file(text).map_err(in_file)?;
        let unwanted = gate::unwanted(&tree, text, stage).map_err(in_file)?;
        for item in &tree.items {
            if let Item::Mod(module) = item
                && module.content.is_none()
                && !unwanted.covers(module.ident.span().byte_range().start)
            {
                pending.push(module_file(gated, &file, module)?);
            }
        }
        plain.insert(file, unwanted.remove_from(text));
    }
    Ok(plain)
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
