//! Inlines functions. That saves a call, but the larger gain is that the other passes can then fit
//! the body to its arguments.

use crate::ir::*;
use crate::optimizer::analysis::calls::Calls;
use crate::optimizer::analysis::{graph, loops};

/// The most instructions that a callee may have: anywhere, when it is called in a loop or calls
/// itself, and when the call is the only one of a `static` function.
const SMALL: usize = 24;
const SMALL_FOR_A_LOOP: usize = 100;
const SMALL_FOR_RECURSION: usize = 50;
const SMALL_FOR_ONE_CALL: usize = 400;
/// A caller of this many instructions takes no more.
const LARGEST_CALLER: usize = 1_000;
/// The most bytes of slots that a caller may reach, since it may be recursive.
const LARGEST_FRAME: u64 = 512;

pub struct Inliner<'a> {
    calls: &'a Calls,
    /// For each function, whether inlining one call of it leaves it unused.
    is_called_once: Vec<bool>,
    /// How many more instructions it may copy. This keeps the work in proportion to the file.
    budget: usize,
}

impl<'a> Inliner<'a> {
    pub fn new(program: &Program, calls: &'a Calls) -> Inliner<'a> {
        let is_called_once = |(function, count)| count == 1 && !is_external(function, program);
        let is_called_once =
            program.functions.iter().zip(calls.counts()).map(is_called_once).collect();
        let size: usize = program.functions.iter().map(Function::size).sum();
        Inliner { calls, is_called_once, budget: 5_000 + 3 * size }
    }

    /// Inlines other functions into one. Calls that this brings in are left as they are.
    pub fn run(&mut self, functions: &mut [Function], number: usize) -> bool {
        let mut caller = functions[number].clone();
        let (calls, is_called_once) = (self.calls, &self.is_called_once);
        let changed = inline_chosen(&mut caller, &mut self.budget, |symbol, is_in_loop| {
            let number = calls.position(symbol)?;
            let limit = match (is_called_once[number], is_in_loop) {
                (true, _) => SMALL_FOR_ONE_CALL,
                (false, true) => SMALL_FOR_A_LOOP,
                (false, false) => SMALL,
            };
            // Counting the blocks first saves measuring a huge callee at each of its calls.
            let callee = &functions[number];
            let is_small = callee.blocks.len() <= limit && callee.size() <= limit;
            (is_small && !calls_itself(callee)).then_some(callee)
        });
        functions[number] = caller;
        changed
    }

    /// Inlines a function into itself once, which halves the depth of its calls. One that has
    /// several loops spends its time in them, and a second copy would only take their registers.
    pub fn unroll_recursion(&mut self, function: &mut Function) -> bool {
        if !calls_itself(function)
            || function.size() > SMALL_FOR_RECURSION
            || loops::find(function).len() > 1
        {
            return false;
        }
        let original = function.clone();
        inline_chosen(function, &mut self.budget, |symbol, _| {
            (symbol == original.symbol).then_some(&original)
        })
    }
}

/// `choose` is told the callee and whether the call is in a loop, and gives the body to put there.
fn inline_chosen<'a>(
    caller: &mut Function,
    budget: &mut usize,
    choose: impl Fn(SymbolId, bool) -> Option<&'a Function>,
) -> bool {
    let mut is_in_loop = vec![false; caller.blocks.len()];
    for block in loops::find(caller).into_iter().flat_map(|the_loop| the_loop.blocks) {
        is_in_loop[block.index()] = true;
    }
    // Calls in loops have the first claim on the room.
    let mut blocks: Vec<_> = caller.block_ids().collect();
    blocks.sort_by_key(|block| !is_in_loop[block.index()]);

    let mut size = caller.size();
    for block in blocks {
        for position in (0..caller[block].instructions.len()).rev() {
            if size < LARGEST_CALLER
                && let Some(symbol) = caller[block].instructions[position].callee()
                && let Some(callee) = choose(symbol, is_in_loop[block.index()])
                && callee.size() <= *budget
                && has_room(caller, callee)
            {
                size += callee.size();
                *budget -= callee.size();
                splice(caller, block, position, callee);
            }
        }
    }
    let changed = caller.blocks.len() > is_in_loop.len();
    if changed {
        graph::sort(caller);
    }
    changed
}

fn calls_itself(function: &Function) -> bool {
    function.instructions().any(|it| it.callee() == Some(function.symbol))
}

fn is_external(function: &Function, program: &Program) -> bool {
    program.symbols[function.symbol.index()].is_external
}

fn has_room(caller: &Function, callee: &Function) -> bool {
    let frame =
        |function: &Function| function.slots.iter().map(|slot| u64::from(slot.size)).sum::<u64>();
    // A caller that has a large frame already may still grow by a fraction of it.
    frame(callee) <= LARGEST_FRAME.saturating_sub(frame(caller)).max(frame(caller) / 16)
}

/// Replaces one call with a copy of the callee's blocks.
fn splice(caller: &mut Function, block: BlockId, position: usize, callee: &Function) {
    let mut rest = caller[block].take();
    caller[block].instructions = rest.instructions.drain(..=position).collect();
    let Some(Instruction::Call(call)) = caller[block].instructions.pop() else {
        unreachable!("the position is that of a call")
    };
    let rest = caller.add_block(rest);

    let mut body = callee.clone();
    let (registers, slots, blocks) =
        (caller.registers.len() as u32, caller.slots.len() as u32, caller.blocks.len() as u32);
    body.rename(|register| register.0 += registers, |slot| slot.0 += slots);
    caller.registers.extend(body.registers);
    caller.slots.extend(body.slots);

    let arguments = body.parameters.into_iter().zip(call.arguments);
    caller[block]
        .instructions
        .extend(arguments.map(|(parameter, argument)| pass(argument, parameter)));
    caller[block].terminator = Terminator::Jump(BlockId(blocks));
    for mut block in body.blocks {
        block.terminator.for_each_target_mut(|target| target.0 += blocks);
        if let Terminator::Return(returned) = block.terminator {
            block
                .instructions
                .extend(returned.zip(call.result).map(|(returned, result)| pass(returned, result)));
            block.terminator = Terminator::Jump(rest);
        }
        caller.add_block(block);
    }
}

fn pass(argument: Argument, destination: Destination) -> Instruction {
    match (argument, destination) {
        (Argument::Scalar(value), Destination::Register(to)) => Instruction::copy(to, value),
        (Argument::Structure(from, _), Destination::Structure(slot, shape)) => {
            Instruction::CopyBytes {
                to: Box::new(Base::Slot(slot).into()),
                from: Box::new(from),
                size: shape.size,
            }
        }
        _ => unreachable!("the type checker has matched each call with its function"),
    }
}

/// Removes the `static` functions that nothing calls any more.
pub fn remove_unused_functions(program: &mut Program) {
    let roots = (0..program.functions.len())
        .filter(|&number| is_external(&program.functions[number], program));
    let mut is_used = vec![false; program.functions.len()];
    for number in Calls::new(program).callees_first(roots) {
        is_used[number] = true;
    }
    let mut is_used = is_used.into_iter();
    program.functions.retain(|_| is_used.next() == Some(true));
}
