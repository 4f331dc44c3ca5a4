//! Picks the lines that a directive asks for out of a file.

use anyhow::{Context, Result, bail};
use harness_course::document::Directive;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Arm, ImplItem, Item};

/// The items that the directive names (or all of `text`), narrowed by `arm`, `from` and `to`.
pub fn select(text: &str, directive: &Directive) -> Result<String> {
    let option = |key| directive.options.get(key).map(String::as_str);
    let selected = match &directive.words[1..] {
        [] => text.to_owned(),
        names => items(text, names, option("arm"))?,
    };
    let narrowed = between(&selected, option("from"), option("to"))?;
    Ok(textwrap::dedent(&narrowed))
}

fn items(text: &str, names: &[String], arm: Option<&str>) -> Result<String> {
    let tree = syn::parse_file(text).context("only Rust has items; use `from` and `to`")?;
    let all: Vec<_> = tree.items.iter().flat_map(named_parts).collect();
    let mut excerpts = Vec::new();
    for wanted in names {
        let Some((_, part)) = all.iter().find(|(name, _)| name == wanted) else {
            let known: Vec<_> = all.iter().map(|(name, _)| name.as_str()).collect();
            bail!("there is no `{wanted}`; the file has {}", known.join(", "));
        };
        let lines = match arm {
            Some(pattern) => arms(text, part, pattern)?,
            None => lines_of(text, part.node()),
        };
        excerpts.push(textwrap::dedent(&lines));
    }
    Ok(excerpts.join("\n"))
}

enum Part<'tree> {
    Item(&'tree Item),
    Member(&'tree ImplItem),
}

impl Part<'_> {
    fn node(&self) -> &dyn Spanned {
        match *self {
            Part::Item(item) => item,
            Part::Member(member) => member,
        }
    }
}

/// An item under its name and, for an `impl`, its members under theirs.
fn named_parts(item: &Item) -> Vec<(String, Part<'_>)> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => name,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Impl(block) => return impl_parts(item, block),
        _ => return Vec::new(),
    };
    vec![(name.to_string(), Part::Item(item))]
}

fn impl_parts<'tree>(item: &'tree Item, block: &'tree syn::ItemImpl) -> Vec<(String, Part<'tree>)> {
    let last = |path: &syn::Path| path.segments.last().unwrap().ident.to_string();
    let syn::Type::Path(owner) = &*block.self_ty else {
        return Vec::new();
    };
    let owner = last(&owner.path);
    let name = match &block.trait_ {
        Some((_, implemented, _)) => format!("impl {} for {owner}", last(implemented)),
        None => format!("impl {owner}"),
    };
    let members = block.items.iter().filter_map(|member| {
        let name = match member {
            ImplItem::Fn(method) => &method.sig.ident,
            ImplItem::Const(constant) => &constant.ident,
            _ => return None,
        };
        Some((format!("{owner}::{name}"), Part::Member(member)))
    });
    members.chain([(name, Part::Item(item))]).collect()
}

/// The outermost match arms whose pattern has `pattern` in it.
fn arms(text: &str, part: &Part, pattern: &str) -> Result<String> {
    struct Finder<'a> {
        text: &'a str,
        pattern: &'a str,
        found: String,
    }
    impl Visit<'_> for Finder<'_> {
        fn visit_arm(&mut self, arm: &Arm) {
            if self.text[arm.pat.span().byte_range()].contains(self.pattern) {
                self.found += &textwrap::dedent(&lines_of(self.text, arm));
            } else {
                visit::visit_arm(self, arm);
            }
        }
    }

    let found = String::new();
    let mut finder = Finder { text, pattern, found };
    match part {
        Part::Item(item) => finder.visit_item(item),
        Part::Member(member) => finder.visit_impl_item(member),
    }
    if finder.found.is_empty() {
        bail!("no match arm has `{pattern}` in its pattern");
    }
    Ok(finder.found)
}

/// A node's whole lines, with the comment above them.
fn lines_of(text: &str, node: &dyn Spanned) -> String {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let (first, last) = (node.span().start().line - 1, node.span().end().line);
    let above = lines[..first].iter().rev();
    let comment = above.take_while(|line| line.trim_start().starts_with("// "));
    lines[first - comment.count()..last].concat()
}

/// From the first line that has `from` to the next that has `to`. A `^` in front asks for a line
/// that is exactly the rest, and a lone `^` for the last line before a blank one.
fn between(text: &str, from: Option<&str>, to: Option<&str>) -> Result<String> {
    let find = |lines: &[&str], wanted: &str| {
        let position = lines.iter().position(|line| match wanted.strip_prefix('^') {
            Some(whole) => line.trim_end() == whole,
            None => line.contains(wanted),
        });
        position.with_context(|| format!("no line has `{wanted}`"))
    };
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let lines = &lines[from.map_or(Ok(0), |from| find(&lines, from))?..];
    let length = to.map_or(Ok(lines.len()), |to| find(lines, to).map(|last| last + 1))?;
    Ok(lines[..length].concat().trim_end().to_owned() + "\n")
}

#[test]
fn items_methods_arms_and_ranges_are_picked_with_their_comments() {
    let text = "\
/// A token.
struct Token;

impl Show for Token {
    // Why.
    fn show(&self) {
        match self {
            A(x) => one(),
            // Because.
            B => {
                two();
            }
        }
    }
}
";
    let pick = |request: &str| {
        let directive = format!("<!-- source a.rs {request} -->");
        let directives = harness_course::document::directives(&directive).unwrap();
        select(text, &directives[0]).unwrap()
    };
    assert_eq!(pick(""), text);
    assert_eq!(pick("Token 'impl Show for Token'"), text);
    assert_eq!(pick("Token"), "/// A token.\nstruct Token;\n");
    assert_eq!(pick("to=^"), pick("Token"));
    assert!(pick("Token::show").starts_with("// Why.\nfn show(&self) {\n    match"));
    assert_eq!(pick("Token::show arm=B"), "// Because.\nB => {\n    two();\n}\n");
    assert_eq!(pick("Token::show from=Because to=}"), pick("Token::show arm=B"));
}
