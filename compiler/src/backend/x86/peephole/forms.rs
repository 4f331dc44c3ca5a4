//! Picks cheaper forms of instructions, once the registers are known.

use std::collections::BTreeSet;

use super::rewrite;
use crate::backend::allocate::Effects;
use crate::backend::x86::instructions::*;

pub fn tidy(function: &mut Function) {
    align_loops(function);
    for Block { instructions, .. } in &mut function.blocks {
        instructions.iter_mut().for_each(|instruction| _ = cheaper_form(instruction));
        rewrite(instructions, |rest| usize::from(add_into_another(rest).is_some()));
        rewrite(instructions, |rest| usize::from(scale_into_another(rest).is_some()));
    }
}

/// The processor fetches code in aligned runs of bytes, so a loop that starts one takes fewer.
fn align_loops(function: &mut Function) {
    let blocks = function.blocks.iter().enumerate();
    let backward = blocks
        .flat_map(|(number, block)| block.successors.iter().filter(move |&&head| head <= number));
    let heads: BTreeSet<usize> = backward.copied().collect();
    for head in heads {
        let (text, reads, writes) = (".p2align 4", RegisterSet::default(), RegisterSet::default());
        // Block 0 is the prologue, which is in no loop.
        function.blocks[head - 1].instructions.push(Instruction::Implicit { text, reads, writes });
    }
}

fn cheaper_form(instruction: &mut Instruction) -> Option<()> {
    let &mut Instruction::Binary {
        opcode,
        width,
        source: Operand::Immediate(value),
        destination: Operand::Register(register),
    } = instruction
    else {
        return None;
    };
    let (opcode, source) = match (opcode, value) {
        // A step along an array is an address to work out, and need not touch the flags.
        (Opcode::Add, _) if width == Width::Bits64 && register != SP => {
            (Opcode::Lea, Memory::at(register, value.try_into().ok()?).into())
        }
        (Opcode::Cmp, 0) => (Opcode::Test, register.into()),
        (Opcode::Mul, 3 | 5 | 9) => {
            let index = Some((register, value as u8 - 1));
            (Opcode::Lea, Memory { index, ..Memory::at(register, 0) }.into())
        }
        (Opcode::Mul, 2) | (Opcode::Shl, 1) => (Opcode::Add, register.into()),
        (Opcode::Mul, 4..) if value.count_ones() == 1 => {
            (Opcode::Shl, Operand::Immediate(value.ilog2().into()))
        }
        _ => return None,
    };
    *instruction = Instruction::binary(opcode, width, source, register);
    Some(())
}

/// `mov a, b; add x, b` becomes `lea (a, x), b`.
fn add_into_another(instructions: &mut [Instruction]) -> Option<()> {
    let [copy, add, ..] = instructions else {
        return None;
    };
    let (from, to, _) = copy.as_copy()?;
    let &mut Instruction::Binary {
        opcode,
        width: width @ (Width::Bits32 | Width::Bits64),
        source,
        destination,
    } = add
    else {
        return None;
    };
    let sum = match (opcode, source) {
        _ if destination != to.into() => return None,
        (Opcode::Add, Operand::Immediate(value)) => Memory::at(from, value.try_into().ok()?),
        (Opcode::Sub, Operand::Immediate(value)) => Memory::at(from, (-value).try_into().ok()?),
        (Opcode::Add, Operand::Register(other)) => Memory {
            index: Some((if other == to { from } else { other }, 1)),
            ..Memory::at(from, 0)
        },
        _ => return None,
    };
    *add = Instruction::binary(Opcode::Lea, width, sum, to);
    Some(())
}

/// `mov a, b; lea (b, b, 2), b` becomes `lea (a, a, 2), b`.
fn scale_into_another(instructions: &mut [Instruction]) -> Option<()> {
    let [
        copy,
        Instruction::Binary {
            opcode: Opcode::Lea,
            width,
            source: Operand::Memory(sum),
            destination,
        },
        ..,
    ] = instructions
    else {
        return None;
    };
    let (from, to, _) = copy.as_copy()?;
    if *copy != Instruction::binary(Opcode::Mov, *width, from, *destination) {
        return None;
    }
    if sum.base == Base::Register(to) {
        sum.base = Base::Register(from);
    }
    if let Some((index, _)) = sum.index.as_mut().filter(|(index, _)| *index == to) {
        *index = from;
    }
    Some(())
}
