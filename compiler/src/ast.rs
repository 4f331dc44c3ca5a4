//! The abstract syntax tree: what a program says, without how it was spelt.

/// Names, and what declares them.
mod declarations;
mod expressions;

#[cfg(feature = "locals")]
pub use declarations::*;
#[cfg(feature = "unary-ops")]
pub use expressions::*;

#[cfg(not(feature = "functions"))]
pub struct Program {
    pub function: Function,
}

#[cfg(not(feature = "locals"))]
pub struct Function {
    pub name: &'static str,
    pub body: Statement,
}

pub enum Statement {
    Return(Expression),

    /// `return;`
    ///
    /// The parser takes it in any function. Only one that returns `void` may have it, which the
    /// type checker sees to.
    #[cfg(feature = "void")]
    ReturnNothing(
        /// That of the `;`, since there is no value for an error to point at.
        crate::source::Position,
    ),

    /// `expression;`, or a lone `;`
    #[cfg(feature = "locals")]
    Expression(Option<Expression>),

    /// `if (condition) then else otherwise`
    #[cfg(feature = "conditionals")]
    If {
        condition: Expression,
        /// Runs if the condition is not zero.
        then: Box<Statement>,
        /// `None` if there is no `else`.
        otherwise: Option<Box<Statement>>,
    },

    /// `goto label;`
    #[cfg(feature = "conditionals")]
    Goto(Name),

    /// `label: body`
    #[cfg(feature = "conditionals")]
    Labeled {
        /// Any `goto` in the function can name it, even an earlier one.
        label: Name,
        body: Box<Statement>,
    },

    /// `{ items }`
    #[cfg(feature = "blocks")]
    Block(Block),

    /// `while`, `do` or `for`.
    #[cfg(feature = "loops")]
    Loop(Box<Loop>),

    /// `break;`, which leaves the innermost loop or `switch`.
    #[cfg(feature = "loops")]
    Break(crate::source::Position),

    /// `continue;`, which goes to the end of the innermost loop's body.
    #[cfg(feature = "loops")]
    Continue(crate::source::Position),

    /// `switch`, `case` or `default`.
    #[cfg(feature = "loops")]
    Switch(Box<Switch>),
}

#[cfg(not(feature = "unary-ops"))]
pub enum Expression {
    Constant(i32),
}

/// Each is a scope of its own, and is what a `continue` inside it belongs to.
#[cfg(feature = "loops")]
pub enum Loop {
    /// `while (condition) body`
    While {
        /// Tested before each turn, so the body may never run.
        condition: Expression,
        body: Statement,
    },

    /// `do body while (condition);`
    DoWhile {
        body: Statement,
        /// Tested after each turn, so the body runs at least once.
        condition: Expression,
    },

    /// `for (start condition; step) body`
    For {
        /// A declaration or an expression statement, either of which has its own `;`.
        start: Box<BlockItem>,
        /// A missing condition is always true.
        condition: Option<Expression>,
        /// Runs after the body, even if that ends with `continue`.
        step: Option<Expression>,
        body: Statement,
    },
}

/// `case` and `default` are labels: they can stand on any statement inside the body, however deep.
#[cfg(feature = "loops")]
pub enum Switch {
    /// `switch (value) body`
    Select {
        /// Evaluated once. With no label to go to, the whole body is skipped.
        value: Expression,
        body: Statement,
    },

    /// `case value: body`
    Case {
        /// It must be a constant, and differ from the other cases of its `switch`.
        value: Expression,
        body: Statement,
    },

    /// `default: body`
    Default { position: crate::source::Position, body: Statement },
}
