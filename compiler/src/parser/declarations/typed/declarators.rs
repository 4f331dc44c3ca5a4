//! Parses declarators, the part of a declaration that builds a type around a name.

#![cfg(feature = "pointers")]

use super::{Declarator, NO_FUNCTION_POINTERS};
use crate::ast::*;
use crate::parser::Parser;
use crate::source::{Result, error};

/// The work on a type, and on a message that spells it, grows with the square of its steps.
const MAXIMUM_STEPS: usize = 1_000;

/// One step in reading a declarator outwards from its name: "a pointer to", "a function returning".
enum Step {
    Pointer,
    #[cfg(feature = "arrays")]
    Array(Expression),
    Function(Vec<(Name, TypeName)>),
}

impl Parser {
    pub(super) fn declarator(&mut self, base: TypeName) -> Result<Declarator> {
        let mut steps = Vec::new();
        let name = self.named_steps(&mut steps)?;
        apply(steps, base, name)
    }

    /// <declarator> ::= "*" <declarator> | ( <identifier> | "(" <declarator> ")" ) <suffix>
    fn named_steps(&mut self, steps: &mut Vec<Step>) -> Result<Name> {
        self.deepen()?;
        if self.eat("*") {
            // What follows the name binds tighter than `*`, so it is read first.
            let name = self.named_steps(steps)?;
            steps.push(Step::Pointer);
            return Ok(name);
        }
        let name = if self.eat("(") {
            let name = self.named_steps(steps)?;
            self.expect(")")?;
            name
        } else {
            self.identifier()?.into()
        };
        self.suffix(steps)?;
        Ok(name)
    }

    /// A declarator with its name left out, as in a cast.
    pub(super) fn abstract_declarator(&mut self, base: TypeName) -> Result<TypeName> {
        let (mut steps, place) = (Vec::new(), self.peek());
        self.abstract_steps(&mut steps)?;
        match apply(steps, base, place.into())? {
            Declarator { ty, parameters: None, .. } => Ok(ty),
            _ => error(place.position, NO_FUNCTION_POINTERS),
        }
    }

    /// <abstract-declarator> ::= "*" <abstract-declarator>
    ///                         | [ "(" <abstract-declarator> ")" ] <suffix>
    fn abstract_steps(&mut self, steps: &mut Vec<Step>) -> Result<()> {
        self.deepen()?;
        if self.eat("*") {
            self.abstract_steps(steps)?;
            steps.push(Step::Pointer);
            return Ok(());
        }
        if self.peek().text == "(" && matches!(self.tokens[self.next + 1].text, "*" | "(" | "[") {
            self.advance();
            self.abstract_steps(steps)?;
            self.expect(")")?;
        }
        self.suffix(steps)
    }

    /// <suffix> ::= [ <parameters> ]
    fn suffix(&mut self, steps: &mut Vec<Step>) -> Result<()> {
        match self.peek().text {
            "(" if matches!(steps.last(), Some(Step::Pointer)) => {
                return error(self.peek().position, NO_FUNCTION_POINTERS);
            }
            "(" => steps.push(Step::Function(self.parameters(Self::typed_name)?)),
            // <suffix> ::= { "[" <expression> "]" }
            #[cfg(feature = "arrays")]
            "[" => {
                while self.eat("[") {
                    let length = self.expression()?;
                    #[cfg(feature = "course")]
                    refuse_plain_mistakes(&length)?;
                    steps.push(Step::Array(length));
                    self.expect("]")?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Builds the type from the inside out, which is the reverse of the order in which it is read.
fn apply(steps: Vec<Step>, mut ty: TypeName, name: Name) -> Result<Declarator> {
    if steps.len() > MAXIMUM_STEPS {
        let message =
            format!("this type is too deeply nested: the limit is {MAXIMUM_STEPS} levels");
        return error(name.position, message);
    }
    let mut parameters = None;
    for step in steps.into_iter().rev() {
        if parameters.is_some() {
            return error(name.position, "a function cannot be returned, or be an element");
        }
        match step {
            Step::Pointer => ty = TypeName::Pointer(ty.into()),
            #[cfg(feature = "arrays")]
            Step::Array(length) => {
                ty = TypeName::Array { element: ty.into(), length: length.into() }
            }
            Step::Function(list) => parameters = Some(list),
        }
    }
    Ok(Declarator { name, ty, parameters })
}

/// The type checker refuses `[-1]` and `[2.0]` too, but the course's grammar has only an integer
/// between the brackets, so test suites expect `--parse` to.
#[cfg(all(feature = "arrays", feature = "course"))]
fn refuse_plain_mistakes(length: &Expression) -> Result<()> {
    match &length.kind {
        ExpressionKind::Unary { operator: UnaryOperator::Negate, operand }
            if matches!(operand.kind, ExpressionKind::Constant(1..)) =>
        {
            error(length.position, "an array's length cannot be negative")
        }
        ExpressionKind::Written(written)
            if matches!(**written, Written::Literal(crate::lexer::Literal::Double(_))) =>
        {
            error(length.position, "an array's length must be an integer, not `double`")
        }
        _ => Ok(()),
    }
}
