//! Code for statements and variables, and the stack frame in which variables live.

#![cfg(feature = "locals")]

mod loops;

#[cfg(feature = "loops")]
pub use loops::Exits;

use super::Generator;
use crate::ast::*;

impl Generator {
    #[cfg(not(feature = "functions"))]
    pub(super) fn program(&mut self, Program { function }: &Program) {
        let symbol = format!("{}{}", self.target.symbol_prefix, function.name);
        self.emit(format!(".globl {symbol}"));
        self.place(&symbol);
        self.enter_frame(function.locals);
        self.body(&function.body);
    }

    /// Saves the caller's frame pointer, and makes room below it for every variable at once.
    pub(super) fn enter_frame(&mut self, locals: usize) {
        let (frame, stack) = (self.whole("bp"), self.whole("sp"));
        let size = (4 * locals).next_multiple_of(self.target.word);
        self.emit(format!("push {frame}"));
        self.emit(format!("mov {stack}, {frame}"));
        self.emit(format!("sub ${size}, {stack}"));
        // The call pushed a word too: the address to return to.
        #[cfg(feature = "functions")]
        self.stack_grew(2 * self.target.word + size);
    }

    /// Gives the caller back its stack and frame pointers, and returns `%eax`.
    fn leave_frame(&mut self) {
        self.emit("leave");
        self.emit("ret");
    }

    /// The operand for the memory that holds a variable.
    pub(super) fn address(&self, name: &Name) -> String {
        match name.binding {
            Binding::Local(number) => format!("-{}({})", 4 * (number + 1), self.whole("bp")),
            #[cfg(feature = "globals")]
            Binding::Symbol(index) => self.static_address(index),
            _ => unreachable!("name resolution has bound `{}` to a variable", name.text),
        }
    }

    pub(super) fn assignment(
        &mut self,
        operator: AssignmentOperator,
        target: &Expression,
        value: &Expression,
    ) {
        let ExpressionKind::Variable(name) = &target.kind else {
            unreachable!("name resolution lets only a variable be assigned to");
        };
        let address = self.address(name);
        self.expression(value);
        match operator {
            AssignmentOperator::Plain => self.emit(format!("movl %eax, {address}")),
            AssignmentOperator::Compound(operator) | AssignmentOperator::Prefix(operator) => {
                self.update(operator, &address);
            }
            AssignmentOperator::Postfix(operator) => {
                // Adding and subtracting leave %edx alone, so it can keep the old value.
                self.emit(format!("movl {address}, %edx"));
                self.update(operator, &address);
                self.emit("movl %edx, %eax");
            }
        }
    }

    /// Computes `variable = variable operator %eax`.
    fn update(&mut self, operator: BinaryOperator, variable: &str) {
        self.emit("movl %eax, %ecx");
        self.emit(format!("movl {variable}, %eax"));
        self.binary(operator);
        self.emit(format!("movl %eax, {variable}"));
    }

    pub(super) fn body(&mut self, items: &[BlockItem]) {
        self.items(items);
        // If `main` reaches its closing brace, it returns 0.
        self.emit("movl $0, %eax");
        self.leave_frame();
    }

    fn items(&mut self, items: &[BlockItem]) {
        for item in items {
            match item {
                BlockItem::Statement(statement) => self.statement(statement),
                BlockItem::Declaration(Declaration::Variable(variable)) => {
                    self.initialize(variable)
                }
                #[cfg(feature = "functions")]
                BlockItem::Declaration(Declaration::Function(_)) => {}
            }
        }
    }

    fn initialize(&mut self, variable: &Variable) {
        // A static variable has its value before the program starts.
        #[cfg(feature = "globals")]
        if variable.storage.is_some() {
            return;
        }
        if let Some(value) = &variable.initializer {
            self.expression(value);
            self.emit(format!("movl %eax, {}", self.address(&variable.name)));
        }
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Return(value) => {
                self.expression(value);
                self.leave_frame();
            }
            Statement::Expression(Some(expression)) => self.expression(expression),
            Statement::Expression(None) => {}
            #[cfg(feature = "conditionals")]
            Statement::If { condition, then, otherwise } => {
                let (second, end) = (self.new_label(), self.new_label());
                self.jump_unless(condition, &second);
                self.statement(then);
                self.jump(&end);
                self.place(&second);
                if let Some(otherwise) = otherwise {
                    self.statement(otherwise);
                }
                self.place(&end);
            }
            #[cfg(feature = "conditionals")]
            Statement::Goto(label) => {
                let label = self.named_label(label);
                self.jump(&label);
            }
            #[cfg(feature = "conditionals")]
            Statement::Labeled { label, body } => {
                let label = self.named_label(label);
                self.place(&label);
                self.statement(body);
            }
            // The frame has room for every block's variables, so a block costs no code.
            #[cfg(feature = "blocks")]
            Statement::Block(items) => self.items(items),
            #[cfg(feature = "loops")]
            Statement::Loop(statement) => self.loop_statement(statement),
            #[cfg(feature = "loops")]
            Statement::Break(_) => self.jump(&self.labels.exits.on_break.clone()),
            #[cfg(feature = "loops")]
            Statement::Continue(_) => self.jump(&self.labels.exits.on_continue.clone()),
            #[cfg(feature = "loops")]
            Statement::Switch(statement) => self.switch_statement(statement),
        }
    }
}
