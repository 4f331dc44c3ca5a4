//! Writes a student's report as Gradescope, Classroom 50 and CI systems take it.

use std::env;
use std::time::SystemTime;

use anyhow::{Context, Result};
use harness_core::judge::Verdict;
use harness_core::terminal::inert;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use serde_json::{Value, json};

use super::report::{HELD, Report, Section};
use crate::scheme::{Kind, Mark};

const GRADESCOPE: &str = "results.json";
const CLASSROOM_RESULT: &str = "result.json";
const CLASSROOM_PAGE: &str = "release-body.md";
const JUNIT: &str = "junit.xml";
pub const FILE_NAMES: [&str; 4] = [GRADESCOPE, CLASSROOM_RESULT, CLASSROOM_PAGE, JUNIT];

/// In characters. GitHub takes 125,000 on a release's page.
const LONGEST_CLASSROOM_PAGE: usize = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Export {
    /// results.json
    Gradescope,
    /// result.json and release-body.md, inside Classroom 50's runner
    Classroom50,
    /// junit.xml
    Junit,
}

impl Export {
    /// Fails now if writing would fail later.
    pub fn check(self) -> Result<()> {
        if self == Export::Classroom50 {
            classroom_identity()?;
        }
        Ok(())
    }

    /// Each file's name and text.
    pub fn files(self, report: &Report) -> Result<Vec<(&'static str, String)>> {
        Ok(match self {
            Export::Gradescope => vec![(GRADESCOPE, format!("{:#}", gradescope(report)))],
            Export::Classroom50 => vec![
                (CLASSROOM_RESULT, format!("{:#}", classroom(report)?)),
                (CLASSROOM_PAGE, classroom_page(report)),
            ],
            Export::Junit => vec![(JUNIT, junit(report).to_string()?)],
        })
    }
}

/// The result of a run that did not get to the end. Gradescope takes none without a score.
pub fn ungraded_for_gradescope() -> String {
    let result =
        json!({"score": 0, "output": HELD, "output_format": "text", "stdout_visibility": "hidden"});
    result.to_string()
}

fn gradescope(report: &Report) -> Value {
    let test = |(index, section): (usize, &Section)| {
        let part = section.mark.part;
        json!({
            "name": part.name,
            "number": (index + 1).to_string(),
            "score": section.mark.earned,
            "max_score": if section.is_bonus() { json!(0) } else { json!(part.points) },
            "status": if section.mark.is_full() { "passed" } else { "failed" },
            "output": section.text(),
            "output_format": "text",
            // A score that is shown at each upload would let a student probe the hidden tests.
            "visibility": if part.kind == Kind::Hidden { "after_published" } else { "visible" },
        })
    };
    json!({
        "score": report.score,
        "output": report.preface(),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": report.sections.iter().enumerate().map(test).collect::<Vec<_>>(),
    })
}

/// The schema takes whole numbers and no score above the maximum, so marks go in hundredths and
/// a bonus only makes up for what was lost.
fn classroom(report: &Report) -> Result<Value> {
    let test = |section: &Section| {
        json!({
            "test-name": section.mark.part.name,
            "passed": section.mark.is_full(),
            "score": section.mark.earned.hundredths(),
            "max-score": section.mark.part.points.hundredths(),
            "output": format!("{}\n{}", report.preface(), section.text()),
        })
    };
    let mut result = classroom_identity()?;
    let now = chrono::DateTime::<chrono::Utc>::from(SystemTime::now());
    result["datetime"] = json!(now.format("%Y-%m-%dT%H:%M:%SZ").to_string());
    result["score"] = json!(report.score.min(report.max_score).hundredths());
    result["max-score"] = json!(report.max_score.hundredths());
    result["tests"] = report.sections.iter().map(test).collect();
    if !report.is_graded {
        // Nothing out of nothing is how the runner itself records work that it could not grade.
        (result["score"], result["max-score"]) = (json!(0), json!(0));
        result["tests"] =
            json!([{"test-name": "not graded", "passed": false, "score": 0, "max-score": 0}]);
    }
    Ok(result)
}

/// What the student reads. The runner's own page would have the points, and none of the failures.
fn classroom_page(report: &Report) -> String {
    let score = match report.is_graded {
        true => format!("{} of {} points", report.score, report.max_score),
        false => "Not graded".to_owned(),
    };
    let mut text = format!("{}\n\n{}\n", report.title, report.preface());
    for section in &report.sections {
        let Mark { part, earned, .. } = section.mark;
        text += &format!("\n{}: {earned} of {}\n{}\n", part.name, part.points, section.text());
    }
    // Indented lines are code in Markdown, so a student's text stays text.
    let block: String = text.lines().map(|line| format!("    {}\n", inert(line))).collect();
    format!("### {score}\n\n{}", String::from_iter(block.chars().take(LONGEST_CLASSROOM_PAGE)))
}

/// The fields that the runner checks against the student's repository.
fn classroom_identity() -> Result<Value> {
    let optional = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let required = |name: &str| {
        optional(name).with_context(|| {
            format!("--export classroom50 needs ${name}, which Classroom 50's runner sets")
        })
    };
    Ok(json!({
        "schema": "classroom50/result/v1",
        "classroom": required("CLASSROOM")?,
        "assignment": required("ASSIGNMENT")?,
        "assignment_type": optional("ASSIGNMENT_TYPE").unwrap_or("individual".to_owned()),
        "owner": required("OWNER").or(required("USERNAME"))?,
        "submission": required("SUBMISSION_TAG")?,
        "commit": required("COMMIT_URL")?,
        "release": required("RELEASE_URL")?,
        "review": required("REVIEW_URL").or(required("COMMIT_URL"))?,
    }))
}

fn junit(report: &Report) -> quick_junit::Report {
    let case = |name: &str, failure: Option<(String, &str)>| {
        let Some((message, description)) = failure else {
            return TestCase::new(name, TestCaseStatus::success());
        };
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status.set_message(message).set_description(description);
        TestCase::new(name, status)
    };
    let mut junit = quick_junit::Report::new(inert(&report.student.name));
    let mut build = TestSuite::new("submission");
    let preface = report.preface();
    build.add_test_case(case(
        "is built and tested",
        report.setback.map(|setback| (setback.status.to_string(), &*preface)),
    ));
    junit.add_test_suite(build);
    for section in &report.sections {
        let mut suite = TestSuite::new(&*section.mark.part.name);
        for line in &section.tests {
            let message = line.verdict.map_or("not run".to_owned(), |verdict| verdict.to_string());
            let failure = (line.verdict != Some(Verdict::Pass))
                .then_some((message, line.account.unwrap_or_default()));
            suite.add_test_case(case(line.id, failure));
        }
        if section.tests.is_empty() {
            let text = section.text();
            suite.add_test_case(case(
                "all tests",
                (!section.mark.is_full()).then_some(("some failed".to_owned(), &*text)),
            ));
        }
        junit.add_test_suite(suite);
    }
    junit
}
