//! Finds the case of a large `switch` without trying each in turn.

#![cfg(feature = "registers")]

use crate::backend::x86::instructions::*;
use crate::backend::x86::select::Selector;
use crate::ir::{self, BlockId};

type Case = (ir::Constant, BlockId);

/// So few cases are quickest to try one by one.
const FEW: usize = 4;
/// A table may have this many entries for each case.
const SPARSEST_TABLE: i128 = 8;

impl Selector<'_> {
    /// Emits a search that jumps to most of the cases, and returns those that are left to try.
    pub(super) fn narrow_cases<'a>(
        &mut self,
        value: Register,
        cases: &'a [Case],
        default: BlockId,
    ) -> &'a [Case] {
        if cases.len() <= FEW {
            return cases;
        }
        let (lowest, highest) = (cases[0].0.signed(), cases[cases.len() - 1].0.signed());
        if i128::from(highest) - i128::from(lowest) < SPARSEST_TABLE * cases.len() as i128 {
            self.jump_table(value, cases, default);
            return &[];
        }
        let (lower, upper) = cases.split_at(cases.len() / 2);
        let upper_half = self.new_label();
        self.emit(
            Opcode::Cmp,
            self.widths[value.index()],
            Operand::Immediate(upper[0].0.signed()),
            value,
        );
        self.jump_if(Code::GreaterOrEqual, upper_half);
        let rest = self.narrow_cases(value, lower, default);
        self.try_each_case(value, rest);
        self.instructions.push(Instruction::Jump(self.label(default)));
        self.instructions.push(Instruction::Label(upper_half));
        self.narrow_cases(value, upper, default)
    }

    fn jump_table(&mut self, value: Register, cases: &[Case], default: BlockId) {
        let lowest = cases[0].0.signed();
        let mut entries = Vec::new();
        for &(case, target) in cases {
            entries.resize((case.signed() - lowest) as usize, self.label(default));
            entries.push(self.label(target));
        }

        // As an unsigned number, a value below the lowest case is above the highest.
        let (width, word) = (self.widths[value.index()], self.machine.word);
        let (distance, index, start) =
            (self.temporary(width), self.temporary(word), self.temporary(word));
        self.emit(Opcode::Mov, width, value, distance);
        if lowest != 0 {
            self.emit(Opcode::Sub, width, Operand::Immediate(lowest), distance);
        }
        self.emit(Opcode::Cmp, width, Operand::Immediate(entries.len() as i64), distance);
        self.jump_if(Code::AboveOrEqual, self.label(default));
        self.emit(
            if width == word { Opcode::Mov } else { Opcode::Movz(width) },
            word,
            distance,
            index,
        );

        // An entry is a distance from the table, so that the code can be loaded anywhere.
        let table = self.new_label();
        self.emit(Opcode::Lea, word, Memory::new(Base::Label(table)), start);
        let entry = Memory { index: Some((index, 4)), ..Memory::at(start, 0) };
        self.emit(
            if word == Width::Bits32 { Opcode::Mov } else { Opcode::Movs(Width::Bits32) },
            word,
            entry,
            index,
        );
        self.emit(Opcode::Add, word, start, index);
        self.instructions.push(Instruction::JumpThrough { address: index.into(), table, entries });
    }
}
