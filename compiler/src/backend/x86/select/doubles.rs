//! Selects SSE instructions for doubles.

#![cfg(feature = "doubles")]

use super::{Selector, control, register, width};
use crate::backend::x86::instructions::*;
use crate::ir::{self, BinaryOperator, BlockId, Comparison, Condition, Scalar, Sign, Value};

impl Selector<'_> {
    /// Selects for the instruction if it computes with doubles, and says whether it does.
    pub(super) fn double_instruction(&mut self, instruction: &ir::Instruction) -> bool {
        use ir::Instruction::*;
        let is_double = |value: Value| self.source.scalar(value) == Scalar::F64;
        match *instruction {
            // Negation flips the sign bit. `0 - x` would be wrong for 0.
            Unary { to, value, .. } if is_double(value) => {
                self.copy(value, register(to));
                let sign_bit = self.double_constant(-0.0);
                self.emit(Opcode::Xor, Width::Double, sign_bit, register(to));
            }
            Binary { operator: BinaryOperator::Divide(_), to, left, right } if is_double(left) => {
                self.two_address(Opcode::Div, register(to), left, right);
            }
            Compare { to, condition } if is_double(condition.left) => {
                self.double_truth(condition, register(to))
            }
            Convert { to, value, .. } if is_double(value) && is_double(to.into()) => {
                self.copy(value, register(to))
            }
            Convert { to, value, sign } if is_double(value) => {
                self.double_to_integer(value, sign, to)
            }
            Convert { to, value, sign } if is_double(to.into()) => {
                self.integer_to_double(value, sign, register(to))
            }
            _ => return false,
        }
        true
    }

    pub(super) fn double_constant(&mut self, value: f64) -> Operand {
        let fresh = self.new_label();
        let label = *self.file.doubles.entry(value.to_bits()).or_insert(fresh);
        Memory::new(Base::Label(label)).into()
    }

    /// A NaN sets the flags as if it were both equal and below, and sets parity too.
    /// So ask only whether the larger is above, which a NaN never is.
    pub(super) fn compare_doubles(&mut self, mut condition: Condition) -> Code {
        if matches!(condition.comparison, Comparison::Less | Comparison::LessOrEqual) {
            condition = control::mirrored(condition);
        }
        let (left, right) = (self.operand(condition.left), self.operand(condition.right));
        self.emit(Opcode::Cmp, Width::Double, right, left);
        match condition.comparison {
            Comparison::Equal => Code::Equal,
            Comparison::NotEqual => Code::NotEqual,
            Comparison::Greater => Code::Above,
            _ => Code::AboveOrEqual,
        }
    }

    /// After a comparison for equality, takes the branch that is right for a NaN.
    pub(super) fn jump_if_unordered(
        &mut self,
        condition: Condition,
        then: BlockId,
        otherwise: BlockId,
    ) {
        match (self.width(condition.left), condition.comparison) {
            (Width::Double, Comparison::Equal) => self.jump_if(Code::Parity, self.label(otherwise)),
            (Width::Double, Comparison::NotEqual) => self.jump_if(Code::Parity, self.label(then)),
            _ => {}
        }
    }

    fn double_truth(&mut self, condition: Condition, to: Register) {
        let code = self.compare_doubles(condition);
        self.instructions.push(Instruction::Set(code, to.into()));
        let (parity, opcode) = match code {
            Code::Equal => (Code::NoParity, Opcode::And),
            Code::NotEqual => (Code::Parity, Opcode::Or),
            _ => return,
        };
        let flag = self.temporary(Width::Bits32);
        self.instructions.push(Instruction::Set(parity, flag.into()));
        self.emit(opcode, Width::Bits32, flag, to);
    }

    /// SSE converts only signed integers of four or eight bytes.
    fn integer_to_double(&mut self, value: Value, sign: Sign, to: Register) {
        let (from, word) = (width(self.source.scalar(value)), self.machine.word);
        if sign == Sign::Signed && from != Width::Bits8 {
            let integer = self.in_register(value);
            return self.emit(Opcode::ToDouble(from), Width::Double, integer, to);
        }
        if from != word {
            let wider = self.temporary(word);
            self.convert(value, sign, wider);
            return self.emit(Opcode::ToDouble(word), Width::Double, wider, to);
        }
        // Each half converts exactly, so only their sum is rounded.
        let half = 4 * i64::from(self.machine.word_size());
        let (high, low, low_double) =
            (self.copy_of(value), self.copy_of(value), self.temporary(Width::Double));
        self.emit(Opcode::Shr, word, Operand::Immediate(half), high);
        self.emit(Opcode::And, word, Operand::Immediate((1 << half) - 1), low);
        self.emit(Opcode::ToDouble(word), Width::Double, high, to);
        self.emit(Opcode::ToDouble(word), Width::Double, low, low_double);
        let scale = self.double_constant((1_i64 << half) as f64);
        self.emit(Opcode::Mul, Width::Double, scale, to);
        self.emit(Opcode::Add, Width::Double, low_double, to);
    }

    fn double_to_integer(&mut self, value: Value, sign: Sign, to: ir::Register) {
        let (operand, word) = (self.operand(value), self.machine.word);
        let (to_width, to) = (width(self.source.scalar(to)), register(to));
        if sign == Sign::Signed || to_width == Width::Bits8 {
            return self.emit(Opcode::FromDouble, self.widths[to.index()], operand, to);
        }
        let small = self.temporary(word);
        self.emit(Opcode::FromDouble, word, operand, small);
        if to_width == word {
            // A value too big for a signed word gives just the top bit. Then the other bits are
            // those of the value less that bit.
            let top_bit = 8 * i64::from(self.machine.word_size()) - 1;
            let (reduced, rest, mask) =
                (self.copy_of(value), self.temporary(word), self.temporary(word));
            let limit = self.double_constant((1_u64 << top_bit) as f64);
            self.emit(Opcode::Sub, Width::Double, limit, reduced);
            self.emit(Opcode::FromDouble, word, reduced, rest);
            self.emit(Opcode::Mov, word, small, mask);
            self.emit(Opcode::Sar, word, Operand::Immediate(top_bit), mask);
            self.emit(Opcode::And, word, mask, rest);
            self.emit(Opcode::Or, word, rest, small);
        }
        self.emit(Opcode::Mov, to_width, small, to);
    }
}
