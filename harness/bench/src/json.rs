//! The benchmark's report as one JSON object. Scripts rely on these fields: add, but never rename.

use anyhow::Result;
use harness_core::judge::{Outcome, Verdict};
use serde_json::{Map, Value, json};

use crate::results::{Results, Row, Times};

const FORMAT: u32 = 1;

pub fn render(results: &Results) -> Result<String> {
    let means = results.groups().map(|(group, rows)| {
        let speeds = results.mean_speeds(&rows).into_iter();
        let speeds = speeds.map(|(rival, speed)| (rival.to_owned(), json!(speed)));
        (group.to_string(), Value::Object(speeds.collect()))
    });
    let document = json!({
        "format": FORMAT,
        "compiler": results.compiler,
        "target": results.target,
        "runs": results.runs,
        "kernels": Vec::from_iter(results.rows.iter().map(|row| kernel(results, row))),
        "speed": Map::from_iter(means),
    });
    Ok(serde_json::to_string_pretty(&document)? + "\n")
}

fn kernel(results: &Results, row: &Row) -> Value {
    let mut kernel = entry(row.timings.as_ref().map(|timings| &timings.subject));
    kernel["id"] = json!(row.kernel.test.id);
    kernel["group"] = json!(row.kernel.group.to_string());
    if let Ok(timings) = &row.timings {
        for (name, times) in results.rivals.iter().zip(&timings.rivals) {
            kernel["rivals"][name] = entry(times.as_ref());
        }
    }
    kernel
}

fn entry(times: Result<&Times, &Outcome>) -> Value {
    match times {
        Ok(times) => json!({
            "verdict": Verdict::Pass,
            "run_seconds": times.run.as_secs_f64(),
            "compile_seconds": times.compile.as_secs_f64(),
        }),
        Err(outcome) => json!({"verdict": outcome.verdict, "explanation": outcome.explanation}),
    }
}
