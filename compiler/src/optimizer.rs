//! The optimiser rewrites the intermediate representation. This file says in what order.

#![cfg(feature = "optimizer")]

mod analysis;
mod edit;
mod flags;
mod passes;
mod picture;
mod rename;

pub use flags::{Flags, Pass};
pub use picture::control_flow_graph;

use crate::ir::{Function, Program, Scalar};
use crate::target::Target;
use analysis::available::{self, Rules};
use analysis::calls::Calls;
use analysis::summary::Summary;
use flags::Pass::*;
use passes::*;

/// An analysis keeps a set for each block, so its cost grows with the product of these two.
/// A larger function gets only the passes that need none.
const MOST_INSTRUCTIONS: usize = 30_000;
const MOST_BLOCKS: usize = 3_000;
/// Nearly every function settles in two or three.
const MOST_ROUNDS: usize = 8;

pub fn optimize(mut program: Program, flags: &Flags, target: &Target) -> Program {
    if flags.is_empty() {
        return program;
    }
    let mut optimizer = Optimizer {
        flags,
        word: Scalar::word(target.word),
        has_spare_registers: target.has_spare_registers,
        summary: Summary::worst_case(&program.symbols),
    };
    if flags.has(SummarizeFunctions) {
        summarize::statics(&mut program, &mut optimizer.summary);
    }
    optimizer.simplify_callees_first(&mut program);
    if flags.has(InlineFunctions) {
        inline::remove_unused_functions(&mut program);
    }
    if flags.has(SummarizeFunctions) {
        // Many an address was taken only to be passed to a function that is now inlined.
        summarize::statics(&mut program, &mut optimizer.summary);
    }
    for function in program.functions.iter_mut().filter(|function| !is_huge(function)) {
        optimizer.speed_up(function);
    }
    program
}

fn is_huge(function: &Function) -> bool {
    function.size() > MOST_INSTRUCTIONS || function.blocks.len() > MOST_BLOCKS
}

struct Optimizer<'a> {
    flags: &'a Flags,
    word: Scalar,
    has_spare_registers: bool,
    summary: Summary,
}

impl Optimizer<'_> {
    /// Makes each function as small as it can be before its callers decide whether to inline it.
    fn simplify_callees_first(&mut self, program: &mut Program) {
        let flags = self.flags;
        let calls = Calls::new(program);
        let mut inliner = inline::Inliner::new(program, &calls);
        for number in calls.callees_first(0..program.functions.len()) {
            let function = &mut program.functions[number];
            if is_huge(function) {
                self.clean_up_cheaply(function);
                continue;
            }
            self.clean_up(function);
            let mut changed = flags.has(EliminateTailCalls) && tail_calls::run(function);
            if flags.has(InlineFunctions) && calls.has_callees(number) {
                changed |= inliner.run(&mut program.functions, number);
            }

            let function = &mut program.functions[number];
            if changed {
                self.clean_up(function);
            }
            if flags.has(InlineFunctions) && inliner.unroll_recursion(function) {
                self.clean_up(function);
            }
            if flags.has(SplitStructures) && split::run(function) {
                self.clean_up(function);
            }
            if flags.has(InlineFunctions) {
                function.compact();
            }
            if flags.has(SummarizeFunctions) {
                summarize::footprints(function, &mut self.summary);
            }
        }
    }

    /// These passes make a function faster but larger, or harder to see through.
    fn speed_up(&self, function: &mut Function) {
        let (flags, summary) = (self.flags, &self.summary);
        let mut changed = flags.has(DivideByConstants) && divide::run(function, self.word);
        changed |= flags.has(MergeRangeChecks) && ranges::run(function);
        changed |= flags.has(RotateLoops) && rotate::run(function);
        if changed {
            self.clean_up(function);
        }

        let mut changed = flags.has(HoistInvariants) && hoist::run(function, summary);
        if flags.has(PromoteMemory) && promote::run(function, summary) {
            self.clean_up(function);
            changed = false;
        }
        // The last two keep more values alive at once, which i386 would have to spill.
        let has_spare_registers = self.has_spare_registers;
        changed |=
            flags.has(ConvertBranches) && has_spare_registers && select::run(function, summary);
        if changed {
            self.clean_up(function);
        }

        if flags.has(HoistInvariants) && has_spare_registers {
            hoist::hoist_array_addresses(function);
        }
        if flags.has(EliminateUnreachableCode) {
            unreachable::run(function);
        }
        if flags.has(ArrangeBlocks) {
            arrange::run(function);
        }
    }

    /// Each of these passes makes work for the others, so they take turns until none finds any.
    fn clean_up(&self, function: &mut Function) {
        let (flags, summary) = (self.flags, &self.summary);
        let reuses_loads = flags.has(ReuseSubexpressions);
        let rules: [(_, &dyn Rules); 4] = [
            (PropagateCopies, &copies::Copies { reuses_loads }),
            (SimplifyAlgebra, &algebra::Algebra),
            (FoldAddresses, &addresses::Addresses),
            (ReuseSubexpressions, &subexpressions::Subexpressions),
        ];
        let rules: Vec<_> = rules
            .into_iter()
            .filter_map(|(pass, rules)| flags.has(pass).then_some(rules))
            .collect();
        for _ in 0..MOST_ROUNDS {
            let mut changed = flags.has(FoldConstants) && constants::run(function);
            changed |= flags.has(ThreadJumps) && thread::run(function);
            changed |= flags.has(EliminateUnreachableCode) && unreachable::run(function);
            if flags.has(SimplifyAlgebra) {
                algebra::assign_directly(function);
            }
            changed |= available::rewrite(function, summary, &rules);
            changed |= flags.has(EliminateDeadStores) && dead_stores::run(function, summary);
            if !changed {
                break;
            }
        }
    }

    fn clean_up_cheaply(&self, function: &mut Function) {
        if self.flags.has(FoldConstants) {
            for block in function.block_ids() {
                constants::fold_block(function, block, Default::default());
            }
        }
        if self.flags.has(EliminateUnreachableCode) {
            unreachable::run(function);
        }
    }
}
