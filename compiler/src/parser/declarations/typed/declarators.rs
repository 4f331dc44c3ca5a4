//! Parses declarators, the part of a declaration that builds a type around a name.

use super::*;

/// The work on a type, and on a message that spells it, grows with the square of its steps.
const MAXIMUM_STEPS: usize = 1_000;

/// One step in reading a declarator outwards from its name: "a pointer to", "a function returning".
enum Step {
    Pointer,
    #[cfg(feature = "arrays")]
    Array(u64),
    Function(Vec<(Name, Type)>),
}

impl Parser {
    pub(super) fn declarator(&mut self, base: Type) -> Result<Declarator> {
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
    pub(super) fn abstract_declarator(&mut self, base: Type) -> Result<Type> {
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
            // <suffix> ::= { "[" <constant> "]" }
            #[cfg(feature = "arrays")]
            "[" => {
                while self.eat("[") {
                    steps.push(Step::Array(self.array_length()?));
                    self.expect("]")?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Builds the type from the inside out, which is the reverse of the order in which it is read.
fn apply(steps: Vec<Step>, mut ty: Type, name: Name) -> Result<Declarator> {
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
            Step::Pointer => ty = ty.pointer_to(),
            #[cfg(feature = "arrays")]
            Step::Array(length) => ty = ty.array_of(length),
            Step::Function(list) => parameters = Some(list),
        }
    }
    Ok(Declarator { name, ty, parameters })
}
