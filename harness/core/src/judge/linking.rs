//! Explains why gcc refused a compiler's assembly.

use super::{Evidence, Outcome, Verdict};
use crate::c_tokens::has_word;
use crate::pipeline::LinkFailure;
use crate::target::Target;
use crate::toolchain::undefined_symbols;

const SHOWN_LINES: usize = 3;

/// What a complaint of the assembler or the linker usually means.
const CAUSES: [(&str, &str); 7] = [
    (
        "is already defined",
        "two labels have the same name: number each from a counter that is never reset",
    ),
    ("multiple definition", "a name is made global, or defined, where it should be neither"),
    (
        "recompile with -fPI",
        "x86-64 code must be position-independent: write name(%rip) for a variable",
    ),
    (
        "too many memory references",
        "an instruction has two operands in memory, or a register lacks its `%`",
    ),
    (
        "operand type mismatch",
        "an instruction has an operand that it cannot take, such as a constant, or a register of the wrong size",
    ),
    ("operand size mismatch", "an instruction's operands differ in size, or both are in memory"),
    ("incorrect register", "a register's size does not match the instruction's suffix"),
];

pub fn judge(failure: &LinkFailure, source: &str, assembly: Option<&str>) -> Outcome {
    let assembly = assembly.unwrap_or_default();
    let lines: Vec<_> = failure
        .complaint
        .lines()
        .filter_map(|complaint| assembly_line(complaint, assembly))
        .take(SHOWN_LINES)
        .collect();
    let outcome = if lines.is_empty() {
        Outcome::new(Verdict::AssembleFailed, "gcc cannot make a program of the compiler's output")
            .quoting("gcc", &failure.complaint)
    } else {
        Outcome {
            evidence: lines,
            ..Outcome::new(Verdict::AssembleFailed, "the assembler refuses the compiler's output")
        }
    };
    let usual = CAUSES.iter().find(|(complaint, _)| failure.complaint.contains(complaint));
    let outcome = outcome
        .because(failure.assembles_for.map(wrong_target_cause))
        .because(
            undefined_symbols(&failure.complaint)
                .next()
                .and_then(|name| undefined_cause(name, source, assembly)),
        )
        .because(usual.map(|(_, cause)| *cause));
    blame_target(outcome, failure.target, Some(assembly))
}

/// For a compiler whose executables are for `actual`, when another target was asked for.
pub fn wrong_target(expected: Target, actual: Target) -> Outcome {
    let explanation = format!("expected a program for {expected}, got one for {actual}");
    Outcome::new(Verdict::AssembleFailed, explanation).because(Some(wrong_target_cause(actual)))
}

/// 32-bit code may assemble for x86-64 and only then go wrong, in ways that look like other faults.
pub fn blame_target(outcome: Outcome, linked_for: Target, assembly: Option<&str>) -> Outcome {
    let written_for = assembly.filter(|_| outcome.verdict.is_failure()).and_then(Target::shown_by);
    match written_for.filter(|target| target.bits() < linked_for.bits()) {
        Some(target) => Outcome { likely_cause: Some(wrong_target_cause(target)), ..outcome },
        None => outcome,
    }
}

fn wrong_target_cause(actual: Target) -> String {
    format!(
        "this is {}-bit code; if it is meant to be, run stagecheck with {}",
        actual.bits(),
        actual.flag()
    )
}

/// `None` if neither the program nor the compiler asked for `name`.
fn undefined_cause(name: &str, source: &str, assembly: &str) -> Option<String> {
    let has_label = |label: &str| {
        assembly.lines().any(|line| line.trim_start().starts_with(&format!("{label}:")))
    };
    let gained_underscore = !has_word(source, name)
        && name.strip_prefix('_').is_some_and(|plain| has_word(source, plain));
    if gained_underscore || has_label(&format!("_{name}")) {
        Some("macOS puts an underscore before each name, and Linux does not".to_owned())
    } else if has_label(name) {
        Some(format!("`{name}` has no `.globl`, so only its own file can see it"))
    } else {
        (has_word(source, name) || assembly.contains(name))
            .then(|| format!("the assembly needs a label `{name}`, and has none"))
    }
}

/// Reads `FILE:LINE: Error: WHAT`.
fn assembly_line(complaint: &str, assembly: &str) -> Option<Evidence> {
    let (place, complaint) = complaint.split_once(": Error: ")?;
    let number: usize = place.rsplit(':').next()?.parse().ok()?;
    let line = assembly.lines().nth(number.checked_sub(1)?)?.trim();
    Some(Evidence::AssemblyLine {
        number,
        line: format!("{line:.200}"),
        complaint: format!("{complaint:.200}"),
    })
}
