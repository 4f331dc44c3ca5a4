//! The interference graph, and how it is built.

use rustc_hash::FxHashSet;

use super::{Budget, Effects};
use crate::backend::code::Function;
use crate::backend::registers::{Register, RegisterFile, RegisterSet, Width};

/// A guess at how many times a loop goes round.
const LOOP_WEIGHT: f32 = 8.0;
/// Deeper loops count as this deep, so that a weight stays finite.
const DEEPEST_LOOP: i32 = 10;

pub struct Graph<'a> {
    /// One for each register, by its number.
    pub nodes: Vec<Node>,
    /// The pairs of virtual registers that interfere, the lower number first.
    pub edges: FxHashSet<(u32, u32)>,
    pub copies: Vec<Copy>,
    widths: &'a [Width],
    file: &'a RegisterFile,
}

#[derive(Clone, Default)]
pub struct Node {
    /// The virtual registers that it interferes with. Some may since have been merged away.
    pub neighbours: Vec<Register>,
    /// How many of those are left.
    pub virtual_degree: u32,
    /// The real registers that suit its type and that it does not interfere with.
    pub allowed: RegisterSet,
    /// How often it is read or written: what it would cost to keep it in memory.
    pub cost: f32,
    /// Whether it is live across a call, or from one block into another.
    pub is_long_lived: bool,
    pub merged_into: Option<Register>,
}

/// A move between registers, which vanishes if both get the same colour.
#[derive(Clone, Copy)]
pub struct Copy {
    pub from: Register,
    pub to: Register,
    pub weight: f32,
}

impl Node {
    /// Whether a colour will be left for it, whichever ones its neighbours take.
    pub fn is_easy(&self) -> bool {
        self.virtual_degree < self.allowed.0.count_ones()
    }
}

impl<'a> Graph<'a> {
    pub fn build(
        function: &'a Function<impl Effects>,
        live_out: &[Vec<Register>],
        file: &'a RegisterFile,
        budget: &mut Budget,
    ) -> Option<Graph<'a>> {
        let [integers, doubles] =
            [file.allocatable.integers, file.allocatable.doubles].map(RegisterSet::of);
        let node = |&width| Node {
            allowed: if width == Width::Double { doubles } else { integers },
            ..Node::default()
        };
        let widths = &function.widths;
        let nodes = widths.iter().map(node).collect();
        let mut graph =
            Graph { nodes, edges: FxHashSet::default(), copies: Vec::new(), widths, file };
        graph.edges.reserve(4 * widths.len());

        let mut live = Live {
            registers: Vec::new(),
            is_live: vec![false; widths.len()],
            real: RegisterSet::default(),
        };
        for ((block, live_out), depth) in
            function.blocks.iter().zip(live_out).zip(loop_depths(function))
        {
            let weight = LOOP_WEIGHT.powi(depth.min(DEEPEST_LOOP));
            live.reset(live_out);
            graph.mark_long_lived(live_out);
            for (number, instruction) in block.instructions.iter().enumerate().rev() {
                if instruction.is_call() {
                    graph.mark_long_lived(&live.registers);
                }
                let twins = twins(&block.instructions[..=number], &mut live, budget)?;
                budget.spend(live.registers.len())?;
                graph.step_back(instruction, &mut live, weight);
                twins.into_iter().for_each(|twin| live.insert(twin));
            }
        }
        Some(graph)
    }

    /// Turns what is live after an instruction into what is live before it, and notes the conflicts.
    fn step_back(&mut self, instruction: &impl Effects, live: &mut Live, weight: f32) {
        if let Some((from, to, _)) = instruction.as_copy() {
            self.copies.push(Copy { from, to, weight });
            // The two hold the same value here, so this is no reason to keep them apart.
            live.remove(from);
        }
        let mut clobbered = instruction.clobbers(self.file.callee_saved);
        match instruction.result() {
            Some(result) if result.is_virtual() => {
                live.remove(result);
                self.nodes[result.index()].cost += weight;
                self.forbid(result, live.real);
                for &other in &live.registers {
                    self.connect(result, other);
                }
            }
            Some(result) => clobbered.insert(result),
            None => {}
        }
        if clobbered != RegisterSet::default() {
            live.real.0 &= !clobbered.0;
            for &other in &live.registers {
                self.forbid(other, clobbered);
            }
        }
        instruction.for_each_read(|register| {
            self.nodes[register.index()].cost += weight;
            live.insert(register);
        });
    }

    fn mark_long_lived(&mut self, registers: &[Register]) {
        for register in registers {
            self.nodes[register.index()].is_long_lived = true;
        }
    }

    pub fn forbid(&mut self, register: Register, real: RegisterSet) {
        self.nodes[register.index()].allowed.0 &= !real.0;
    }

    /// An integer and a double never compete for a register, so they need no edge.
    pub fn connect(&mut self, first: Register, second: Register) {
        let is_double = |register: Register| self.widths[register.index()] == Width::Double;
        if is_double(first) == is_double(second) && self.edges.insert(edge(first, second)) {
            for (register, other) in [(first, second), (second, first)] {
                let node = &mut self.nodes[register.index()];
                node.neighbours.push(other);
                node.virtual_degree += 1;
            }
        }
    }

    pub fn interferes(&self, first: Register, second: Register) -> bool {
        self.edges.contains(&edge(first, second))
    }

    pub fn node(&self, register: Register) -> &Node {
        &self.nodes[register.index()]
    }

    pub fn neighbours(&self, register: Register) -> impl Iterator<Item = Register> {
        let all = self.node(register).neighbours.iter().copied();
        all.filter(|&other| self.node(other).merged_into.is_none())
    }

    /// The real registers for this one's type, the cheapest first.
    pub fn palette(&self, register: Register) -> &'static [Register] {
        self.file.allocatable.for_width(self.widths[register.index()])
    }
}

/// After `b = a; c = a`, `b` and `c` hold one value and need not be kept apart. If the last of the
/// instructions is such a copy, takes its earlier twins out of `live` and returns them.
fn twins(
    instructions: &[impl Effects],
    live: &mut Live,
    budget: &mut Budget,
) -> Option<Vec<Register>> {
    let mut copies = instructions.iter().rev().map_while(Effects::as_copy);
    let mut twins = Vec::new();
    if let Some((source, last, width)) = copies.next() {
        for (_, twin, _) in copies.take_while(|&(from, _, other)| (from, other) == (source, width))
        {
            budget.spend(1 + live.registers.len() / 16)?;
            if twin != last && twin.is_virtual() && live.is_live[twin.index()] {
                live.remove(twin);
                twins.push(twin);
            }
        }
    }
    Some(twins)
}

/// How many loops each block is in. A loop is a run of blocks whose last jumps to its first.
fn loop_depths(function: &Function<impl Effects>) -> Vec<i32> {
    let mut ends = vec![None; function.blocks.len()];
    for (number, block) in function.blocks.iter().enumerate() {
        for &head in block.successors.iter().filter(|&&head| head <= number) {
            ends[head] = Some(number);
        }
    }
    let mut closing = vec![0; function.blocks.len()];
    let mut open = 0;
    let depth = |(number, end): (usize, Option<usize>)| {
        if let Some(end) = end {
            open += 1;
            closing[end] += 1;
        }
        let depth = open;
        open -= closing[number];
        depth
    };
    ends.into_iter().enumerate().map(depth).collect()
}

fn edge(first: Register, second: Register) -> (u32, u32) {
    (first.0.min(second.0), first.0.max(second.0))
}

/// The registers whose values are still needed at some point in a block.
struct Live {
    /// The virtual ones.
    registers: Vec<Register>,
    is_live: Vec<bool>,
    real: RegisterSet,
}

impl Live {
    fn reset(&mut self, registers: &[Register]) {
        for register in self.registers.drain(..) {
            self.is_live[register.index()] = false;
        }
        self.real = RegisterSet::default();
        registers.iter().for_each(|&register| self.insert(register));
    }

    fn insert(&mut self, register: Register) {
        if !register.is_virtual() {
            self.real.insert(register);
        } else if !std::mem::replace(&mut self.is_live[register.index()], true) {
            self.registers.push(register);
        }
    }

    fn remove(&mut self, register: Register) {
        if !register.is_virtual() {
            self.real.0 &= !(1 << register.0);
        } else if std::mem::take(&mut self.is_live[register.index()]) {
            self.registers.retain(|&other| other != register);
        }
    }
}
