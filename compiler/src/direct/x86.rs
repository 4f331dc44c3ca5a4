//! Code for x86-64 and i386. Every expression leaves its value in `%eax`.

mod binary;
mod expressions;
mod functions;
mod jumps;
mod machine;
mod statements;

use crate::ast::*;

#[cfg(not(feature = "unary-ops"))]
pub fn generate(Program { function: Function { name, body } }: &Program) -> String {
    let Statement::Return(Expression::Constant(value)) = body;
    // Without this section the linker warns, and makes the stack executable.
    let footer = ".section .note.GNU-stack,\"\",@progbits";
    format!("\t.globl {name}\n{name}:\n\tmovl ${value}, %eax\n\tret\n\t{footer}\n")
}

#[cfg(feature = "unary-ops")]
pub fn generate(program: &Program, target: &crate::target::Target) -> String {
    let mut generator = Generator { target: *target, ..Generator::default() };
    generator.program(program);
    generator.emit(target.footer);
    generator.text
}

#[cfg(feature = "unary-ops")]
#[derive(Default)]
struct Generator {
    target: crate::target::Target,
    text: String,

    /// Where jumps can go.
    #[cfg(feature = "comparisons")]
    labels: jumps::Labels,

    /// What a call needs to know.
    #[cfg(feature = "functions")]
    calls: functions::Calls,
}

#[cfg(feature = "unary-ops")]
impl Generator {
    fn emit(&mut self, instruction: impl AsRef<str>) {
        self.text.extend(["\t", instruction.as_ref(), "\n"]);
    }

    #[cfg(not(feature = "locals"))]
    fn program(&mut self, Program { function }: &Program) {
        let symbol = format!("{}{}", self.target.symbol_prefix, function.name);
        self.emit(format!(".globl {symbol}"));
        self.text += &format!("{symbol}:\n");
        let Statement::Return(value) = &function.body;
        self.expression(value);
        self.emit("ret");
    }
}
