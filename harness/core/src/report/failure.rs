//! Writes out one failure: the program, what happened, the likely cause, and what to do next.

use colored::Colorize;
use similar::{ChangeTag, TextDiff};

use crate::judge::{Evidence, THE_COMPILER};
use crate::run::TestResult;
use crate::terminal::{abridged, counted, inert};

const PROGRAM_LINES: usize = 40;
const QUOTED_LINES: usize = 12;
const DIFFERENCE_LINES: usize = 30;
const LINE_WIDTH: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    /// If standard output is a terminal, and NO_COLOR is not set.
    Automatic,
    Never,
}

/// `again` is the command that repeats the test.
pub fn render(result: &TestResult, again: Option<&str>, colours: Colours) -> String {
    let paint = |text: colored::ColoredString| {
        if colours == Colours::Never { text.clear().to_string() } else { text.to_string() }
    };
    let TestResult { test, outcome, .. } = result;
    let mut lines = vec![
        format!("{} {}", paint("FAIL".red().bold()), paint(inert(&test.id).bold())),
        String::new(),
    ];
    lines.extend(excerpt(&listing(result), PROGRAM_LINES).map(|line| indented(&line)));
    lines.push(String::new());

    let labelled = |label: &str, text: &str| {
        format!("  {} {}", paint(format!("{label}:").cyan()), inert(&abridged(text)))
    };
    lines.extend(test.teaching.why.as_ref().map(|why| labelled("rule", why)));
    lines.push(format!("  {}", inert(&outcome.explanation)));
    for evidence in &outcome.evidence {
        match evidence {
            Evidence::Printed { who, text } => {
                lines.push(format!("  {who} printed:"));
                lines.extend(
                    excerpt(text, QUOTED_LINES)
                        .map(|line| format!("    {} {line}", paint("|".dimmed()))),
                );
            }
            Evidence::AssemblyLine { number, line, complaint } => {
                lines.push(format!(
                    "    {} {}   {}",
                    paint(format!("line {number}:").dimmed()),
                    inert(line),
                    paint(format!("<- {}", inert(complaint)).red())
                ));
            }
            Evidence::Difference { expected, actual } => {
                lines.push(format!("    {} {}", paint("- expected".green()), paint("+ got".red())));
                lines.extend(
                    difference(expected, actual).into_iter().map(|line| indented(&paint(line))),
                );
            }
        }
    }
    lines.extend(outcome.likely_cause.as_ref().map(|cause| labelled("likely cause", cause)));
    lines.extend(
        test.teaching
            .read
            .as_ref()
            .map(|section| labelled("read", &format!("lesson {}, \"{section}\"", test.stage))),
    );
    match &result.kept_in {
        Some(folder) => lines.push(labelled("files", &folder.display().to_string())),
        None => lines.extend(again.map(|command| labelled("again", command))),
    }
    lines.join("\n") + "\n"
}

/// The program, without the blanks where its `//~` lines were. If the compiler has said something
/// about it, the lines have the numbers that the compiler saw.
fn listing(TestResult { test, outcome, .. }: &TestResult) -> String {
    let is_numbered = outcome
        .evidence
        .iter()
        .any(|evidence| matches!(evidence, Evidence::Printed { who, .. } if *who == THE_COMPILER));
    let lines = (1..).zip(test.source.trim_end().lines()).skip_while(|(_, line)| line.is_empty());
    let show = |(number, line): (usize, &str)| match is_numbered {
        true => format!("{number:>2} | {line}\n"),
        false => format!("{line}\n"),
    };
    lines.map(show).collect()
}

fn indented(line: &str) -> String {
    format!("    {line}").trim_end().to_owned()
}

/// At most `most` lines: the first and the last, if there are more.
fn excerpt(text: &str, most: usize) -> impl Iterator<Item = String> {
    let count = text.lines().count();
    let left_out = if count > most { most / 2..count - most / 2 } else { 0..0 };
    text.lines().enumerate().filter_map(move |(index, line)| match left_out.contains(&index) {
        false => Some(shortened(line)),
        true => (index == left_out.start)
            .then(|| format!("… {} …", counted(left_out.len(), "more line"))),
    })
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(LINE_WIDTH) {
        Some((end, _)) => inert(&line[..end]) + "…",
        None => inert(line),
    }
}

fn difference(expected: &str, actual: &str) -> Vec<colored::ColoredString> {
    let diff = TextDiff::from_lines(expected, actual);
    let groups = diff.grouped_ops(4);
    let changes = groups.iter().flatten().flat_map(|operation| diff.iter_changes(operation));
    let mut lines: Vec<_> = changes
        .take(DIFFERENCE_LINES + 1)
        .map(|change| {
            let text = shortened(change.value().trim_end_matches('\n'));
            let ending = if change.missing_newline() { " (no newline)" } else { "" };
            match change.tag() {
                ChangeTag::Equal => format!("  {text}").normal(),
                ChangeTag::Delete => format!("- {text}{ending}").green(),
                ChangeTag::Insert => format!("+ {text}{ending}").red(),
            }
        })
        .collect();
    if let Some(beyond) = lines.get_mut(DIFFERENCE_LINES) {
        *beyond = "…".normal();
    }
    lines
}
