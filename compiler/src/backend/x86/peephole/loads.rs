//! Most instructions can take an operand straight from memory, which saves a register.
//! This runs before allocation, while a value that is read only once is easy to spot.

use super::rewrite;
use crate::backend::allocate::Effects;
use crate::backend::x86::instructions::*;

/// How many instructions a load may be moved past.
const REACH: usize = 4;

pub fn fold_loads(blocks: &mut [Block], registers: usize) {
    for Block { instructions, .. } in blocks.iter_mut() {
        (0..instructions.len()).for_each(|start| _ = widen_once(&mut instructions[start..]));
    }
    let mut reads = vec![0_u32; registers];
    for instruction in blocks.iter().flat_map(|block| &block.instructions) {
        instruction.for_each_read(|register| reads[register.index()] += 1);
    }
    for Block { instructions, .. } in blocks.iter_mut() {
        rewrite(instructions, |rest| usize::from(fold_load(rest, &reads).is_some()));
        rewrite(instructions, |rest| fold_update(rest, &reads).map_or(0, |()| 2));
    }
}

/// `mov memory, t` and a later `add t, x` become `add memory, x`.
fn fold_load(instructions: &mut [Instruction], reads: &[u32]) -> Option<()> {
    let (load, rest) = instructions.split_first_mut()?;
    let &mut Instruction::Binary {
        opcode: opcode @ (Opcode::Mov | Opcode::Movz(Width::Bits8)),
        width,
        source: memory @ Operand::Memory(_),
        destination: loaded @ Operand::Register(register),
    } = load
    else {
        return None;
    };
    if !register.is_virtual() || reads[register.index()] != 1 {
        return None;
    }
    let loaded_width = opcode.source_width(width);
    for user in rest.iter_mut().take(REACH) {
        let Instruction::Binary { opcode, width, source, destination } = user else {
            return None;
        };
        // Mending an address can change the flags, which `cmov` is about to read.
        if *source == loaded
            && opcode.source_width(*width) == loaded_width
            && !matches!(opcode, Opcode::Cmov(_))
        {
            *source = memory;
            return Some(());
        }
        if *destination == loaded
            && *opcode == Opcode::Cmp
            && *width == loaded_width
            && *width != Width::Double
        {
            *destination = memory;
            return Some(());
        }
        // The load can move past what changes neither memory nor its address.
        let &mut Operand::Register(changed) = destination else {
            return None;
        };
        if changed == register || mentions(memory, changed) || mentions(*source, register) {
            return None;
        }
    }
    None
}

/// `mov memory, t; add x, t; mov t, memory` becomes `add x, memory`.
fn fold_update(instructions: &mut [Instruction], reads: &[u32]) -> Option<()> {
    let [load, Instruction::Binary { opcode, width, source, destination }, store, ..] =
        instructions
    else {
        return None;
    };
    let (
        &mut Instruction::Binary { source: memory @ Operand::Memory(_), .. },
        Operand::Register(register),
    ) = (&mut *load, *destination)
    else {
        return None;
    };
    let is_update = *load == Instruction::binary(Opcode::Mov, *width, memory, register)
        && *store == Instruction::binary(Opcode::Mov, *width, register, memory)
        && opcode.works_on_memory(*width)
        && opcode.reads_destination()
        && opcode.writes_destination();
    (is_update && register.is_virtual() && reads[register.index()] == 2)
        .then(|| *store = Instruction::binary(*opcode, *width, *source, memory))
}

/// `movs a, x; movs a, y` becomes `movs a, x; mov x, y`, and the allocator may drop the copy.
fn widen_once(instructions: &mut [Instruction]) -> Option<()> {
    let [
        first,
        Instruction::Binary {
            opcode: opcode @ (Opcode::Movs(_) | Opcode::Movz(_)),
            width,
            source,
            ..
        },
        ..,
    ] = instructions
    else {
        return None;
    };
    let wide = first.result()?;
    (*first == Instruction::binary(*opcode, *width, *source, wide) && !mentions(*source, wide))
        .then(|| (*opcode, *source) = (Opcode::Mov, wide.into()))
}

fn mentions(operand: Operand, register: Register) -> bool {
    let mut found = false;
    operand.for_each_register(|other| found |= other == register);
    found
}
