//! The table of grades, with a row for each submission.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::{REPORT_PAGE, report_folder};
use crate::grade::points::Points;
use crate::grade::record::{Record, Status};
use crate::grade::run::Member;
use crate::grade::scheme::Scheme;
use crate::terminal::inert;

/// One student's row.
#[derive(Debug, Serialize)]
pub struct Standing<'run> {
    pub member: &'run Member,
    pub score: Points,
    /// By part.
    pub earned: Vec<Points>,
    pub status: String,
    pub note: String,
    /// Whether the score should wait for the instructor.
    pub needs_decision: bool,
}

impl<'run> Standing<'run> {
    pub fn new(
        scheme: &Scheme,
        member: &'run Member,
        record: &Record,
        is_duplicate: bool,
    ) -> Standing<'run> {
        let setback = record
            .setback
            .as_ref()
            .map(|setback| (setback.status.to_string(), setback.reason.clone()));
        let delegation = record
            .delegated_to
            .as_ref()
            .map(|tool| (format!("delegates-to-{tool}"), format!("it hands C to {tool}")));
        let duplicate = is_duplicate.then(|| {
            ("duplicate".to_owned(), format!("{} is one of several under this name", member.entry))
        });
        let (statuses, mut notes): (Vec<_>, Vec<_>) =
            [setback, delegation, duplicate].into_iter().flatten().unzip();
        notes.extend(record.preparation.remarks.iter().cloned());
        let earned: Vec<_> =
            scheme.marks(&record.verdicts).iter().map(|mark| mark.earned).collect();
        let status = record.status();
        Standing {
            member,
            score: earned.iter().copied().sum(),
            earned,
            status: if statuses.is_empty() { Status::Ok.to_string() } else { statuses.join(" ") },
            note: notes.join("; ").replace('\n', " "),
            needs_decision: !status.gives_a_mark() || record.delegated_to.is_some(),
        }
    }
}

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
            score.to_string(),
            scheme.max_score().to_string(),
            status.clone(),
            student.id.clone(),
            student.email.clone(),
            if student.late { "late" } else { "" }.to_owned(),
            note.clone(),
            report_folder(member).join(REPORT_PAGE).display().to_string(),
        ];
        let cells = first.into_iter().chain(earned.iter().map(Points::to_string));
        grades.write_record(cells.map(|cell| as_text(inert(&cell).as_bytes())))?;
    }
    Ok(grades.flush()?)
}

/// Puts an apostrophe before a cell that a spreadsheet would run as a formula.
pub fn as_text(cell: &[u8]) -> Vec<u8> {
    let is_formula = match cell.trim_ascii() {
        [b'-' | b'+', digits @ ..] if digits.iter().all(|byte| b"0123456789.,".contains(byte)) => {
            false
        }
        // How Canvas itself keeps a name as text.
        [b'=', b'"', text @ .., b'"'] if !text.contains(&b'"') => false,
        [first, ..] => b"=+-@".contains(first),
        [] => false,
    };
    [if is_formula { &b"'"[..] } else { b"" }, cell].concat()
}
