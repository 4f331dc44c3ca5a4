//! Lowers the typed tree to the IR: nesting becomes temporaries, and control flow becomes jumps.

#![cfg(feature = "longs")]

mod calls;
mod conditions;
mod expressions;
mod memory;
mod statements;

use crate::ir::*;
use crate::target::Target;
use crate::typecheck::typed;
use crate::types::Type;

pub fn lower(program: typed::Program, target: &'static Target) -> Program {
    let typed::Program { functions, symbols } = program;
    let lower = |function: typed::Function| {
        let is_main = symbols[function.symbol.index()].name == "main";
        Lowerer::new(&function, target).finish(&function, is_main)
    };
    let functions = functions.into_iter().map(lower).collect();
    Program { functions, symbols }
}

/// Builds one function.
struct Lowerer {
    target: &'static Target,
    function: Function,
    /// Where each local variable lives.
    locals: Vec<Place>,
    /// The block that is being filled.
    instructions: Vec<Instruction>,
    /// Whether anything leads to that block.
    is_reachable: bool,
    /// A jump may name a block that does not exist yet. So until the function is finished, a
    /// [`BlockId`] is a label: an index into this table, which [`Lowerer::place`] fills in.
    labels: Vec<BlockId>,
    targets: statements::Targets,
}

/// Where an object is.
#[derive(Clone, Copy)]
enum Place {
    Register(Register),
    Memory(Address),
}

impl Lowerer {
    fn new(source: &typed::Function, target: &'static Target) -> Lowerer {
        let function = Function {
            symbol: source.symbol,
            parameters: Vec::new(),
            #[cfg(feature = "structs")]
            returned_shape: memory::shape(source.returns),
            registers: Vec::new(),
            #[cfg(feature = "pointers")]
            slots: Vec::new(),
            blocks: Vec::new(),
        };
        Lowerer {
            target,
            function,
            locals: Vec::new(),
            instructions: Vec::new(),
            is_reachable: true,
            labels: Vec::new(),
            targets: statements::Targets::default(),
        }
    }

    fn finish(mut self, source: &typed::Function, is_main: bool) -> Function {
        self.locals = source.locals.iter().map(|local| self.home(local)).collect();
        for (number, local) in source.locals[..source.parameters].iter().enumerate() {
            self.parameter(self.locals[number], local.ty);
        }
        self.statement(&source.body);
        if self.is_reachable || !self.instructions.is_empty() {
            // If `main` reaches its closing brace, it returns 0.
            let zero = Argument::Scalar(Constant::new(Scalar::I32, 0).into());
            self.terminate(Terminator::Return(
                (is_main && source.returns == Type::INT).then_some(zero),
            ));
        }
        for block in &mut self.function.blocks {
            block.terminator.for_each_target_mut(|label| *label = self.labels[label.index()]);
        }
        self.function
    }

    fn home(&mut self, local: &typed::Local) -> Place {
        #[cfg(feature = "pointers")]
        if local.is_addressed || local.ty.scalar(self.target).is_none() {
            return Place::Memory(Base::Slot(self.new_slot(local.ty)).into());
        }
        let register = self.temporary(local.ty);
        self.function.registers[register.index()].name = local.name;
        Place::Register(register)
    }

    fn scalar(&self, ty: Type) -> Scalar {
        ty.scalar(self.target).expect("the type checker has found this to be a scalar")
    }

    fn temporary(&mut self, ty: Type) -> Register {
        self.function.new_register(self.scalar(ty))
    }

    fn emit(&mut self, instruction: Instruction) {
        self.instructions.push(instruction);
    }

    /// Emits an instruction that puts its result in a new temporary.
    fn compute(&mut self, ty: Type, instruction: impl FnOnce(Register) -> Instruction) -> Value {
        let to = self.temporary(ty);
        self.emit(instruction(to));
        to.into()
    }

    fn new_label(&mut self) -> BlockId {
        self.labels.push(BlockId(0));
        BlockId(self.labels.len() as u32 - 1)
    }

    /// Makes `label` stand for the next instruction, which must start a block.
    fn place(&mut self, label: BlockId) {
        // The first block is the function's entry, and nothing jumps to it.
        if !self.instructions.is_empty() || self.function.blocks.is_empty() {
            self.terminate(Terminator::Jump(label));
        }
        self.labels[label.index()] = BlockId(self.function.blocks.len() as u32);
        self.is_reachable = true;
    }

    fn jump(&mut self, label: BlockId) {
        if self.is_reachable || !self.instructions.is_empty() {
            self.terminate(Terminator::Jump(label));
        }
    }

    fn terminate(&mut self, terminator: Terminator) {
        let instructions = std::mem::take(&mut self.instructions);
        self.function.blocks.push(Block { instructions, terminator });
        self.is_reachable = false;
    }
}
