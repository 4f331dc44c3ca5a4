//! Finds the `#[cfg]` gates of a file and decides which are open at a stage.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Error, Expr, Lit, Meta, Result, Token};

use super::cut::Cuts;
use crate::Stage;

/// What must go from `text` at `stage`: every gate, and the code behind each closed one.
pub fn unwanted(tree: &syn::File, text: &str, stage: Stage) -> Result<Cuts> {
    let mut cuts = Cuts::default();
    let mut finder = Finder::new(text, stage, &mut cuts);
    finder.visit_file(tree);
    finder.error.map_or(Ok(cuts), Err)
}

/// Whether the gates at the top of a file, if it has any, let it be part of `stage`.
pub fn file_is_open(tree: &syn::File, stage: Stage) -> Result<bool> {
    let mut gates = tree.attrs.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    gates.try_fold(true, |open, gate| Ok(is_open(&gate.parse_args()?, stage)? && open))
}

fn is_open(condition: &Meta, stage: Stage) -> Result<bool> {
    let unknown = || Error::new(condition.span(), "the exporter does not know this gate");
    match condition {
        // The corpus tests an export, so unit tests stay behind.
        Meta::Path(name) if name.is_ident("test") => Ok(false),
        Meta::NameValue(setting) if setting.path.is_ident("feature") => {
            let Expr::Lit(syn::ExprLit { lit: Lit::Str(feature), .. }) = &setting.value else {
                return Err(unknown());
            };
            match feature.value().as_str() {
                "course" => Ok(false),
                name => Ok(name.parse::<Stage>().map_err(|_| unknown())? <= stage),
            }
        }
        Meta::List(list) => {
            let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)?;
            let open = parts.iter().map(|part| is_open(part, stage));
            let open = open.collect::<Result<Vec<_>>>()?;
            match list.path.require_ident()?.to_string().as_str() {
                "all" => Ok(!open.contains(&false)),
                "any" => Ok(open.contains(&true)),
                "not" => Ok(!open.contains(&true)),
                _ => Err(unknown()),
            }
        }
        _ => Err(unknown()),
    }
}

struct Finder<'tree> {
    text: &'tree str,
    stage: Stage,
    /// The nodes around the one being visited that could carry a gate, outermost first.
    enclosing: Vec<&'tree dyn Spanned>,
    cuts: &'tree mut Cuts,
    error: Option<Error>,
}

impl<'tree> Finder<'tree> {
    fn new(text: &'tree str, stage: Stage, cuts: &'tree mut Cuts) -> Self {
        Finder { text, stage, enclosing: Vec::new(), cuts, error: None }
    }

    fn apply(&mut self, attribute: &Attribute) -> Result<()> {
        let gate = attribute.span().byte_range();
        if self.cuts.covers(gate.start) {
            return Ok(());
        }
        if is_open(&attribute.parse_args()?, self.stage)? {
            self.cuts.add_gate(self.text, gate);
            return Ok(());
        }
        let node = self.gated_node().ok_or_else(|| {
            Error::new(attribute.span(), "the exporter cannot cut what this gates")
        })?;
        self.cuts.add_node(self.text, node);
        Ok(())
    }

    /// The bytes of the node that carries the attribute being visited.
    fn gated_node(&self) -> Option<Range<usize>> {
        let mut nodes = self.enclosing.iter().rev();
        let innermost = nodes.next()?.span().byte_range();
        // syn gives the gate of `#[cfg(..)] a = b;` to `a`, so widen to all that starts there.
        let wider = nodes.map(|node| node.span().byte_range());
        let widest = wider.take_while(|node| node.start == innermost.start).last();
        let starts_with_attribute = self.text[innermost.start..].starts_with(['#', '/']);
        starts_with_attribute.then(|| widest.unwrap_or(innermost))
    }

    fn refuse(&mut self, place: &dyn Spanned, message: &str) {
        if !self.cuts.covers(place.span().byte_range().start) {
            self.error.get_or_insert(Error::new(place.span(), message));
        }
    }
}

/// Writes, for each kind of node, the visit that keeps `enclosing` up to date.
macro_rules! track {
    ($($visit:ident: $node:ident,)*) => {$(
        fn $visit(&mut self, node: &'tree syn::$node) {
            self.enclosing.push(node);
            visit::$visit(self, node);
            self.enclosing.pop();
        }
    )*};
}

impl<'tree> Visit<'tree> for Finder<'tree> {
    track! {
        visit_item: Item,
        visit_impl_item: ImplItem,
        visit_trait_item: TraitItem,
        visit_variant: Variant,
        visit_field: Field,
        visit_fn_arg: FnArg,
        visit_stmt: Stmt,
        visit_expr: Expr,
        visit_arm: Arm,
        visit_field_value: FieldValue,
        visit_field_pat: FieldPat,
    }

    fn visit_attribute(&mut self, attribute: &'tree Attribute) {
        if attribute.path().is_ident("cfg_attr") {
            self.refuse(attribute, "`cfg_attr` cannot be exported: gate the item");
        } else if attribute.path().is_ident("cfg")
            && let Err(error) = self.apply(attribute)
        {
            self.error.get_or_insert(error);
        }
    }

    fn visit_macro(&mut self, call: &'tree syn::Macro) {
        if call.path.is_ident("cfg") {
            return self.refuse(call, "`cfg!` cannot be exported: gate the statement");
        }
        if !mentions_cfg(call.tokens.clone()) {
            return;
        }
        // syn leaves a macro's arguments as tokens, but those of `vec!` and its like can be parsed.
        let Ok(arguments) = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
        else {
            return self.refuse(call, "a gate in this macro call cannot be exported");
        };
        let mut inner = Finder::new(self.text, self.stage, self.cuts);
        arguments.iter().for_each(|argument| inner.visit_expr(argument));
        self.error = self.error.take().or(inner.error);
    }
}

fn mentions_cfg(tokens: TokenStream) -> bool {
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        let found = match token {
            // A variable may be called `cfg`; a gate goes on with `(` or `!`.
            TokenTree::Ident(name) if name == "cfg" => {
                tokens.peek().is_some_and(|next| next.to_string().starts_with(['(', '!']))
            }
            TokenTree::Group(group) => mentions_cfg(group.stream()),
            _ => false,
        };
        if found {
            return true;
        }
    }
    false
}
