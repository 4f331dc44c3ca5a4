//! Merges the two ends of a copy into one node, so that the copy vanishes.
//!
//! The merged node has the neighbours of both, which could force a spill that costs more than
//! the copy did. So it is conservative: it merges only where a test shows that to be safe.

use crate::backend::allocate::interference::Graph;
use crate::backend::registers::{Register, RegisterSet};

/// One merge can make another safe, but later rounds find little.
const ROUNDS: usize = 3;
/// Briggs's test looks at every neighbour, so it is not tried on nodes with more than this.
const MOST_NEIGHBOURS: usize = 256;

impl Graph<'_> {
    pub fn coalesce(&mut self) {
        let mut copies = std::mem::take(&mut self.copies);
        copies.sort_by(|first, second| second.weight.total_cmp(&first.weight));
        for _ in 0..ROUNDS {
            let count = copies.len();
            copies.retain(|copy| !self.try_to_merge(copy.from, copy.to));
            if copies.len() == count {
                break;
            }
        }
        self.copies = copies;
    }

    /// The node that stands for a register, after the merges so far.
    pub fn representative(&self, mut register: Register) -> Register {
        while let Some(next) = self.node(register).merged_into {
            register = next;
        }
        register
    }

    /// Says whether the two are now one.
    fn try_to_merge(&mut self, first: Register, second: Register) -> bool {
        let mut pair = [first, second].map(|register| self.representative(register));
        // The one with less to move is merged away. A real register never is.
        pair.sort_by_key(|&register| {
            (!register.is_virtual(), self.node(register).neighbours.len(), register)
        });
        let [gone, kept] = pair;
        if gone == kept || !gone.is_virtual() {
            return gone == kept;
        }
        let is_safe = if kept.is_virtual() {
            !self.interferes(gone, kept)
                && (self.passes_george(gone, kept) || self.passes_briggs(gone, kept))
        } else {
            self.may_take(gone, kept)
        };
        if is_safe {
            self.merge(gone, kept);
        }
        is_safe
    }

    /// Briggs: the merged node has fewer hard neighbours than colours, so it will be easy once
    /// the easy ones are set aside.
    fn passes_briggs(&self, gone: Register, kept: Register) -> bool {
        if self.node(kept).neighbours.len() > MOST_NEIGHBOURS {
            return false;
        }
        let is_hard = |&other: &Register| !self.node(other).is_easy();
        let of_kept = self.neighbours(kept).filter(is_hard).filter(|&other| {
            // A neighbour of both loses an edge by the merge, which may make it easy.
            let node = self.node(other);
            node.virtual_degree > node.allowed.0.count_ones() || !self.interferes(other, gone)
        });
        let of_gone =
            self.neighbours(gone).filter(is_hard).filter(|&other| !self.interferes(other, kept));
        let colours = (self.node(gone).allowed.0 & self.node(kept).allowed.0).count_ones() as usize;
        of_kept.chain(of_gone).take(colours).count() < colours
    }

    /// George: the merge gives `kept` no hard neighbour that it did not have already.
    fn passes_george(&self, gone: Register, kept: Register) -> bool {
        // `kept` may yet be spilled, and then so is all that was merged into it.
        if self.node(gone).is_long_lived {
            return false;
        }
        let keeps_its_colours = self.node(kept).allowed.0 & !self.node(gone).allowed.0 == 0;
        keeps_its_colours
            && self
                .neighbours(gone)
                .all(|other| self.node(other).is_easy() || self.interferes(other, kept))
    }

    /// George's test, for a merge with a real register.
    fn may_take(&self, register: Register, real: Register) -> bool {
        let can_spare_it =
            |other| self.node(other).is_easy() || !self.node(other).allowed.contains(real);
        self.node(register).allowed.contains(real) && self.neighbours(register).all(can_spare_it)
    }

    fn merge(&mut self, gone: Register, kept: Register) {
        let node = std::mem::take(&mut self.nodes[gone.index()]);
        self.nodes[gone.index()].merged_into = Some(kept);
        self.nodes[kept.index()].cost += node.cost;
        self.nodes[kept.index()].is_long_lived |= node.is_long_lived;
        self.nodes[kept.index()].allowed.0 &= node.allowed.0;
        for other in node.neighbours {
            if self.node(other).merged_into.is_some() {
                continue;
            }
            self.nodes[other.index()].virtual_degree -= 1;
            if kept.is_virtual() {
                self.connect(other, kept);
            } else {
                self.forbid(other, RegisterSet::of(&[kept]));
            }
        }
    }
}
