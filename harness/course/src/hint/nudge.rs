//! The first hint: where to look, going by the way in which a test failed.

use harness_core::judge::Verdict;
use harness_core::pipeline::Form;
use harness_core::run::TestResult;
use harness_core::suite::{Expectation, Phase};

use super::trouble::Trouble;

pub fn nudge(failure: &TestResult, trouble: &Trouble) -> &'static str {
    match trouble.form {
        _ if trouble.gives_up() => unfinished(trouble),
        Some(form) if failure.outcome.verdict == Verdict::WrongOutput => wrong_dump(form),
        _ => by_verdict(failure),
    }
}

fn unfinished(trouble: &Trouble) -> &'static str {
    match trouble.form {
        Some(Form::Tokens) => {
            "Start with the lexer. `--emit tokens` must print this program's tokens."
        }
        Some(Form::Ast) => {
            "`--emit ast` must print this program's tree, which takes a parser and a printer."
        }
        Some(Form::Simplified) => {
            "`--emit simplified` must print this program's tree. Does your driver take that form? \
             Lesson 3 adds it."
        }
        None if trouble.unfinished.is_some() => {
            "Your tokens and trees are right, so only the code generator is left."
        }
        None => {
            "Nothing compiles yet, so take one pass at a time. `stagecheck --dump tokens` checks \
             the lexer alone, and `stagecheck --dump ast` checks the parser too. When both \
             pass, only the code generator is left."
        }
    }
}

fn wrong_dump(form: Form) -> &'static str {
    match form {
        Form::Tokens => {
            "Find the first token that differs, and its place in the program. Where should the \
             lexer have started and stopped there, and where did it?"
        }
        Form::Ast => {
            "Find the first line that differs. If only its wording is wrong, look at the printer. \
             If the shape is, which of the parser's functions took too much, or too little?"
        }
        Form::Simplified => {
            "If `--dump ast` passes, the fault is in the folder. Work this expression out by C's \
             rules, and then by those of the language that you write in."
        }
    }
}

fn by_verdict(failure: &TestResult) -> &'static str {
    match failure.outcome.verdict {
        Verdict::RejectedValid => {
            "This is valid C. Find the token at which your compiler gives up. Did the lexer cut \
             it out correctly? If so, which rule of the grammar should have taken it?"
        }
        Verdict::AcceptedInvalid => match failure.test.expectation {
            Expectation::Rejected { phase: Some(Phase::Lex), .. } => {
                "Split this program into tokens by hand. Something in it is no token at all: what \
                 does your lexer make of it?"
            }
            Expectation::Rejected { phase: Some(Phase::Parse), .. } => {
                "Walk through this program with the grammar beside you, and find the first token \
                 that no rule allows. Which of your functions reads past it without looking?"
            }
            _ => {
                "The grammar allows this program, so the parser is not at fault. What would a \
                 later pass have to remember in order to notice what is wrong?"
            }
        },
        Verdict::WrongResult | Verdict::WrongOutput => {
            "Work the answer out by hand, then print your compiler's tree. If the tree is wrong, \
             look at the parser. If it is right, step through the assembly on paper, writing down \
             each register as it changes."
        }
        Verdict::ProgramCrash => {
            "Step through your assembly on paper. Does each constant have its `$`? At a division, \
             what do `%edx` and the divisor hold? By the `ret`, is every push undone?"
        }
        Verdict::AbiViolation => {
            "Follow the stack pointer through your assembly. Is every push undone, on every path, \
             and is each address the one that you meant?"
        }
        Verdict::ProgramTimeout => {
            "Follow each jump in your assembly. Which one should leave the loop, and what must \
             change for it to be taken?"
        }
        Verdict::CompilerTimeout => {
            "A loop or a recursion in your compiler goes round without using up any input. What \
             does it do at the end of the file, or at a token that it does not expect?"
        }
        Verdict::AssembleFailed => {
            "Find the line that gcc complains of, and compare it with the lesson's listing, \
             character by character."
        }
        Verdict::NotOptimized => {
            "The program is right, but its code is too long. Print the named function's IR after \
             each pass. Which instruction could go, and which pass should have removed it?"
        }
        Verdict::Unproven => "Get this program's valid twin to compile first.",
        Verdict::CompilerCrash | Verdict::NoOutput | Verdict::Pass | Verdict::Skipped => {
            "Run your compiler on this program by hand, and see how far it gets."
        }
    }
}
