//! Code for functions and calls, by the System V calling convention.

#![cfg(feature = "functions")]

mod globals;

use super::Generator;
use crate::ast::*;

/// The stack pointer must be a multiple of this at every call.
const STACK_ALIGNMENT: usize = 16;

#[derive(Default)]
pub struct Calls {
    /// The names in the assembly of [`Program::symbols`].
    symbols: Vec<String>,
    /// How many bytes the stack has grown since the caller aligned it.
    stack_depth: usize,
}

impl Generator {
    pub(super) fn program(&mut self, program: &Program) {
        let prefix = self.target.symbol_prefix;
        let names = program.symbols.iter().map(|symbol| format!("{prefix}{}", symbol.name));
        self.calls.symbols = names.collect();

        for declaration in &program.declarations {
            if let Declaration::Function(function) = declaration
                && let Some(body) = &function.body
            {
                #[cfg(not(feature = "globals"))]
                self.emit(format!(".globl {}", self.symbol(&function.name)));
                #[cfg(feature = "globals")]
                if let Binding::Symbol(index) = function.name.binding {
                    self.export(index, &program.symbols[index]);
                }
                self.function(function, body);
            }
        }
        #[cfg(feature = "globals")]
        self.statics(&program.symbols);
    }

    fn symbol(&self, name: &Name) -> String {
        match name.binding {
            Binding::Symbol(index) => self.calls.symbols[index].clone(),
            _ => unreachable!("name resolution has bound `{}` to a function", name.text),
        }
    }

    fn function(&mut self, function: &Function, body: &[BlockItem]) {
        self.labels.named.clear();
        self.calls.stack_depth = 0;
        self.place(&self.symbol(&function.name));
        self.enter_frame(function.locals);

        // Once copied into the frame, a parameter is a variable like any other.
        let registers = self.machine().arguments;
        for (number, parameter) in function.parameters.iter().enumerate() {
            let home = self.address(parameter);
            if let Some((_, register)) = registers.get(number) {
                self.emit(format!("movl {register}, {home}"));
            } else {
                // Above the frame pointer are its saved value, the return address, then these.
                let offset = (2 + number - registers.len()) * self.target.word;
                self.emit(format!("movl {offset}({}), %eax", self.whole("bp")));
                self.emit(format!("movl %eax, {home}"));
            }
        }
        self.body(body);
    }

    pub(super) fn call(&mut self, function: &Name, arguments: &[Expression]) {
        let registers = self.machine().arguments;
        let on_stack = arguments.len().saturating_sub(registers.len()) * self.target.word;
        let depth_at_call = self.calls.stack_depth + on_stack;
        let padding = depth_at_call.next_multiple_of(STACK_ALIGNMENT) - depth_at_call;
        self.reserve(padding);

        // An argument may hold a call, so no register is filled until all have been evaluated.
        for argument in arguments.iter().rev() {
            self.expression(argument);
            self.push();
        }
        for (register, _) in registers.iter().take(arguments.len()) {
            self.pop(register);
        }
        self.emit(format!("call {}", self.symbol(function)));
        self.release(on_stack + padding);
    }

    fn reserve(&mut self, bytes: usize) {
        if bytes > 0 {
            self.emit(format!("sub ${bytes}, {}", self.whole("sp")));
            self.stack_grew(bytes);
        }
    }

    fn release(&mut self, bytes: usize) {
        if bytes > 0 {
            self.emit(format!("add ${bytes}, {}", self.whole("sp")));
            self.stack_shrank(bytes);
        }
    }

    pub(super) fn stack_grew(&mut self, bytes: usize) {
        self.calls.stack_depth += bytes;
    }

    pub(super) fn stack_shrank(&mut self, bytes: usize) {
        self.calls.stack_depth -= bytes;
    }
}
