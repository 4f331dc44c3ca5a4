//! The table of grades, with a row for each submission.

use std::io::Write;

use anyhow::Result;
use harness_core::terminal::inert;

use super::{REPORT_PAGE, report_folder};
use crate::points::Points;
use crate::roster::as_text;
use crate::scheme::Scheme;
use crate::standing::Standing;

pub fn write(scheme: &Scheme, standings: &[Standing], file: &mut dyn Write) -> Result<()> {
    let mut grades = csv::Writer::from_writer(file);
    let first =
        ["student", "score", "max_score", "status", "id", "email", "late", "note", "report"];
    let headings = first.into_iter().chain(scheme.parts.iter().map(|part| &*part.name));
    grades.write_record(headings.map(|heading| as_text(heading.as_bytes())))?;
    for Standing { member, score, earned, status, note, .. } in standings {
        let student = &member.student;
        let first = [
            student.name.clone(),
            score.map(|score| score.to_string()).unwrap_or_default(),
            scheme.max_score().to_string(),
            status.clone(),
            student.id.clone(),
            student.email.clone(),
            if student.late { "late" } else { "" }.to_owned(),
            note.clone(),
            report_folder(member).join(REPORT_PAGE).display().to_string(),
        ];
        let part = |part| earned.get(part).map(Points::to_string).unwrap_or_default();
        let cells = first.into_iter().chain((0..scheme.parts.len()).map(part));
        grades.write_record(cells.map(|cell| as_text(inert(&cell).as_bytes())))?;
    }
    Ok(grades.flush()?)
}
