//! The rules for pointers.

use super::*;

impl Checker {
    pub(super) fn address_of(
        &mut self,
        operand: &ast::Expression,
        position: Position,
    ) -> Result<Expression> {
        let operand = self.expression(operand)?;
        if !operand.is_lvalue() {
            return error(position, "only a variable or another object has an address");
        }
        // `&*pointer` is just `pointer`, even if that is a `void *`.
        #[cfg(feature = "void")]
        if operand.ty == Type::Void && !matches!(operand.kind, Kind::Dereference(_)) {
            return error(position, "a `void` variable is no object, so it has no address");
        }
        if let Kind::Variable(Binding::Local(number)) = operand.kind {
            self.locals[number].is_addressed = true;
        }
        let ty = operand.ty.pointer_to();
        Ok(Kind::AddressOf(operand.into()).of(ty, position))
    }

    /// Whether `value` becomes the pointer type `ty` without a cast.
    pub(super) fn converts_to_pointer(&self, value: &Expression, ty: Type) -> bool {
        #[cfg(feature = "void")]
        if let (Some(from), Some(to)) = (value.ty.pointee(), ty.pointee()) {
            return from == Type::Void || to == Type::Void;
        }
        ty.pointee().is_some() && self.is_null_constant(value)
    }

    /// At least one of the two is a pointer.
    pub(super) fn common_pointer_type(
        &self,
        left: &Expression,
        right: &Expression,
    ) -> Option<Type> {
        match (left.ty, right.ty) {
            (first, second) if first == second => Some(first),
            (Type::Pointer(_), _) if self.is_null_constant(right) => Some(left.ty),
            (_, Type::Pointer(_)) if self.is_null_constant(left) => Some(right.ty),
            #[cfg(feature = "void")]
            (ty @ Type::Pointer(Type::Void), Type::Pointer(_))
            | (Type::Pointer(_), ty @ Type::Pointer(Type::Void)) => Some(ty),
            _ => None,
        }
    }

    /// A constant 0 is the null pointer of every type. No other integer is a pointer.
    fn is_null_constant(&self, value: &Expression) -> bool {
        // It may have been cast to `void *`.
        #[cfg(feature = "void")]
        let value = match (&value.kind, value.ty) {
            (Kind::Convert(operand), Type::Pointer(Type::Void)) => operand,
            _ => value,
        };
        constants::integer(value, self.word).is_ok_and(|number| number.signed() == 0)
    }
}

pub fn dereference(pointer: Expression, position: Position) -> Result<Expression> {
    match pointer.ty.pointee() {
        Some(ty) => Ok(Kind::Dereference(pointer.into()).of(ty, position)),
        None => error(position, format!("`{}` is not a pointer", pointer.ty)),
    }
}

/// The static object that a pointer is sure to point into, and how far. A pointer that was made
/// from a number, as the null pointer is, has no object.
type FixedAddress = (Option<ir::SymbolId>, i64);

pub fn constant_address(pointer: &Expression, word: usize) -> Option<FixedAddress> {
    pointer.ty.pointee()?;
    match &pointer.kind {
        Kind::AddressOf(object) => place(object, word),
        Kind::Convert(pointer) if !pointer.ty.is_integer() => constant_address(pointer, word),
        Kind::Conditional { condition, then, otherwise } => {
            let holds = constants::is_true(constants::number(condition, word).ok()?);
            constant_address(if holds { then } else { otherwise }, word)
        }
        Kind::Binary(operator, pointer, distance) => {
            let (symbol, offset) = constant_address(pointer, word)?;
            let offset = Constant::new(Scalar::word(word), offset);
            let moved =
                ir::evaluate::binary(*operator, offset, constants::number(distance, word).ok()?)?;
            Some((symbol, moved.signed()))
        }
        _ => Some((None, constants::number(pointer, word).ok()?.signed())),
    }
}

fn place(object: &Expression, word: usize) -> Option<FixedAddress> {
    match &object.kind {
        Kind::Variable(Binding::Symbol(index)) => Some((Some(ir::SymbolId(*index as u32)), 0)),
        Kind::Dereference(pointer) => constant_address(pointer, word),
        #[cfg(feature = "structs")]
        Kind::Member(structure, distance) => {
            let (symbol, offset) = place(structure, word)?;
            Some((symbol, offset.wrapping_add((*distance).into())))
        }
        _ => None,
    }
}
