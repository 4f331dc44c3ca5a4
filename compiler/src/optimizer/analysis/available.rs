//! Available instructions. One is available where running it again would change nothing: it has
//! run on every path to there, and nothing that it mentions has been written since.
//!
//! So each is a fact. `x = y` says that two registers are equal, `x = add a, b` that a sum is at
//! hand, and a load or a store what some memory holds. Passes that look for such facts are sets
//! of [`Rules`], which [`rewrite`] applies in one walk.

mod facts;

use super::dataflow::{self, Analysis, Direction};
use super::memory::{Aliases, Place};
use super::summary::Summary;
use crate::ir::*;
use facts::{Facts, Holding};

/// A rewrite must leave the same values in the same registers and memory.
pub trait Rules {
    fn rewrite(&self, instruction: &mut Instruction, known: &Known);

    fn rewrite_terminator(&self, _: &mut Terminator, _: &Known) {}

    fn is_redundant(&self, _: &Instruction, _: &Known) -> bool {
        false
    }
}

/// What is available at one point.
pub struct Known<'a> {
    pub function: &'a Function,
    facts: &'a Facts<'a>,
    holding: &'a Holding,
}

impl Known<'_> {
    /// An instruction that would give this value if it ran here.
    pub fn definition(&self, value: Value) -> Option<&Instruction> {
        self.definitions(value).next()
    }

    pub fn definitions(&self, value: Value) -> impl Iterator<Item = &Instruction> {
        let register = value.register().into_iter();
        register.flat_map(|register| self.facts.setting(register, self.holding))
    }

    pub fn readers(&self, register: Register) -> impl Iterator<Item = &Instruction> {
        self.facts.reading(register, self.holding)
    }

    /// The loads, stores, clears and copies of bytes, latest first.
    pub fn about_memory(&self) -> impl Iterator<Item = &Instruction> {
        self.facts.about_memory(self.holding)
    }

    pub fn aliases(&self) -> &Aliases<'_> {
        &self.facts.aliases
    }
}

struct Availability<'a> {
    facts: Facts<'a>,
    /// For each instruction of each block, the facts that it makes true.
    made: Vec<Vec<[Option<usize>; 2]>>,
}

impl Analysis for Availability<'_> {
    type State = Holding;
    const DIRECTION: Direction = Direction::Forward;

    fn start(&self, _: &Function) -> Holding {
        self.facts.none()
    }

    fn worst(&self, _: &Function) -> Holding {
        self.facts.none()
    }

    fn transfer(&self, function: &Function, block: BlockId, holding: &mut Holding) {
        let instructions = function[block].instructions.iter();
        for (instruction, made) in instructions.zip(&self.made[block.index()]) {
            self.facts.kill(instruction, function, holding);
            made.iter().flatten().for_each(|&fact| self.facts.establish(fact, holding));
        }
    }

    fn meet(&self, holding: &mut Holding, other: &Holding) -> bool {
        holding.intersect(other)
    }
}

impl<'a> Availability<'a> {
    fn new(function: &Function, summary: &'a Summary) -> Availability<'a> {
        let mut facts = Facts::new(function, summary);
        let mut made_in = |block: &Block| {
            let mut previous = None;
            let made_by = |instruction| {
                let moved = previous
                    .replace(instruction)
                    .and_then(|load| as_copy(load, instruction, function));
                let moved = moved.and_then(|copy| facts.number(&copy, function));
                [moved, facts.number(instruction, function)]
            };
            block.instructions.iter().map(made_by).collect()
        };
        let made = function.blocks.iter().map(&mut made_in).collect();
        Availability { facts, made }
    }
}

/// `x = y` between two statics is a load and then a store, but it is a copy all the same.
fn as_copy(load: &Instruction, store: &Instruction, function: &Function) -> Option<Instruction> {
    let (
        &Instruction::Load { to: loaded, address: from },
        &Instruction::Store { address: to, value },
    ) = (load, store)
    else {
        return None;
    };
    let is_static =
        |address: Address| matches!(address.base, Base::Symbol(_)) && address.index.is_none();
    let size = Place::written_by(store, function)?.size;
    (value == loaded.into() && is_static(from) && is_static(to)).then(|| Instruction::CopyBytes {
        to: Box::new(to),
        from: Box::new(from),
        size,
    })
}

/// Applies the rules to every instruction, and says whether they changed any.
pub fn rewrite(function: &mut Function, summary: &Summary, rules: &[&dyn Rules]) -> bool {
    if rules.is_empty() {
        return false;
    }
    let availability = Availability::new(function, summary);
    let at_tops = dataflow::solve(&availability, function);
    let Availability { mut facts, made } = availability;
    let mut changed = false;
    for ((block, holding), made) in function.block_ids().zip(at_tops).zip(made) {
        let Some(mut holding) = holding else { continue };
        let mut made = made.into_iter();
        function.expand(block, |function, original, output| {
            let mut made = made.next().expect("there is one for each instruction");
            let known = Known { function, facts: &facts, holding: &holding };
            let mut instruction = original.clone();
            rules.iter().for_each(|rule| rule.rewrite(&mut instruction, &known));
            if rules.iter().any(|rule| rule.is_redundant(&instruction, &known)) {
                changed = true;
                return;
            }
            // What follows in the block sees the new form, so a chain unravels in one walk.
            if instruction != original {
                changed = true;
                made[1] = facts.number(&instruction, function);
            }
            facts.kill(&instruction, function, &mut holding);
            made.iter().flatten().for_each(|&fact| facts.establish(fact, &mut holding));
            output.push(instruction);
        });

        let known = Known { function, facts: &facts, holding: &holding };
        let mut terminator = function[block].terminator.clone();
        rules.iter().for_each(|rule| rule.rewrite_terminator(&mut terminator, &known));
        changed |= terminator != function[block].terminator;
        function[block].terminator = terminator;
    }
    changed
}
