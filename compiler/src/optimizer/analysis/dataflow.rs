//! The data-flow framework: it carries a state along the edges of the control-flow graph until
//! nothing changes. An analysis says what the state is, and what blocks and joins do to it.

use super::graph;
use crate::ir::*;

/// Real functions settle in a few. But a loop that hands a value along a chain of variables takes
/// a sweep for each link, and the time would grow with the square of its size.
const MOST_SWEEPS: usize = 32;

#[derive(PartialEq)]
pub enum Direction {
    Forward,
    Backward,
}

pub trait Analysis {
    type State: Clone;
    const DIRECTION: Direction;

    /// The state before any instruction has been seen.
    fn start(&self, function: &Function) -> Self::State;

    /// A state that is safe anywhere, for when [`solve`] gives up.
    fn worst(&self, function: &Function) -> Self::State;

    /// Carries the state from one end of a block to the other.
    fn transfer(&self, function: &Function, block: BlockId, state: &mut Self::State);

    /// Makes `state` allow for another path, and says whether that changed it. It must be able to
    /// change only so many times: that is why [`solve`] stops.
    fn meet(&self, state: &mut Self::State, other: &Self::State) -> bool;

    /// The one block that control goes to next, if the state at the end of this one settles it.
    fn only_successor(&self, _: &Terminator, _: &Self::State) -> Option<BlockId> {
        None
    }
}

/// The state at the top of each block, or for a backward analysis at its bottom.
/// It is `None` for a block that cannot run.
pub fn solve<A: Analysis>(analysis: &A, function: &Function) -> Vec<Option<A::State>> {
    let mut order = graph::reverse_postorder(function);
    let mut states = vec![None; function.blocks.len()];
    let mut predecessors = Vec::new();
    if A::DIRECTION == Direction::Forward {
        states[Function::ENTRY.index()] = Some(analysis.start(function));
    } else {
        // Starting only from the returns would miss a loop that never ends.
        for block in &order {
            states[block.index()] = Some(analysis.start(function));
        }
        predecessors = graph::predecessors(function, &order);
        order.reverse();
    }

    let mut is_pending: Vec<bool> = states.iter().map(Option::is_some).collect();
    for _ in 0..MOST_SWEEPS {
        for &block in &order {
            if !std::mem::take(&mut is_pending[block.index()]) {
                continue;
            }
            let mut state = states[block.index()].clone().expect("it was reached");
            analysis.transfer(function, block, &mut state);

            let mut flow_into = |next: BlockId| match &mut states[next.index()] {
                Some(known) => is_pending[next.index()] |= analysis.meet(known, &state),
                unreached => (*unreached, is_pending[next.index()]) = (Some(state.clone()), true),
            };
            let terminator = &function[block].terminator;
            if A::DIRECTION == Direction::Backward {
                predecessors[block.index()].iter().copied().for_each(flow_into);
            } else if let Some(successor) = analysis.only_successor(terminator, &state) {
                flow_into(successor);
            } else {
                terminator.targets().for_each(flow_into);
            }
        }
        if !is_pending.contains(&true) {
            return states;
        }
    }
    order.iter().for_each(|block| states[block.index()] = Some(analysis.worst(function)));
    states
}
