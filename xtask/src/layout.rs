//! Holds the workspace to the shape that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use harness_core::checkout;
use harness_core::target::Target;
use syn::visit::{self, Visit};
use walkdir::WalkDir;

/// Each top-level module of a crate, and those that it names.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// Stands for the items of a crate's root file.
const ROOT: &str = "the crate's root";

/// The `src` folder of each crate.
fn crates() -> Vec<PathBuf> {
    let root = checkout::built_in();
    let parents = [root.to_owned(), root.join("harness")];
    let folders = parents.iter().flat_map(|parent| fs::read_dir(parent).unwrap());
    let folders = folders.map(|entry| entry.unwrap().path());
    folders.filter(|it| it.join("Cargo.toml").is_file()).map(|it| it.join("src")).collect()
}

fn sources(folder: &Path) -> impl Iterator<Item = (PathBuf, String)> {
    let files = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let files = files.filter(|path| path.extension().is_some_and(|suffix| suffix == "rs"));
    let files = files.filter(|path| !path.ends_with("tests.rs"));
    files.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// Collects the names that one file reaches at the top of its crate.
struct Reach {
    /// How many modules lie between the crate's root and the code in hand.
    depth: usize,
    names: BTreeSet<String>,
}

impl Reach {
    fn follow(&mut self, path: &[String]) {
        let steps_up = path.iter().take_while(|part| *part == "super").count();
        let name = match path.first().map(String::as_str) {
            Some("crate") => path.get(1),
            _ if steps_up == self.depth => path.get(steps_up),
            _ => None,
        };
        self.names.extend(name.cloned());
    }

    fn follow_tree(&mut self, before: &[String], tree: &syn::UseTree) {
        let longer = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(step) => self.follow_tree(&longer(&step.ident), &step.tree),
            syn::UseTree::Name(last) => self.follow(&longer(&last.ident)),
            syn::UseTree::Rename(last) => self.follow(&longer(&last.ident)),
            syn::UseTree::Glob(_) => self.follow(before),
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.follow_tree(before, tree));
            }
        }
    }
}

impl Visit<'_> for Reach {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.follow_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.follow(&Vec::from_iter(path.segments.iter().map(|part| part.ident.to_string())));
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            self.depth += 1;
            visit::visit_item_mod(self, module);
            self.depth -= 1;
        }
    }
}

/// `files` are one crate's, with their paths from its `src`.
fn imports(files: impl Iterator<Item = (PathBuf, String)>) -> Imports {
    let (mut reached, mut root_items) = (Imports::new(), BTreeSet::new());
    for (path, text) in files {
        let path = path.with_extension("");
        let mut modules = Vec::from_iter(path.iter().map(|part| part.to_string_lossy()));
        modules.retain(|name| !["mod", "lib", "main"].contains(&&**name));
        let file = syn::parse_file(&text).unwrap();
        let mut reach = Reach { depth: modules.len(), names: BTreeSet::new() };
        reach.visit_file(&file);
        if modules.is_empty() {
            root_items.extend(file.items.iter().filter_map(name_defined));
        }
        let owner = modules.first().map_or(ROOT, |name| name);
        reached.entry(owner.to_owned()).or_default().extend(reach.names);
    }
    let modules: BTreeSet<_> = reached.keys().cloned().collect();
    let owner_of = |name: &String| match modules.get(name) {
        Some(module) => Some(module.clone()),
        None => root_items.contains(name).then(|| ROOT.to_owned()),
    };
    let resolved = reached.iter().map(|(module, names)| {
        let others = names.iter().filter_map(owner_of).filter(|other| other != module);
        (module.clone(), others.collect())
    });
    resolved.collect()
}

fn name_defined(item: &syn::Item) -> Option<String> {
    let name = match item {
        syn::Item::Const(item) => &item.ident,
        syn::Item::Enum(item) => &item.ident,
        syn::Item::Fn(item) => &item.sig.ident,
        syn::Item::Static(item) => &item.ident,
        syn::Item::Struct(item) => &item.ident,
        syn::Item::Trait(item) => &item.ident,
        syn::Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

/// What is left once every module that is at either end of the arrows has been taken away.
fn rings(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        let is_imported = |module: &String| before.values().any(|named| named.contains(module));
        imports.retain(|module, named| {
            named.retain(|other| before.contains_key(other));
            !named.is_empty() && is_imported(module)
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn a_ring_is_found_however_its_imports_are_spelt() {
    let ring_with = |last: &str| {
        let files = [
            ("lib.rs", "mod a; pub use a::A; pub struct Whole;"),
            ("a/mod.rs", "use super::{b::B, c};"),
            ("b.rs", "fn f() { crate::c::inner::g(); }"),
            ("c/mod.rs", ""),
            ("c/inner.rs", last),
        ];
        let files = files.into_iter().map(|(path, text)| (path.into(), text.to_owned()));
        Vec::from_iter(rings(imports(files)).into_keys())
    };
    assert_eq!(ring_with("use super::a; mod tests { use crate::a; }"), [""; 0]);
    assert_eq!(ring_with("use super::super::b as other;"), ["b", "c"]);
    assert_eq!(ring_with("use crate::Whole;"), ["a", "b", "c", ROOT]);
}

#[test]
#[ignore = "for CI: a learner may change compiler/ freely"]
fn no_top_level_modules_import_each_other_in_a_ring() {
    let rings = crates().into_iter().map(|folder| {
        let within =
            |(path, text): (PathBuf, _)| (path.strip_prefix(&folder).unwrap().into(), text);
        (folder.clone(), rings(imports(sources(&folder).map(within))))
    });
    let rings: Vec<_> = rings.filter(|(_, rings)| !rings.is_empty()).collect();
    assert!(rings.is_empty(), "{rings:#?}");
}

#[test]
fn only_the_process_crate_knows_the_operating_system() {
    let harness = checkout::built_in().join("harness");
    let others = crates().into_iter().filter(|it| it.starts_with(&harness));
    let others = others.filter(|folder| !folder.ends_with("process/src"));
    let signs = ["std::os::", "rustix::", "libc::", "signal_hook::", "\"/proc/", "unsafe "];
    let knowing: Vec<_> = others
        .flat_map(|folder| Vec::from_iter(sources(&folder)))
        .filter(|(_, text)| signs.iter().any(|sign| text.contains(sign)))
        .map(|(path, _)| path)
        .collect();
    assert!(knowing.is_empty(), "{knowing:#?}");
}

#[test]
fn only_the_table_of_targets_names_one() {
    let harness = checkout::built_in().join("harness");
    let files = crates().into_iter().filter(|folder| folder.starts_with(&harness));
    let naming: Vec<_> = files
        .flat_map(|folder| Vec::from_iter(sources(&folder)))
        .filter(|(path, _)| !path.starts_with(harness.join("core/src/target")))
        .filter(|(_, text)| {
            let code = text.split("#[cfg(test)]").next().unwrap_or_default();
            Target::all().any(|target| code.contains(&format!("Target::{target:?}")))
        })
        .map(|(path, _)| path)
        .collect();
    assert!(naming.is_empty(), "{naming:#?}");
}
