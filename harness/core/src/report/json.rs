//! The report as one JSON object. Scripts rely on these fields: add, but never rename.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::{Report, Tally};
use crate::judge::Verdict;
use crate::run::TestResult;
use crate::target::Target;

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    format: u32,
    stage: u8,
    passed: usize,
    failed: usize,
    skipped: usize,
    compiler: &'a str,
    found: Option<String>,
    target: Option<Target>,
    stopped: Option<String>,
    tests: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    stage: u8,
    kind: &'static str,
    verdict: Verdict,
    explanation: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    likely_cause: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    details: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    files: Option<&'a Path>,
}

pub fn render(report: &Report) -> Result<String> {
    let Tally { passed, failed, skipped } = report.tally();
    let results = &report.results;
    let document = Document {
        format: FORMAT,
        stage: report.selection.stage.number(),
        passed,
        failed,
        skipped,
        compiler: &report.compiler,
        found: results.habits.map(|habits| habits.to_string()),
        target: results.habits.map(|habits| habits.target),
        stopped: results.stop.map(|stop| stop.to_string()),
        tests: results.tests.iter().map(|result| entry(report, result)).collect(),
    };
    Ok(serde_json::to_string_pretty(&document)? + "\n")
}

fn entry<'a>(report: &Report, result: &'a TestResult) -> Entry<'a> {
    let TestResult { test, outcome, .. } = result;
    Entry {
        id: &test.id,
        stage: result.stage.number(),
        kind: if test.is_valid() { "valid" } else { "invalid" },
        verdict: outcome.verdict,
        explanation: &outcome.explanation,
        likely_cause: outcome.likely_cause.as_deref(),
        details: report.details(result),
        files: result.kept_in.as_deref(),
    }
}
