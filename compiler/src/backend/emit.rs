//! Writes functions as AT&T assembly.

use std::fmt::{Display, Write};

use super::machine::{Machine, STACK_ALIGNMENT};
use super::x86::*;
use crate::ir;
use crate::target::Target;

pub struct Output<'a> {
    pub symbols: &'a [ir::Symbol],
    pub target: Target,
    pub machine: &'static Machine,
    text: String,
}

/// What a function does on its way in, and undoes on its way out.
struct Prologue {
    has_frame: bool,
    /// How far the stack pointer moves, before the registers are saved.
    size: u32,
    saved: Vec<Register>,
    popped: u32,
}

impl Prologue {
    fn of(function: &Function, machine: &Machine) -> Prologue {
        let Frame { size, has_stack_parameters, popped, written } = function.frame;
        let saved =
            machine.callee_saved.iter().copied().filter(|&register| written.contains(register));
        let saved: Vec<_> = saved.collect();
        let mut instructions = function.blocks.iter().flat_map(|block| &block.instructions);
        let alignment =
            match instructions.any(|instruction| matches!(instruction, Instruction::Call { .. })) {
                true => STACK_ALIGNMENT,
                false => 1,
            };
        // The call pushed a word too: the address to return to.
        let pushed = (1 + saved.len() as u32) * machine.word_size();
        let has_frame = size > 0 || has_stack_parameters || !pushed.is_multiple_of(alignment);
        let pushed = pushed + machine.word_size();
        let size = (pushed + size).next_multiple_of(alignment) - pushed;
        Prologue { has_frame, size, saved, popped }
    }
}

impl<'a> Output<'a> {
    pub fn new(symbols: &'a [ir::Symbol], target: Target) -> Output<'a> {
        Output { symbols, target, machine: Machine::of(target), text: String::new() }
    }

    pub fn finish(mut self) -> String {
        self.line(self.target.footer);
        self.text
    }

    pub fn function(&mut self, function: &Function) {
        let (prologue, word) = (Prologue::of(function, self.machine), self.machine.word);
        #[cfg(feature = "registers")]
        self.line(".p2align 4");
        self.define(function.symbol);
        if prologue.has_frame {
            self.unary("push", word, BP.into());
            self.binary(Opcode::Mov, word, SP.into(), BP.into());
            if prologue.size > 0 {
                self.binary(Opcode::Sub, word, Operand::Immediate(prologue.size.into()), SP.into());
            }
        }
        for &register in &prologue.saved {
            self.unary("push", word, register.into());
        }

        let targets = jump_targets(function);
        for block in &function.blocks {
            if targets.binary_search(&block.label.0).is_ok() {
                self.place(block.label);
            }
            for instruction in &block.instructions {
                self.instruction(instruction, &prologue);
            }
        }
    }

    fn instruction(&mut self, instruction: &Instruction, prologue: &Prologue) {
        match *instruction {
            Instruction::Binary { opcode, width, source, destination } => {
                self.binary(opcode, width, source, destination)
            }
            Instruction::Unary(mnemonic, width, operand)
            | Instruction::Wide(mnemonic, width, operand) => {
                self.unary(mnemonic, width, operand);
            }
            Instruction::Implicit { text, .. } => self.line(text),
            Instruction::X87(mnemonic, memory) => {
                self.assemble([mnemonic], &[(memory.into(), Width::Double)])
            }
            Instruction::Set(code, operand) => {
                self.assemble(["set", code.suffix()], &[(operand, Width::Byte)]);
                self.binary(Opcode::Movz(Width::Byte), Width::Long, operand, operand);
            }
            Instruction::Label(label) => self.place(label),
            Instruction::Jump(label) => self.line(format_args!("jmp {}", self.label(label))),
            Instruction::JumpIf(code, label) => {
                self.line(format_args!("j{} {}", code.suffix(), self.label(label)))
            }
            Instruction::JumpThrough { address, table, ref entries } => {
                self.text += "\tjmp *";
                self.operand(address, self.machine.word);
                self.text += "\n\t.balign 4\n";
                self.place(table);
                for &entry in entries {
                    self.line(format_args!(".long {}-{}", self.label(entry), self.label(table)));
                }
            }
            Instruction::Call { function, .. } => {
                self.line(format_args!("call {}", self.symbol(function)))
            }
            Instruction::Return { .. } => self.epilogue(prologue),
        }
    }

    fn epilogue(&mut self, prologue: &Prologue) {
        for &register in prologue.saved.iter().rev() {
            self.unary("pop", self.machine.word, register.into());
        }
        if prologue.has_frame {
            self.line("leave");
        }
        match prologue.popped {
            0 => self.line("ret"),
            bytes => self.line(format_args!("ret ${bytes}")),
        }
    }

    fn unary(&mut self, mnemonic: &str, width: Width, operand: Operand) {
        self.assemble([mnemonic, suffix(width)], &[(operand, width)]);
    }

    fn binary(&mut self, opcode: Opcode, mut width: Width, source: Operand, destination: Operand) {
        let source_width = opcode.source_width(width);
        let is_double = width == Width::Double;
        let between_registers =
            matches!((source, destination), (Operand::Register(_), Operand::Register(_)));
        let sized = |name| [name, suffix(width), ""];
        let mnemonic = match opcode {
            // `movsd` would keep the upper half of the destination, and so have to wait for it.
            Opcode::Mov if is_double && between_registers => ["movaps", "", ""],
            Opcode::Mov => sized("mov"),
            // Writing four bytes of a register clears the other four.
            Opcode::Movz(Width::Long) => {
                width = Width::Long;
                ["movl", "", ""]
            }
            Opcode::Movs(from) => ["movs", suffix(from), suffix(width)],
            Opcode::Movz(from) => ["movz", suffix(from), suffix(width)],
            Opcode::Lea => sized("lea"),
            Opcode::Cmov(code) => ["cmov", code.suffix(), ""],
            Opcode::Add => sized("add"),
            Opcode::Sub => sized("sub"),
            Opcode::Mul => sized(if is_double { "mul" } else { "imul" }),
            Opcode::Div => sized("div"),
            Opcode::And if is_double => ["andpd", "", ""],
            Opcode::And => sized("and"),
            Opcode::Or => sized("or"),
            Opcode::Xor if is_double => ["xorpd", "", ""],
            Opcode::Xor => sized("xor"),
            Opcode::Shl => sized("shl"),
            Opcode::Sar => sized("sar"),
            Opcode::Shr => sized("shr"),
            Opcode::Cmp => sized(if is_double { "ucomi" } else { "cmp" }),
            Opcode::Test => sized("test"),
            Opcode::ToDouble(from) => {
                // Clearing the destination saves the conversion from waiting for its old value.
                self.binary(Opcode::Xor, width, destination, destination);
                ["cvtsi2sd", suffix(from), ""]
            }
            Opcode::FromDouble => sized("cvttsd2si"),
        };
        self.assemble(mnemonic, &[(source, source_width), (destination, width)]);
    }

    fn assemble<const PARTS: usize>(
        &mut self,
        mnemonic: [&str; PARTS],
        operands: &[(Operand, Width)],
    ) {
        self.text.push('\t');
        self.text.extend(mnemonic);
        for (&(operand, width), separator) in operands.iter().zip([" ", ", "]) {
            self.text += separator;
            self.operand(operand, width);
        }
        self.text.push('\n');
    }

    fn operand(&mut self, operand: Operand, width: Width) {
        let word = self.machine.word;
        let Memory { base, index, offset } = match operand {
            Operand::Immediate(value) => return self.write(format_args!("${value}")),
            Operand::Register(register) => return self.text += register_name(register, width),
            Operand::Memory(memory) => memory,
        };
        match base {
            Base::Register(base) => {
                if offset != 0 {
                    self.write(offset);
                }
                self.text.extend(["(", register_name(base, word)]);
                if let Some((index, scale)) = index {
                    self.write(format_args!(",{},{scale}", register_name(index, word)));
                }
                return self.text.push(')');
            }
            Base::Symbol(symbol) => self.write(self.symbol(symbol)),
            Base::Label(label) => self.write(self.label(label)),
        }
        if offset != 0 {
            self.write(format_args!("{offset:+}"));
        }
        // x86-64 code may be loaded anywhere, so it finds data by its distance from the instruction.
        if word == Width::Quad {
            self.text += "(%rip)";
        }
    }

    /// Starts a function or a static object.
    pub fn define(&mut self, symbol: ir::SymbolId) {
        if self.symbols[symbol.index()].is_external {
            self.line(format_args!(".globl {}", self.symbol(symbol)));
        }
        self.write(format_args!("{}:\n", self.symbol(symbol)));
    }

    pub fn place(&mut self, label: Label) {
        self.write(format_args!("{}:\n", self.label(label)));
    }

    pub fn symbol(&self, symbol: ir::SymbolId) -> Prefixed<&'a str> {
        Prefixed(self.target.symbol_prefix, &self.symbols[symbol.index()].name)
    }

    fn label(&self, label: Label) -> Prefixed<u32> {
        Prefixed(self.target.label_prefix, label.0)
    }

    pub fn line(&mut self, text: impl Display) {
        self.write(format_args!("\t{text}\n"));
    }

    fn write(&mut self, text: impl Display) {
        write!(self.text, "{text}").expect("a string has room for anything");
    }
}

/// A name with the target's prefix.
pub struct Prefixed<T>(&'static str, T);

impl<T: Display> Display for Prefixed<T> {
    fn fmt(&self, output: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(output, "{}{}", self.0, self.1)
    }
}

/// The numbers of the labels that are jumped to, in order. The others would only be clutter.
fn jump_targets(function: &Function) -> Vec<u32> {
    let mut targets = Vec::new();
    for instruction in function.blocks.iter().flat_map(|block| &block.instructions) {
        match instruction {
            Instruction::Jump(label) | Instruction::JumpIf(_, label) => targets.push(label.0),
            Instruction::JumpThrough { entries, .. } => {
                targets.extend(entries.iter().map(|label| label.0))
            }
            _ => {}
        }
    }
    targets.sort_unstable();
    targets
}
