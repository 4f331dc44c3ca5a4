//! Colours the graph: takes it apart node by node, then puts it back and colours each in turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Verdict;
use crate::backend::allocate::interference::Graph;
use crate::backend::registers::{REAL_REGISTERS, Register, RegisterSet};

impl Graph<'_> {
    pub fn colour(mut self) -> Vec<Verdict> {
        let all = (0..self.nodes.len() as u32).map(Register);
        let mut verdicts: Vec<_> = all.clone().map(Verdict::uncoloured).collect();
        let partners = self.partners();
        for register in self.simplify().into_iter().rev() {
            // A node that was set aside as hard may still find a colour, if its neighbours share some.
            if let Some(real) = self.choose(register, &partners, &verdicts) {
                verdicts[register.index()] = Verdict::Real(real);
            }
        }
        all.map(|register| verdicts[self.representative(register).index()]).collect()
    }

    /// The order in which to remove the nodes: an easy one whenever there is one, and otherwise
    /// the one that is cheapest to spill.
    fn simplify(&mut self) -> Vec<Register> {
        let virtuals = (REAL_REGISTERS as u32..self.nodes.len() as u32).map(Register);
        let unmerged = virtuals.filter(|&register| self.node(register).merged_into.is_none());
        let (mut easy, hard): (Vec<_>, Vec<_>) =
            unmerged.partition(|&register| self.node(register).is_easy());
        let mut hard: BinaryHeap<_> =
            hard.into_iter().map(|register| self.candidate(register)).collect();

        let mut is_removed = vec![false; self.nodes.len()];
        let mut order = Vec::new();
        while let Some(register) = easy.pop().or_else(|| self.cheapest(&mut hard, &is_removed)) {
            is_removed[register.index()] = true;
            order.push(register);
            for index in 0..self.node(register).neighbours.len() {
                let other = self.node(register).neighbours[index];
                let node = &mut self.nodes[other.index()];
                if node.merged_into.is_none() && !is_removed[other.index()] {
                    let was_easy = node.is_easy();
                    node.virtual_degree -= 1;
                    if node.is_easy() && !was_easy {
                        easy.push(other);
                    }
                }
            }
        }
        order
    }

    /// It is best to spill what is seldom used and in the way of many.
    fn candidate(&self, register: Register) -> Reverse<(u32, Register)> {
        let node = self.node(register);
        let price = node.cost / (node.virtual_degree + 1) as f32;
        // Positive floats are in the same order as their bits.
        Reverse((price.to_bits(), register))
    }

    fn cheapest(
        &self,
        hard: &mut BinaryHeap<Reverse<(u32, Register)>>,
        is_removed: &[bool],
    ) -> Option<Register> {
        loop {
            let entry @ Reverse((_, register)) = hard.pop()?;
            // A price rises as neighbours go, so an entry may be out of date.
            match self.candidate(register) {
                _ if is_removed[register.index()] => {}
                current if current == entry => return Some(register),
                current => hard.push(current),
            }
        }
    }

    /// For each node, the other ends of its copies that were not coalesced, the hottest first.
    fn partners(&self) -> Vec<Vec<Register>> {
        let mut partners = vec![Vec::new(); self.nodes.len()];
        for copy in &self.copies {
            let (from, to) = (self.representative(copy.from), self.representative(copy.to));
            partners[from.index()].push(to);
            partners[to.index()].push(from);
        }
        partners
    }

    /// A free colour. That of a partner is best, since it makes a copy vanish after all. Next best
    /// is one that no neighbour will want for the same reason.
    fn choose(
        &self,
        register: Register,
        partners: &[Vec<Register>],
        verdicts: &[Verdict],
    ) -> Option<Register> {
        let colour_of = |other: Register| match verdicts[other.index()] {
            Verdict::Real(real) => Some(real),
            Verdict::Spilled(_) => None,
        };
        // Only the hottest few partners count, or a much-copied node would be slow to consult.
        let wishes =
            |node: Register| partners[node.index()].iter().take(8).copied().filter_map(colour_of);
        let (mut free, mut wanted) = (self.node(register).allowed, RegisterSet::default());
        for neighbour in self.neighbours(register) {
            match colour_of(neighbour) {
                Some(taken) => free.0 &= !(1 << taken.0),
                None => wishes(neighbour).for_each(|real| wanted.insert(real)),
            }
        }
        let palette = self.palette(register).iter().copied();
        let unwanted = palette.clone().filter(|&real| !wanted.contains(real));
        wishes(register).chain(unwanted).chain(palette).find(|&real| free.contains(real))
    }
}
