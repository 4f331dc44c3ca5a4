//! Parses the expressions that involve other types than `int`.

use super::*;

impl Parser {
    pub(super) fn at_typed_unary(&self) -> bool {
        self.at_type_name() || matches!(self.peek().text, "&" | "*" | "sizeof")
    }

    /// An operand that starts with something other than an arithmetic operator.
    pub(super) fn typed_unary(&mut self) -> Result<Expression> {
        let position = self.peek().position;
        let form = match self.peek().text {
            // <unary> ::= <type-name> <unary>
            _ if self.at_type_name() => {
                BeyondInt::Cast { ty: self.type_name()?, operand: self.unary()? }
            }
            // <unary> ::= ( "&" | "*" ) <unary>
            #[cfg(feature = "pointers")]
            "&" | "*" => {
                let operator = match self.advance().text {
                    "&" => PointerOperator::AddressOf,
                    _ => PointerOperator::Dereference,
                };
                let operand = self.unary()?;
                BeyondInt::Pointer { operator, operand }
            }
            // <unary> ::= "sizeof" ( <type-name> | <unary> )
            #[cfg(feature = "void")]
            "sizeof" => {
                self.advance();
                BeyondInt::SizeOf(if self.at_type_name() {
                    Measured::Type(self.type_name()?)
                } else {
                    Measured::Expression(self.unary()?)
                })
            }
            _ => return self.expected("an expression"),
        };
        Ok(form.at(position))
    }

    /// <primary> ::= <string> { <string> }
    #[cfg(feature = "strings")]
    pub(super) fn string(&mut self) -> Expression {
        let position = self.peek().position;
        let is_parenthesized = self.tokens[self.next - 1].text == "(";
        let mut bytes = Vec::new();
        while self.peek().kind == TokenKind::String {
            let contents = crate::lexer::quoted::contents(self.advance().text);
            bytes.extend(contents.expect("the lexer has read it once").0);
        }
        BeyondInt::String { bytes, is_parenthesized }.at(position)
    }
}

#[cfg(feature = "arrays")]
impl Parser {
    /// <subscript> ::= "[" <expression> "]"
    pub(super) fn subscript(&mut self, left: Expression) -> Result<Expression> {
        let position = self.advance().position;
        let right = self.expression()?;
        self.expect("]")?;
        Ok(BeyondInt::Subscript { left, right }.at(position))
    }

    /// <value> ::= <expression> | "{" <value> { "," <value> } [ "," ] "}"
    pub(in crate::parser) fn initial_value(&mut self) -> Result<Expression> {
        let position = self.peek().position;
        if !self.eat("{") {
            return self.expression();
        }
        let mut elements = vec![self.nested(Self::initial_value)?];
        while self.eat(",") && self.peek().text != "}" {
            elements.push(self.nested(Self::initial_value)?);
        }
        self.expect("}")?;
        Ok(BeyondInt::List(elements).at(position))
    }

    /// What stands between the brackets of a declarator.
    pub(in crate::parser) fn array_length(&mut self) -> Result<u64> {
        use crate::fold::Unknown;
        let position = self.peek().position;
        let length = self.expression()?;
        if let ExpressionKind::BeyondInt(form) = &length.kind
            && let BeyondInt::Literal(crate::lexer::Literal::Integer(integer)) = **form
        {
            return Ok(integer.value);
        }
        match crate::fold::evaluate(&length).map(u64::try_from) {
            Ok(Ok(length)) => Ok(length),
            Ok(Err(_)) => error(position, "an array's length cannot be negative"),
            Err(unknown @ Unknown::Undefined) => unknown.error(position, "an array's length"),
            Err(_) => error(
                position,
                "the course does not cover lengths worked out from more than `int` constants",
            ),
        }
    }
}
