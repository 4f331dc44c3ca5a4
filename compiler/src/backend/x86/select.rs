//! Instruction selection: picks x86 instructions for each instruction of the IR.
//!
//! It writes whatever operands are natural, and leaves it to [`super::legalize`] to mend those
//! that x86 does not allow together.

mod arithmetic;
mod calls;
mod control;
mod doubles;
mod library;
mod memory;

use super::instructions::*;
use super::machine::Machine;
use crate::ir::{self, Scalar, Value};

/// What the functions of one file share.
#[derive(Default)]
pub struct File {
    labels: u32,
    /// No instruction can hold a double, so each constant gets a place in memory.
    #[cfg(feature = "doubles")]
    pub doubles: std::collections::BTreeMap<u64, Label>,
    /// The C library's `fabs`, which needs no call.
    #[cfg(feature = "registers")]
    fabs: Option<ir::SymbolId>,
}

struct Selector<'a> {
    source: &'a ir::Function,
    machine: &'static Machine,
    file: &'a mut File,
    /// The label of the IR's first block. The others have the numbers that follow.
    first_label: u32,
    widths: Vec<Width>,
    frame: Frame,
    /// The place of each slot that has been used.
    #[cfg(feature = "pointers")]
    slots: Vec<Option<Memory>>,
    /// Holds the address at which the caller wants a large result.
    #[cfg(feature = "structs")]
    result_address: Option<Register>,
    /// The block that is being filled.
    instructions: Vec<Instruction>,
}

pub fn select(source: &ir::Function, machine: &'static Machine, file: &mut File) -> Function {
    let first_label = file.labels;
    file.labels += source.blocks.len() as u32;
    let real =
        (0..REAL_REGISTERS).map(|number| if number < 16 { machine.word } else { Width::Double });
    let widths = real.chain(source.registers.iter().map(|info| register_width(info.scalar)));
    let mut selector = Selector {
        source,
        machine,
        file,
        first_label,
        widths: widths.collect(),
        frame: Frame::default(),
        #[cfg(feature = "pointers")]
        slots: vec![None; source.slots.len()],
        #[cfg(feature = "structs")]
        result_address: None,
        instructions: Vec::new(),
    };

    selector.receive_parameters();
    let prologue = selector.new_label();
    let mut blocks = vec![selector.finish_block(prologue, vec![1])];
    for (number, block) in (0..).zip(&source.blocks) {
        block.instructions.iter().for_each(|instruction| selector.instruction(instruction));
        selector.terminator(&block.terminator, ir::BlockId(number + 1));
        let successors = block.terminator.targets().map(|target| target.index() + 1).collect();
        blocks.push(selector.finish_block(selector.label(ir::BlockId(number)), successors));
    }
    let Selector { widths, frame, .. } = selector;
    #[cfg(feature = "registers")]
    super::peephole::fold_loads(&mut blocks, widths.len());
    Function { symbol: source.symbol, blocks, widths, frame }
}

/// The width of a value in memory.
fn width(scalar: Scalar) -> Width {
    match scalar {
        #[cfg(feature = "strings")]
        Scalar::I8 => Width::Bits8,
        Scalar::I32 => Width::Bits32,
        Scalar::I64 => Width::Bits64,
        #[cfg(feature = "doubles")]
        Scalar::F64 => Width::Double,
    }
}

/// The width at which a value moves between registers. Writing only a register's lowest byte
/// would make the processor wait for the rest of it.
fn register_width(scalar: Scalar) -> Width {
    match width(scalar) {
        Width::Bits8 => Width::Bits32,
        other => other,
    }
}

/// The virtual register that stands for one of the IR's.
fn register(register: ir::Register) -> Register {
    Register(register.0 + REAL_REGISTERS as u32)
}

impl Selector<'_> {
    fn instruction(&mut self, instruction: &ir::Instruction) {
        use ir::Instruction::*;
        match *instruction {
            #[cfg(feature = "doubles")]
            _ if self.double_instruction(instruction) => {}
            Copy { to, value } => self.copy(value, register(to)),
            Unary { operator, to, value } => self.unary(operator, register(to), value),
            Binary { operator, to, left, right } => {
                self.binary(operator, register(to), left, right)
            }
            Compare { to, condition } => {
                let code = self.compare(condition);
                self.instructions.push(Instruction::Set(code, register(to).into()));
            }
            Convert { to, value, sign } => self.convert(value, sign, register(to)),
            Load { to, address } => self.load(address, to),
            Store { address, value } => self.store(value, address),
            #[cfg(feature = "registers")]
            Call(ref call) if self.library_instruction(call).is_some() => {}
            Call(ref call) => self.call(call),
            #[cfg(feature = "pointers")]
            AddressOf { to, address } => {
                let memory = self.memory(address);
                self.emit(Opcode::Lea, self.machine.word, memory, register(to));
            }
            #[cfg(feature = "arrays")]
            Clear { address, size } => {
                let memory = self.memory(address);
                self.clear(memory, size);
            }
            #[cfg(feature = "structs")]
            CopyBytes { ref to, ref from, size } => {
                let (to, from) = (self.memory(**to), self.memory(**from));
                self.copy_bytes(from, to, size);
            }
            #[cfg(feature = "optimizer")]
            Select { to, ref condition, then, otherwise } => {
                self.conditional_move(register(to), **condition, then, otherwise)
            }
        }
    }

    fn emit(
        &mut self,
        opcode: Opcode,
        width: Width,
        source: impl Into<Operand>,
        destination: impl Into<Operand>,
    ) {
        self.instructions.push(Instruction::binary(opcode, width, source, destination));
    }

    fn finish_block(&mut self, label: Label, successors: Vec<usize>) -> Block {
        // Draining makes a list of just the right size, and keeps ours for the next block.
        let instructions = self.instructions.drain(..).collect();
        Block { label, instructions, successors }
    }

    fn new_label(&mut self) -> Label {
        self.file.labels += 1;
        Label(self.file.labels - 1)
    }

    fn label(&self, block: ir::BlockId) -> Label {
        Label(self.first_label + block.0)
    }

    fn temporary(&mut self, width: Width) -> Register {
        self.widths.push(width);
        Register(self.widths.len() as u32 - 1)
    }

    fn width(&self, value: Value) -> Width {
        register_width(self.source.scalar(value))
    }

    fn operand(&mut self, value: Value) -> Operand {
        match value {
            Value::Register(source) => register(source).into(),
            #[cfg(feature = "doubles")]
            Value::Constant(constant) if constant.scalar == Scalar::F64 => {
                self.double_constant(constant.double())
            }
            Value::Constant(constant) => Operand::Immediate(constant.signed()),
        }
    }

    fn copy(&mut self, value: Value, to: Register) {
        let operand = self.operand(value);
        self.emit(Opcode::Mov, self.width(value), operand, to);
    }

    /// A copy of the value that may be changed.
    fn copy_of(&mut self, value: Value) -> Register {
        let copy = self.temporary(self.width(value));
        self.copy(value, copy);
        copy
    }

    /// For an instruction that takes no constant.
    fn in_register(&mut self, value: Value) -> Register {
        match value {
            Value::Register(source) => register(source),
            Value::Constant(_) => self.copy_of(value),
        }
    }
}
