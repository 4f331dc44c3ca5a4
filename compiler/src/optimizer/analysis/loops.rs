//! Finds loops in the control-flow graph, whichever statement made them.
//!
//! A block *dominates* another if every path to the other passes through it. An edge to a block
//! that dominates its source closes a loop: the target is its *header* and the source a *latch*.

use super::bits::Bits;
use super::graph;
use crate::ir::*;

/// A block is listed in every loop around it, so loops that are nested deeper than this on average
/// are not reported at all.
const DEEPEST_NESTING: usize = 32;

pub struct Loop {
    pub header: BlockId,
    pub latches: Vec<BlockId>,
    /// The blocks outside that go to the header.
    entries: Vec<BlockId>,
    /// In reverse postorder, with those of the loops inside it.
    pub blocks: Vec<BlockId>,
    members: Bits,
    /// The blocks that have run by the time control leaves the loop or goes round it.
    pub unavoidable: Bits,
}

/// The function's loops, each before the loops inside it.
pub fn find(function: &Function) -> Vec<Loop> {
    let order = graph::reverse_postorder(function);
    let mut ranks = vec![0; function.blocks.len()];
    order.iter().enumerate().for_each(|(rank, block)| ranks[block.index()] = rank);
    let goes_back = |&block: &BlockId| {
        function[block]
            .terminator
            .targets()
            .any(|target| ranks[target.index()] <= ranks[block.index()])
    };
    if !order.iter().any(goes_back) {
        return Vec::new();
    }
    let predecessors = graph::predecessors(function, &order);
    let dominators = Dominators::new(&order, ranks, &predecessors);

    let loop_at = |&header: &BlockId| {
        let sources = predecessors[header.index()].iter();
        let closes = |&source: &BlockId| dominators.dominates(header, source);
        if !sources.clone().any(closes) {
            return None;
        }
        let (latches, entries) = sources.copied().partition(closes);
        let (members, unavoidable) = Default::default();
        let mut found = Loop { header, latches, entries, blocks: Vec::new(), members, unavoidable };
        found.gather(&predecessors);
        found.blocks.sort_by_key(|block| dominators.ranks[block.index()]);
        found.mark_unavoidable(function, &dominators);
        Some(found)
    };
    let mut room = DEEPEST_NESTING * order.len();
    let fitting = order.iter().filter_map(loop_at).map(|found| {
        room = room.checked_sub(found.blocks.len())?;
        Some(found)
    });
    fitting.collect::<Option<_>>().unwrap_or_default()
}

/// Like [`find`], but first gives each loop a [`Loop::preheader`].
pub fn find_with_preheaders(function: &mut Function) -> Vec<Loop> {
    let (loops, block_count) = (find(function), function.blocks.len());
    for Loop { header, entries, .. } in &loops {
        if !matches!(entries[..], [only] if function[only].terminator == Terminator::Jump(*header))
        {
            let preheader = function.add_block(Block::jump(*header));
            entries
                .iter()
                .for_each(|&entry| function[entry].terminator.retarget(*header, preheader));
        }
    }
    if function.blocks.len() == block_count {
        return loops;
    }
    graph::sort(function);
    find(function)
}

impl Loop {
    pub fn contains(&self, block: BlockId) -> bool {
        self.members.contains(block.index())
    }

    /// The only way in: a block that runs once before the loop, and only if the loop does.
    pub fn preheader(&self) -> BlockId {
        self.entries[0]
    }

    pub fn instructions<'a>(
        &self,
        function: &'a Function,
    ) -> impl Iterator<Item = &'a Instruction> {
        self.blocks.iter().flat_map(|&block| &function[block].instructions)
    }

    /// The edges that leave it, each as a source and a target.
    pub fn exits(&self, function: &Function) -> Vec<(BlockId, BlockId)> {
        let edges = |&block: &BlockId| {
            function[block].terminator.targets().map(move |target| (block, target))
        };
        self.blocks.iter().flat_map(edges).filter(|&(_, target)| !self.contains(target)).collect()
    }

    /// A loop is whatever can reach a latch without passing through the header.
    fn gather(&mut self, predecessors: &[Vec<BlockId>]) {
        self.members.insert(self.header.index());
        self.blocks.push(self.header);
        let mut pending = self.latches.clone();
        while let Some(block) = pending.pop() {
            if !self.contains(block) {
                self.members.insert(block.index());
                self.blocks.push(block);
                pending.extend(&predecessors[block.index()]);
            }
        }
    }

    fn mark_unavoidable(&mut self, function: &Function, dominators: &Dominators) {
        let leavers = self.exits(function).into_iter().map(|(source, _)| source);
        let ends = leavers.chain(self.latches.iter().copied());
        let mut block =
            ends.reduce(|first, second| dominators.shared(first, second)).unwrap_or(self.header);
        self.unavoidable.insert(self.header.index());
        while block != self.header {
            self.unavoidable.insert(block.index());
            block = dominators.parent(block);
        }
    }
}

/// The tree of dominators, by the method of Cooper, Harvey and Kennedy.
struct Dominators {
    /// Each block's position in reverse postorder. A dominator's is always smaller.
    ranks: Vec<usize>,
    /// Each block's nearest dominator.
    parents: Vec<Option<BlockId>>,
}

impl Dominators {
    fn new(order: &[BlockId], ranks: Vec<usize>, predecessors: &[Vec<BlockId>]) -> Dominators {
        let mut tree = Dominators { parents: vec![None; ranks.len()], ranks };
        tree.parents[Function::ENTRY.index()] = Some(Function::ENTRY);
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for block in &order[1..] {
                let sources = predecessors[block.index()].iter().copied();
                let placed = sources.filter(|source| tree.parents[source.index()].is_some());
                let parent = placed.reduce(|first, second| tree.shared(first, second));
                changed |= std::mem::replace(&mut tree.parents[block.index()], parent) != parent;
            }
        }
        tree
    }

    fn parent(&self, block: BlockId) -> BlockId {
        self.parents[block.index()].expect("it has been placed in the tree")
    }

    /// The nearest block that dominates both.
    fn shared(&self, mut first: BlockId, mut second: BlockId) -> BlockId {
        while first != second {
            if self.ranks[first.index()] > self.ranks[second.index()] {
                first = self.parent(first);
            } else {
                second = self.parent(second);
            }
        }
        first
    }

    fn dominates(&self, upper: BlockId, lower: BlockId) -> bool {
        self.ranks[upper.index()] <= self.ranks[lower.index()] && self.shared(upper, lower) == upper
    }
}
