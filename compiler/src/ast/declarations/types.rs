//! Types as a program writes them. What they mean is for the type checker to say.

#![cfg(feature = "longs")]

/// It reads from the outside in, whatever shape its declarator had: `int *a[3]` is an array of
/// pointers to `int`.
pub enum TypeName {
    /// A list of keywords, such as `long int`.
    Keywords(Keywords),

    /// `pointee *`
    #[cfg(feature = "pointers")]
    Pointer(Box<TypeName>),

    /// `element [length]`
    #[cfg(feature = "arrays")]
    Array {
        element: Box<TypeName>,
        /// Any expression. The type checker works it out, and finds whether it is a constant.
        length: Box<crate::ast::Expression>,
    },

    /// `struct tag` or `union tag`
    #[cfg(feature = "structs")]
    Tagged(Tag),
}

/// What a valid list of keywords says, in whatever order they came.
#[derive(Clone, Copy, PartialEq)]
pub enum Keywords {
    /// `int`, or a sign by itself.
    Int(Signedness),

    /// `long`, with or without `int`.
    Long(Signedness),

    #[cfg(feature = "doubles")]
    Double,

    /// `None` for plain `char`, which is neither of the other two.
    #[cfg(feature = "strings")]
    Char(Option<Signedness>),

    #[cfg(feature = "void")]
    Void,
}

/// The sign that an integer type was written with.
#[derive(Clone, Copy, PartialEq)]
pub enum Signedness {
    /// The keyword `signed`, which goes without saying.
    Signed,

    #[cfg(feature = "unsigned")]
    Unsigned,
}

/// The types of a function's result and parameters.
pub struct Signature {
    pub returns: TypeName,
    /// In the order of [`Function::parameters`](super::Function::parameters).
    pub parameters: Vec<TypeName>,
}

/// Tags are apart from other names, and the type checker looks them up.
#[cfg(feature = "structs")]
#[derive(Clone, Copy)]
pub struct Tag {
    /// Which of the two keywords came before the name.
    pub is_union: bool,
    pub name: super::Name,
}

/// `struct tag { members };` or `struct tag;`, and the same with `union`.
#[cfg(feature = "structs")]
pub struct StructureDeclaration {
    pub tag: Tag,
    /// `None` if it only says that the tag exists.
    pub members: Option<Vec<(super::Name, TypeName)>>,
}
