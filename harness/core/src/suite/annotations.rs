//! Reads the `//~` lines of a test.

use anyhow::{Context, Result, bail, ensure};
use stages::{Stage, parse_name};
use strum::IntoEnumIterator;

use super::{
    Behaviour, Bound, Companion, CompanionKind, Expectation, Phase, Teaching, Test, Value,
};

const MARKER: &str = "//~";
const LINE_ENDS: [char; 2] = ['\n', '\r'];
const MOST_ANNOTATIONS: usize = 10_000;
const KEYS: &str = "why, read, shown, needs, exit, output, companion, link, exports, if-exit N, if-rejected, if-wrong, at-most, rejected, twin";

/// Which folder a test is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Valid,
    Invalid,
}

/// The values of the keys that add up to an [`Expectation`].
#[derive(Default)]
struct Claims {
    exit: Option<i32>,
    output: Option<String>,
    /// The inner `None` is for a fault that no one phase has to find.
    phase: Option<Option<Phase>>,
    twin: Option<String>,
}

/// `read_companion` gives the text of a file in the stage's `companions` folder.
pub fn parse(
    id: &str,
    stage: Stage,
    kind: Kind,
    text: &str,
    read_companion: &dyn Fn(&str) -> Result<String>,
) -> Result<Test> {
    let mut test = Test::new(id, stage, without_annotations(text), Expectation::RunsAsGcc);
    let mut claims = Claims::default();
    let text = text.replace("\r\n", "\n");
    let annotations = (1..).zip(text.split(LINE_ENDS)).filter_map(|(number, line)| {
        Some((number, annotation(line).filter(|text| !text.is_empty())?))
    });
    for (earlier, (line, annotation)) in annotations.enumerate() {
        ensure!(
            earlier < MOST_ANNOTATIONS,
            "line {line}: a test may have at most {MOST_ANNOTATIONS} `//~` lines"
        );
        apply(annotation, &mut test, &mut claims, read_companion)
            .with_context(|| format!("line {line}"))?;
    }
    test.expectation = claims.into_expectation(kind)?;
    Ok(test)
}

impl Test {
    /// Reads a valid program that belongs to no suite, and so has no companions.
    pub fn parse_valid(id: &str, stage: Stage, text: &str) -> Result<Test> {
        parse(id, stage, Kind::Valid, text, &|_| bail!("only a test in a suite has companions"))
    }
}

/// Blanks the `//~` lines and keeps their line ends, so that line numbers hold.
pub fn without_annotations(text: &str) -> String {
    let lines = text.split_inclusive(LINE_ENDS);
    lines
        .map(|line| {
            if annotation(line).is_some() {
                &line[line.trim_end_matches(LINE_ENDS).len()..]
            } else {
                line
            }
        })
        .collect()
}

fn annotation(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix(MARKER).map(str::trim)
}

fn apply(
    annotation: &str,
    test: &mut Test,
    claims: &mut Claims,
    read_companion: &dyn Fn(&str) -> Result<String>,
) -> Result<()> {
    let (key, value) = annotation.split_once(':').context("expected `//~ key: value`")?;
    // A function's name keeps its letter case.
    let as_written: Vec<_> = key.split_whitespace().collect();
    let (key, value) = (key.trim().to_lowercase(), value.trim());
    let Teaching { why, read, if_exit, if_rejected, if_wrong, is_shown_first } = &mut test.teaching;
    match key.split_whitespace().collect::<Vec<_>>()[..] {
        ["why"] => continue_text(why, value),
        ["if-rejected"] => continue_text(if_rejected, value),
        ["if-wrong"] => continue_text(if_wrong, value),
        ["if-exit", result] => if_exit.push((integer(result)?, value.to_owned())),
        ["at-most", ..] => test.bounds.push(Bound::parse(&as_written[1..], value)?),
        ["read"] => set_once(read, value.to_owned(), &key)?,
        ["shown"] => {
            ensure!(value.eq_ignore_ascii_case("first"), "`shown` takes only `first`");
            *is_shown_first = true;
        }
        ["exit"] => set_once(&mut claims.exit, integer(value)?, &key)?,
        ["twin"] => set_once(&mut claims.twin, value.trim_end_matches(".c").to_owned(), &key)?,
        ["rejected"] => set_once(&mut claims.phase, refusing_phase(value)?, &key)?,
        ["output"] => {
            let text: String = serde_json::from_str(value)
                .context(r#"`output` takes a string in quotes, such as "hi\n""#)?;
            claims.output.get_or_insert_default().push_str(&text);
        }
        ["needs"] => {
            for name in names(value) {
                let need = name.parse()?;
                if !test.needs.contains(&need) {
                    test.needs.push(need);
                }
            }
        }
        ["exports"] => {
            ensure!(names(value).next().is_some(), "`exports` takes names, such as main");
            test.exports.extend(names(value).map(str::to_owned));
        }
        ["link"] => {
            let library = value.trim_start_matches("-l");
            let is_name = !library.is_empty()
                && library.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            ensure!(is_name, "`link` takes the name of one library, such as m");
            test.libraries.push(library.to_owned());
        }
        ["companion"] => {
            let is_new = test.companions.iter().all(|earlier| earlier.name != value);
            ensure!(is_new, "the companion `{value}` is given twice");
            let (name, source) = (value.to_owned(), read_companion(value)?);
            test.companions.push(Companion { name, source, kind: CompanionKind::Strict });
        }
        _ => bail!("there is no key `{key:.40}`; the choices are {KEYS}"),
    }
    Ok(())
}

impl Claims {
    fn into_expectation(self, kind: Kind) -> Result<Expectation> {
        let Claims { exit, output, phase, twin } = self;
        if kind == Kind::Invalid {
            ensure!(
                exit.is_none() && output.is_none(),
                "a test in invalid/ has no `exit` or `output`"
            );
            return Ok(Expectation::Rejected { phase: phase.flatten(), twin });
        }
        ensure!(phase.is_none() && twin.is_none(), "a test in valid/ has no `rejected` or `twin`");
        match (exit, output) {
            (None, None) => Ok(Expectation::RunsAsGcc),
            (None, Some(_)) => bail!("a test with `output` needs an `exit` line too"),
            (Some(exit), output) => Ok(Expectation::Runs(Behaviour {
                result: Value::Whole(exit),
                output: output.unwrap_or_default(),
            })),
        }
    }
}

fn names(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';', ' ', '\t']).filter(|name| !name.is_empty())
}

fn refusing_phase(name: &str) -> Result<Option<Phase>> {
    if name.eq_ignore_ascii_case("parse or validate") {
        return Ok(None);
    }
    Ok(Some(parse_name("phase", name, Phase::iter())?))
}

fn continue_text(text: &mut Option<String>, more: &str) {
    match text {
        Some(start) => start.extend([" ", more]),
        None => *text = Some(more.to_owned()),
    }
}

fn set_once<T>(slot: &mut Option<T>, value: T, key: &str) -> Result<()> {
    ensure!(slot.replace(value).is_none(), "`{key}` is given twice");
    Ok(())
}

fn integer(text: &str) -> Result<i32> {
    text.parse()
        .ok()
        .with_context(|| format!("`{text:.40}` is not a decimal number that fits an int"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_valid(text: &str) -> Result<Test> {
        Test::parse_valid("id", Stage::FIRST, text)
    }

    #[test]
    fn the_answer_is_blanked_and_line_numbers_hold() {
        let test =
            parse_valid("//~ exit: 5\r\n  //~ why: five\nint main(void) { return 5; }").unwrap();
        assert_eq!(test.source, "\r\n\nint main(void) { return 5; }");
    }

    #[test]
    fn annotations_are_read_as_editors_save_them() {
        for text in ["//~ exit: -5\r\n", "//~Exit :  -5  \n//~\n", "\r\r\t//~ EXIT:-5\rint"] {
            assert_eq!(
                parse_valid(text).unwrap().expectation,
                Expectation::returns(-5),
                "{text:?}"
            );
        }
    }

    #[test]
    fn a_faulty_annotation_is_named_with_its_line() {
        for (line, complaint) in [
            ("//~ exti: 1", "no key `exti`"),
            ("//~ exit: 2", "given twice"),
            ("//~ if-exit five: x", "`five` is not a decimal number"),
            ("//~ needs: floats", "no need `floats`"),
            ("//~ output: hi", "in quotes"),
            ("//~ exports:", "takes names"),
            ("//~ link: m -o x", "one library"),
            ("//~ at-most 5 in f: x", "expected `at-most N MEASURE in FUNCTION"),
            ("//~ at-most 5 jumps in f: x", "no measure `jumps`"),
            ("//~ exit 1", "expected `//~ key: value`"),
        ] {
            let message =
                format!("{:#}", parse_valid(&format!("//~ exit: 1\n{line}\n")).unwrap_err());
            assert!(message.starts_with("line 2: ") && message.contains(complaint), "{message}");
        }
    }
}
