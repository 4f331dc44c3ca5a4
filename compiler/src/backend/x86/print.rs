//! Writes functions as AT&T assembly.

use super::instructions::*;
use super::machine::{Machine, STACK_ALIGNMENT};
use crate::backend::output::Output;

pub fn function(function: &Function, machine: &'static Machine, output: &mut Output) {
    Printer { machine, output }.function(function);
}

struct Printer<'a, 'file> {
    machine: &'static Machine,
    output: &'a mut Output<'file>,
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
        let mut saved = machine.registers.callee_saved.to_vec();
        saved.retain(|&register| written.contains(register));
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

impl Printer<'_, '_> {
    fn function(&mut self, function: &Function) {
        let (prologue, word) = (Prologue::of(function, self.machine), self.machine.word);
        #[cfg(feature = "registers")]
        self.output.line(".p2align 4");
        self.output.define(function.symbol);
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
                self.output.place(block.label);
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
            Instruction::Implicit { text, .. } => self.output.line(text),
            Instruction::X87(mnemonic, memory) => {
                self.assemble([mnemonic], &[(memory.into(), Width::Double)])
            }
            Instruction::Set(code, operand) => {
                self.assemble(["set", code.suffix()], &[(operand, Width::Bits8)]);
                self.binary(Opcode::Movz(Width::Bits8), Width::Bits32, operand, operand);
            }
            Instruction::Label(label) => self.output.place(label),
            Instruction::Jump(label) => {
                self.output.line(format_args!("jmp {}", self.output.label(label)))
            }
            Instruction::JumpIf(code, label) => {
                self.output.line(format_args!("j{} {}", code.suffix(), self.output.label(label)))
            }
            Instruction::JumpThrough { address, table, ref entries } => {
                self.output.text += "\tjmp *";
                self.operand(address, self.machine.word);
                self.output.text += "\n\t.balign 4\n";
                self.output.place(table);
                for &entry in entries {
                    self.output.line(format_args!(
                        ".long {}-{}",
                        self.output.label(entry),
                        self.output.label(table)
                    ));
                }
            }
            Instruction::Call { function, .. } => {
                self.output.line(format_args!("call {}", self.output.symbol(function)))
            }
            Instruction::Return { .. } => self.epilogue(prologue),
        }
    }

    fn epilogue(&mut self, prologue: &Prologue) {
        for &register in prologue.saved.iter().rev() {
            self.unary("pop", self.machine.word, register.into());
        }
        if prologue.has_frame {
            self.output.line("leave");
        }
        match prologue.popped {
            0 => self.output.line("ret"),
            bytes => self.output.line(format_args!("ret ${bytes}")),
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
            Opcode::Movz(Width::Bits32) => {
                width = Width::Bits32;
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
        self.output.text.push('\t');
        self.output.text.extend(mnemonic);
        for (&(operand, width), separator) in operands.iter().zip([" ", ", "]) {
            self.output.text += separator;
            self.operand(operand, width);
        }
        self.output.text.push('\n');
    }

    fn operand(&mut self, operand: Operand, width: Width) {
        let word = self.machine.word;
        let Memory { base, index, offset } = match operand {
            Operand::Immediate(value) => return self.output.write(format_args!("${value}")),
            Operand::Register(register) => {
                return self.output.text += register_name(register, width);
            }
            Operand::Memory(memory) => memory,
        };
        match base {
            Base::Register(base) => {
                if offset != 0 {
                    self.output.write(offset);
                }
                self.output.text.extend(["(", register_name(base, word)]);
                if let Some((index, scale)) = index {
                    self.output.write(format_args!(",{},{scale}", register_name(index, word)));
                }
                return self.output.text.push(')');
            }
            Base::Symbol(symbol) => self.output.write(self.output.symbol(symbol)),
            Base::Label(label) => self.output.write(self.output.label(label)),
        }
        if offset != 0 {
            self.output.write(format_args!("{offset:+}"));
        }
        self.output.text += self.machine.data_suffix;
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

/// Writes the constants that instructions refer to, each by its bits so that nothing is rounded.
#[cfg(feature = "doubles")]
pub fn doubles(constants: &std::collections::BTreeMap<u64, Label>, output: &mut Output) {
    if !constants.is_empty() {
        output.line(output.target.data.read_only_section);
    }
    for (&bits, &label) in constants {
        // `xorpd` reads 16 aligned bytes.
        output.line(".balign 16");
        output.place(label);
        output.line(format_args!(".quad {bits:#x}, 0"));
    }
}
