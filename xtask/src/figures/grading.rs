//! Grades classes in which each student hands in a prebuilt `stagecc`.

use std::fs;

use anyhow::Result;

use super::workbench::Workbench;
use super::{heading, row};

pub fn measure(workbench: &Workbench) -> Result<()> {
    heading(&["at stage 5", "time and memory", "cores busy"]);
    let measure = |label: String, command: String, students: usize| {
        let all_full = format!("{students} of {students} with full marks");
        let cost = workbench.cost(&command, 0, &all_full)?;
        row(&[&label, &cost, &format!("{:.2}", cost.cpu_time.div_duration_f64(cost.elapsed))]);
        anyhow::Ok(())
    };
    enrol(workbench, "seminar", 20)?;
    enrol(workbench, "lecture", 200)?;
    for (students, note, arguments) in [
        (20, "", "seminar --out out"),
        (20, ", `--disposable`", "seminar --out out --disposable"),
        (200, "", "lecture --out graded"),
        (200, " again, with nothing changed", "lecture --out graded"),
    ] {
        let command = format!("stagecheck grade --stage 5 {arguments}");
        measure(format!("{students} students{note}"), command, students)?;
    }
    measure("`merge` of those 200".into(), "stagecheck merge graded --out out".into(), 200)
}

pub fn enrol(workbench: &Workbench, class: &str, students: usize) -> Result<()> {
    for student in 1..=students {
        // Identical submissions would be graded only once.
        workbench.write(&format!("{class}/{student}/AUTHOR"), &student.to_string())?;
        let compiler = workbench.path(&format!("{class}/{student}/mycc"));
        fs::hard_link(workbench.path("bin/stagecc"), compiler)?;
    }
    Ok(())
}
