//! Finds the functions and expressions in a Rust file.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// Where things are in a file, in bytes.
#[derive(Default)]
pub struct Outline {
    pub functions: Vec<Function>,
    /// Each comes before those inside it.
    pub expressions: Vec<Expression>,
    /// Where each method starts that only its own module can call.
    pub private_methods: Vec<usize>,
    /// The type whose `impl` is being visited.
    owner: Option<String>,
}

pub struct Function {
    /// `name`, or `Type::name`.
    pub name: String,
    /// With its braces.
    pub body: Range<usize>,
    /// Whether it returns an `impl Trait`, so that all its paths must give one type.
    pub has_opaque_result: bool,
}

#[derive(Clone)]
pub struct Expression {
    pub range: Range<usize>,
    /// Whether it can be a statement without a `;`, as `if` and `match` can.
    pub is_block_like: bool,
}

impl Outline {
    pub fn of(text: &str) -> syn::Result<Outline> {
        let mut outline = Outline::default();
        outline.visit_file(&syn::parse_file(text)?);
        Ok(outline)
    }

    pub fn smallest_around(&self, range: &Range<usize>) -> Option<&Expression> {
        let mut inner_first = self.expressions.iter().rev();
        inner_first.find(|expression| contains(&expression.range, range))
    }
}

pub fn contains(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

impl Function {
    fn new(name: String, signature: &syn::Signature, body: &syn::Block) -> Function {
        let has_opaque_result = match &signature.output {
            syn::ReturnType::Type(_, ty) => matches!(**ty, syn::Type::ImplTrait(_)),
            syn::ReturnType::Default => false,
        };
        Function { name, body: body.brace_token.span.join().byte_range(), has_opaque_result }
    }
}

impl Visit<'_> for Outline {
    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if let syn::Type::Path(owner) = &*item.self_ty {
            let last = owner.path.segments.last();
            self.owner = last.map(|segment| segment.ident.to_string());
        }
        for member in &item.items {
            if let (None, syn::ImplItem::Fn(method)) = (&item.trait_, member)
                && matches!(method.vis, syn::Visibility::Inherited)
            {
                self.private_methods.push(method.sig.span().byte_range().start);
            }
        }
        visit::visit_item_impl(self, item);
        self.owner = None;
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        let owner = self.owner.as_deref().unwrap_or_default();
        let name = format!("{owner}::{}", item.sig.ident);
        self.functions.push(Function::new(name, &item.sig, &item.block));
        visit::visit_impl_item_fn(self, item);
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.functions.push(Function::new(item.sig.ident.to_string(), &item.sig, &item.block));
        visit::visit_item_fn(self, item);
    }

    fn visit_expr(&mut self, expression: &syn::Expr) {
        use syn::Expr::{Block, ForLoop, If, Loop, Match, While};
        self.expressions.push(Expression {
            range: expression.span().byte_range(),
            is_block_like: matches!(
                expression,
                Block(_) | ForLoop(_) | If(_) | Loop(_) | Match(_) | While(_)
            ),
        });
        visit::visit_expr(self, expression);
    }
}
