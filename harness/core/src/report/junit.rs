//! The report as JUnit XML, with a test suite for each stage.

use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::Report;
use crate::judge::Verdict;
use crate::run::TestResult;

pub fn render(report: &Report) -> Result<String> {
    let mut document = quick_junit::Report::new("stagecheck");
    document.set_time(report.elapsed);
    for (stage, results) in report.by_stage() {
        let mut suite = TestSuite::new(stage.folder());
        suite.add_property(("compiler", report.compiler.as_str()));
        suite.add_test_cases(results.into_iter().map(|result| test_case(report, result)));
        document.add_test_suite(suite);
    }
    Ok(document.to_string()?)
}

fn test_case(report: &Report, result: &TestResult) -> TestCase {
    let outcome = &result.outcome;
    let mut status = match outcome.verdict {
        Verdict::Pass => TestCaseStatus::success(),
        Verdict::Skipped => TestCaseStatus::skipped(),
        _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    status.set_message(&outcome.explanation);
    if let Some(details) = report.details(result) {
        status.set_type(outcome.verdict.to_string()).set_description(details);
    }
    let mut case = TestCase::new(&result.test.id, status);
    case.set_classname(result.stage.folder()).set_time(result.elapsed);
    case
}
