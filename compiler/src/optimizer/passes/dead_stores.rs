//! Dead-store removal: an instruction goes if all that it does is write what nothing will read.

use crate::ir::*;
use crate::optimizer::analysis::bits::Bits;
use crate::optimizer::analysis::dataflow::{self, Analysis, Direction};
use crate::optimizer::analysis::liveness::{self, Liveness};
use crate::optimizer::analysis::memory::{Aliases, Place};
use crate::optimizer::analysis::summary::Summary;

pub fn run(function: &mut Function, summary: &Summary) -> bool {
    let before = function.size();
    sweep_memory(function, summary);
    sweep_registers(function);
    function.size() != before
}

fn sweep_registers(function: &mut Function) {
    let at_bottoms = dataflow::solve(&Liveness::Strong, function);
    for (block, live) in function.blocks.iter_mut().zip(at_bottoms) {
        let Some(mut live) = live else { continue };
        liveness::step_back_over_terminator(&block.terminator, &mut live);
        retain_backward(&mut block.instructions, |instruction| {
            let is_dead = liveness::is_dead(instruction, &live);
            Liveness::Strong.step_back(instruction, &mut live);
            !is_dead
        });
    }
}

fn sweep_memory(function: &mut Function, summary: &Summary) {
    let Some(analysis) = LivePlaces::new(function, summary) else {
        return;
    };
    for (block, live) in function.block_ids().zip(dataflow::solve(&analysis, function)) {
        let Some(mut live) = live else { continue };
        analysis.step_back_over_terminator(&function[block].terminator, &mut live);
        let mut instructions = std::mem::take(&mut function[block].instructions);
        retain_backward(&mut instructions, |instruction| {
            analysis.step_back(instruction, function, &mut live)
        });
        function[block].instructions = instructions;
    }
}

fn retain_backward(instructions: &mut Vec<Instruction>, keep: impl FnMut(&Instruction) -> bool) {
    instructions.reverse();
    instructions.retain(keep);
    instructions.reverse();
}

/// Liveness again, for the parts of slots and statics that the function stores to.
struct LivePlaces<'a> {
    places: Vec<Place>,
    aliases: Aliases<'a>,
}

/// Every access is held against every place, so only this many are followed.
const MOST_PLACES: usize = 128;

impl<'a> LivePlaces<'a> {
    fn new(function: &Function, summary: &'a Summary) -> Option<LivePlaces<'a>> {
        let mut places = Vec::new();
        for instruction in function.instructions() {
            if let Some(place) = stored_place(instruction, function)
                && places.len() < MOST_PLACES
                && !places.contains(&place)
            {
                places.push(place);
            }
        }
        (!places.is_empty())
            .then(|| LivePlaces { places, aliases: Aliases::new(function, summary) })
    }

    fn matching(&self, test: impl Fn(Place) -> bool) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(move |&number| test(self.places[number]))
    }

    fn revive(&self, live: &mut Bits, may_be_read: impl Fn(Place) -> bool) {
        self.matching(may_be_read).for_each(|number| live.insert(number));
    }

    /// Steps back over an instruction, and says whether it is needed.
    fn step_back(&self, instruction: &Instruction, function: &Function, live: &mut Bits) -> bool {
        if let Some(stored) = stored_place(instruction, function)
            && self.matching(|place| place == stored).any(|number| !live.contains(number))
        {
            return false;
        }
        if let Some(written) = Place::written_by(instruction, function) {
            let overwritten = self.matching(|place| written.position_of(place).is_some());
            overwritten.for_each(|number| live.remove(number));
        }
        if let Some(callee) = instruction.callee() {
            self.revive(live, |place| self.aliases.call_may_read(callee, place));
        }
        Place::each_read_by(instruction, function, |read| {
            self.revive(live, |place| self.aliases.may_overlap(read, place));
        });
        true
    }

    /// A static outlives the function, and a slot does not.
    fn step_back_over_terminator(&self, terminator: &Terminator, live: &mut Bits) {
        if let Terminator::Return(_) = terminator {
            self.revive(live, |place| matches!(place.address.base, Base::Symbol(_)));
        }
        if let Some(read) = Place::returned_by(terminator) {
            self.revive(live, |place| self.aliases.may_overlap(read, place));
        }
    }
}

/// The part of a slot or a static that a store stays within.
fn stored_place(instruction: &Instruction, function: &Function) -> Option<Place> {
    let place =
        Place::written_by(instruction, function).filter(|_| instruction.callee().is_none())?;
    match (place.address.base, place.address.index) {
        (Base::Slot(_) | Base::Symbol(_), None) => Some(place),
        (Base::Slot(slot), Some(_)) => Some(Place {
            address: place.address.base.into(),
            size: function.slots[slot.0 as usize].size,
        }),
        _ => None,
    }
}

impl Analysis for LivePlaces<'_> {
    type State = Bits;
    const DIRECTION: Direction = Direction::Backward;

    fn start(&self, _: &Function) -> Bits {
        Bits::below(self.places.len())
    }

    fn worst(&self, _: &Function) -> Bits {
        Bits::all_below(self.places.len())
    }

    fn transfer(&self, function: &Function, block: BlockId, live: &mut Bits) {
        self.step_back_over_terminator(&function[block].terminator, live);
        for instruction in function[block].instructions.iter().rev() {
            self.step_back(instruction, function, live);
        }
    }

    fn meet(&self, live: &mut Bits, other: &Bits) -> bool {
        live.unite(other)
    }
}
