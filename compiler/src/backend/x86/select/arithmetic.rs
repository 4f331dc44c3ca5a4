//! Selects instructions for arithmetic and conversions.

use super::{Selector, register, width};
use crate::backend::x86::instructions::*;
use crate::ir::{BinaryOperator, Sign, UnaryOperator, Value};

impl Selector<'_> {
    pub(super) fn unary(&mut self, operator: UnaryOperator, to: Register, value: Value) {
        let mnemonic = match operator {
            UnaryOperator::Negate => "neg",
            UnaryOperator::Complement => "not",
        };
        self.copy(value, to);
        self.instructions.push(Instruction::Unary(mnemonic, self.width(value), to.into()));
    }

    pub(super) fn binary(
        &mut self,
        operator: BinaryOperator,
        to: Register,
        left: Value,
        right: Value,
    ) {
        let opcode = match operator {
            BinaryOperator::Add => Opcode::Add,
            BinaryOperator::Subtract => Opcode::Sub,
            BinaryOperator::Multiply => Opcode::Mul,
            BinaryOperator::And => Opcode::And,
            BinaryOperator::Or => Opcode::Or,
            BinaryOperator::Xor => Opcode::Xor,
            BinaryOperator::ShiftLeft => Opcode::Shl,
            BinaryOperator::ShiftRight(Sign::Signed) => Opcode::Sar,
            #[cfg(feature = "unsigned")]
            BinaryOperator::ShiftRight(Sign::Unsigned) => Opcode::Shr,
            BinaryOperator::Divide(sign) => return self.divide(sign, AX, to, left, right),
            BinaryOperator::Remainder(sign) => return self.divide(sign, DX, to, left, right),
            #[cfg(feature = "optimizer")]
            BinaryOperator::MultiplyHigh(sign) => {
                let mnemonic = if sign == Sign::Signed { "imul" } else { "mul" };
                let (width, factor) = (self.width(left), self.in_register(left));
                self.copy(right, AX);
                self.instructions.push(Instruction::Wide(mnemonic, width, factor.into()));
                return self.emit(Opcode::Mov, width, DX, to);
            }
        };
        self.two_address(opcode, to, left, right);
    }

    /// x86 overwrites its left operand, so `to = left + right` is `to = left; to += right`.
    pub(super) fn two_address(
        &mut self,
        opcode: Opcode,
        to: Register,
        mut left: Value,
        mut right: Value,
    ) {
        let is_result = |value| matches!(value, Value::Register(source) if register(source) == to);
        let commutes =
            matches!(opcode, Opcode::Add | Opcode::Mul | Opcode::And | Opcode::Or | Opcode::Xor);
        let width = self.width(left);
        let is_immediate = matches!(left, Value::Constant(_)) && width != Width::Double;
        if commutes && (is_result(right) || is_immediate) {
            (left, right) = (right, left);
        }
        // The first step must not destroy the right operand.
        let result = if is_result(right) { self.temporary(width) } else { to };
        self.copy(left, result);
        let source = match (opcode, self.operand(right)) {
            (Opcode::Shl | Opcode::Sar | Opcode::Shr, count) => self.shift_count(count, width),
            (_, source) => source,
        };
        self.emit(opcode, width, source, result);
        if result != to {
            self.emit(Opcode::Mov, width, result, to);
        }
    }

    /// A shift's count is a small constant, or in `%cl`.
    fn shift_count(&mut self, count: Operand, width: Width) -> Operand {
        if let Operand::Immediate(count) = count {
            return Operand::Immediate(count & if width == Width::Bits64 { 63 } else { 31 });
        }
        self.emit(Opcode::Mov, width, count, CX);
        CX.into()
    }

    /// Division takes `%edx:%eax`, and leaves the quotient in `%eax` and the remainder in `%edx`.
    fn divide(&mut self, sign: Sign, wanted: Register, to: Register, left: Value, right: Value) {
        let (width, divisor) = (self.width(left), self.operand(right));
        self.copy(left, AX);
        let mnemonic = match sign {
            Sign::Signed => {
                self.instructions.push(Instruction::Implicit {
                    text: if width == Width::Bits64 { "cqto" } else { "cltd" },
                    reads: RegisterSet::of(&[AX]),
                    writes: RegisterSet::of(&[DX]),
                });
                "idiv"
            }
            #[cfg(feature = "unsigned")]
            Sign::Unsigned => {
                self.emit(Opcode::Mov, Width::Bits32, Operand::Immediate(0), DX);
                "div"
            }
        };
        self.instructions.push(Instruction::Wide(mnemonic, width, divisor));
        self.emit(Opcode::Mov, width, wanted, to);
    }

    /// Converts one integer to another.
    pub(super) fn convert(&mut self, value: Value, sign: Sign, to: Register) {
        let (from, to_width) = (width(self.source.scalar(value)), self.widths[to.index()]);
        let source = self.in_register(value);
        let opcode = match sign {
            // To narrow a value is to stop looking at its upper bytes.
            _ if from == to_width || from == Width::Bits64 => Opcode::Mov,
            Sign::Signed => Opcode::Movs(from),
            #[cfg(feature = "unsigned")]
            Sign::Unsigned => Opcode::Movz(from),
        };
        self.emit(opcode, to_width, source, to);
    }
}
