//! Selects instructions for comparisons and jumps.

mod switch;

use super::Selector;
use crate::backend::x86::instructions::*;
use crate::ir::{self, BlockId, Comparison, Condition, Sign, Terminator, Value};

impl Selector<'_> {
    /// `next` is the block that follows in the text, which takes no jump to reach.
    pub(super) fn terminator(&mut self, terminator: &Terminator, next: BlockId) {
        match *terminator {
            Terminator::Jump(target) => self.jump(target, next),
            Terminator::Branch { condition, then, otherwise } => {
                let code = self.compare(condition);
                #[cfg(feature = "doubles")]
                self.jump_if_unordered(condition, then, otherwise);
                if then == next {
                    self.jump_if(code.opposite(), self.label(otherwise));
                } else {
                    self.jump_if(code, self.label(then));
                    self.jump(otherwise, next);
                }
            }
            Terminator::Switch { value, ref cases, default } => {
                let value = self.in_register(value);
                #[cfg(feature = "registers")]
                let cases = self.narrow_cases(value, cases, default);
                self.try_each_case(value, cases);
                self.jump(default, next);
            }
            Terminator::Return(result) => self.leave(result),
        }
    }

    fn jump(&mut self, target: BlockId, next: BlockId) {
        if target != next {
            self.instructions.push(Instruction::Jump(self.label(target)));
        }
    }

    pub(super) fn jump_if(&mut self, code: Code, target: Label) {
        self.instructions.push(Instruction::JumpIf(code, target));
    }

    fn try_each_case(&mut self, value: Register, cases: &[(ir::Constant, BlockId)]) {
        for &(case, target) in cases {
            self.emit(
                Opcode::Cmp,
                self.widths[value.index()],
                Operand::Immediate(case.signed()),
                value,
            );
            self.jump_if(Code::Equal, self.label(target));
        }
    }

    /// Sets the flags, and says what to ask of them.
    pub(super) fn compare(&mut self, mut condition: Condition) -> Code {
        let width = self.width(condition.left);
        #[cfg(feature = "doubles")]
        if width == Width::Double {
            return self.compare_doubles(condition);
        }
        // Only the right operand can be a constant.
        if let Value::Constant(_) = condition.left {
            condition = mirrored(condition);
        }
        let (left, right) = (self.in_register(condition.left), self.operand(condition.right));
        self.emit(Opcode::Cmp, width, right, left);
        let (signed, unsigned) = match condition.comparison {
            Comparison::Equal => (Code::Equal, Code::Equal),
            Comparison::NotEqual => (Code::NotEqual, Code::NotEqual),
            Comparison::Less => (Code::Less, Code::Below),
            Comparison::LessOrEqual => (Code::LessOrEqual, Code::BelowOrEqual),
            Comparison::Greater => (Code::Greater, Code::Above),
            Comparison::GreaterOrEqual => (Code::GreaterOrEqual, Code::AboveOrEqual),
        };
        if condition.sign == Sign::Signed { signed } else { unsigned }
    }

    #[cfg(feature = "optimizer")]
    pub(super) fn conditional_move(
        &mut self,
        to: Register,
        condition: Condition,
        then: Value,
        otherwise: Value,
    ) {
        let width = self.width(then);
        let (then, result) = (self.in_register(then), self.copy_of(otherwise));
        let code = self.compare(condition);
        self.emit(Opcode::Cmov(code), width, then, result);
        self.emit(Opcode::Mov, width, result, to);
    }
}

/// The same condition with its operands swapped: `a < b` is `b > a`.
pub fn mirrored(condition: Condition) -> Condition {
    let comparison = match condition.comparison {
        Comparison::Less => Comparison::Greater,
        Comparison::LessOrEqual => Comparison::GreaterOrEqual,
        Comparison::Greater => Comparison::Less,
        Comparison::GreaterOrEqual => Comparison::LessOrEqual,
        symmetric => symmetric,
    };
    Condition { comparison, left: condition.right, right: condition.left, ..condition }
}
