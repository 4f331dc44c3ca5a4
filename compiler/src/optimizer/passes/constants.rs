//! Constant folding and propagation: whatever can be worked out now is not left for run time.

use std::collections::BTreeMap;

use crate::ir::*;
use crate::optimizer::analysis::bits::Bits;
use crate::optimizer::analysis::dataflow::{self, Analysis, Direction};
use crate::optimizer::analysis::liveness;

/// The registers that are known to hold a constant.
pub type Constants = BTreeMap<Register, Constant>;

/// How many constants are carried from block to block. It keeps the states small.
const MOST_CARRIED: usize = 128;

pub fn run(function: &mut Function) -> bool {
    let at_tops = dataflow::solve(&Propagation::new(function), function);
    let mut changed = false;
    for (block, constants) in function.block_ids().zip(at_tops) {
        changed |= fold_block(function, block, constants.unwrap_or_default());
    }
    changed
}

/// Folds one block, given what is known at its top.
pub fn fold_block(function: &mut Function, block: BlockId, mut constants: Constants) -> bool {
    let mut changed = false;
    for position in 0..function[block].instructions.len() {
        let instruction = &function[block].instructions[position];
        let result = instruction.result().zip(evaluate(instruction, &constants, function));
        let instruction = &mut function[block].instructions[position];
        instruction.for_each_value_mut(|value| changed |= substitute(value, &constants));
        if let Some((to, constant)) = result {
            changed |= !matches!(instruction, Instruction::Copy { .. });
            *instruction = Instruction::copy(to, constant);
        }
        record(instruction, result.map(|(_, constant)| constant), &mut constants);
    }

    let terminator = &mut function[block].terminator;
    terminator.for_each_value_mut(|value| changed |= substitute(value, &constants));
    if let Some(target) = decide(terminator, &constants) {
        *terminator = Terminator::Jump(target);
        changed = true;
    }
    changed
}

/// The constant that an instruction gives. There is none for one that would trap, such as a
/// division by zero: the program may never run it.
fn evaluate(
    instruction: &Instruction,
    constants: &Constants,
    function: &Function,
) -> Option<Constant> {
    let known = |value| look_up(value, constants);
    match *instruction {
        Instruction::Copy { value, .. } => known(value),
        Instruction::Unary { operator, value, .. } => {
            Some(evaluate::unary(operator, known(value)?))
        }
        Instruction::Binary { operator, left, right, .. } => {
            evaluate::binary(operator, known(left)?, known(right)?)
        }
        Instruction::Compare { condition, .. } => {
            Some(Constant::new(Scalar::I32, holds(condition, constants)?.into()))
        }
        Instruction::Convert { to, value, sign } => {
            evaluate::convert(known(value)?, sign, function.scalar(to))
        }
        _ => None,
    }
}

/// Where a branch or a switch goes, if the constants settle it.
pub fn decide(terminator: &Terminator, constants: &Constants) -> Option<BlockId> {
    match terminator {
        Terminator::Branch { condition, then, otherwise } => {
            Some(if holds(*condition, constants)? { *then } else { *otherwise })
        }
        Terminator::Switch { value, cases, default } => {
            let value = look_up(*value, constants)?;
            let case = cases.iter().find(|(label, _)| *label == value);
            Some(case.map_or(*default, |&(_, target)| target))
        }
        Terminator::Jump(_) | Terminator::Return(_) => None,
    }
}

fn holds(condition: Condition, constants: &Constants) -> Option<bool> {
    let left = look_up(condition.left, constants)?;
    let right = look_up(condition.right, constants)?;
    Some(evaluate::compare(condition.comparison, condition.sign, left, right))
}

fn look_up(value: Value, constants: &Constants) -> Option<Constant> {
    match value {
        Value::Constant(constant) => Some(constant),
        Value::Register(register) => constants.get(&register).copied(),
    }
}

fn substitute(value: &mut Value, constants: &Constants) -> bool {
    let constant = value.register().and_then(|register| constants.get(&register));
    constant.map(|&constant| *value = constant.into()).is_some()
}

fn record(instruction: &Instruction, result: Option<Constant>, constants: &mut Constants) {
    match (instruction.result(), result) {
        (Some(to), Some(constant)) => constants.insert(to, constant),
        (Some(to), None) => constants.remove(&to),
        (None, _) => None,
    };
}

/// Turns the constants at the top of a block into those at its bottom.
pub fn step_through(block: &Block, constants: &mut Constants, function: &Function) {
    for instruction in &block.instructions {
        let result = evaluate(instruction, constants, function);
        record(instruction, result, constants);
    }
}

struct Propagation {
    /// The registers that are read by a terminator, or by a block that has not yet written them.
    /// No other is worth carrying.
    carried: Bits,
}

impl Propagation {
    fn new(function: &Function) -> Propagation {
        let mut carried = Bits::below(function.registers.len());
        let mut last_writer = vec![None; function.registers.len()];
        for block in function.block_ids() {
            for instruction in &function[block].instructions {
                instruction.for_each_register(|read| {
                    if last_writer[read.index()] != Some(block) {
                        carried.insert(read.index());
                    }
                });
                if let Some(result) = instruction.result() {
                    last_writer[result.index()] = Some(block);
                }
            }
            liveness::step_back_over_terminator(&function[block].terminator, &mut carried);
        }
        Propagation { carried }
    }
}

impl Analysis for Propagation {
    type State = Constants;
    const DIRECTION: Direction = Direction::Forward;

    fn start(&self, _: &Function) -> Constants {
        Constants::new()
    }

    fn worst(&self, _: &Function) -> Constants {
        Constants::new()
    }

    fn transfer(&self, function: &Function, block: BlockId, constants: &mut Constants) {
        step_through(&function[block], constants, function);
        constants.retain(|register, _| self.carried.contains(register.index()));
        while constants.len() > MOST_CARRIED {
            constants.pop_first();
        }
    }

    fn meet(&self, constants: &mut Constants, other: &Constants) -> bool {
        let before = constants.len();
        constants.retain(|register, constant| other.get(register) == Some(constant));
        constants.len() != before
    }

    fn only_successor(&self, terminator: &Terminator, constants: &Constants) -> Option<BlockId> {
        decide(terminator, constants)
    }
}
