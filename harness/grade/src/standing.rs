//! What one submission comes to: its points, and whether staff must look at it.

use serde::Serialize;

use crate::points::Points;
use crate::record::{Record, Status};
use crate::run::Member;
use crate::scheme::Scheme;

#[derive(Debug, Serialize)]
pub struct Standing<'run> {
    pub member: &'run Member,
    /// Work that is held as not graded has none.
    pub score: Option<Points>,
    /// By part. It is empty if there is no score.
    pub earned: Vec<Points>,
    pub status: String,
    /// For staff only.
    pub note: String,
    /// Whether the roster's cell should wait for the instructor.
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

        let mut earned: Vec<_> = scheme.marks(record).iter().map(|mark| mark.earned).collect();
        let total: Points = earned.iter().copied().sum();
        let is_graded = record.status().gives_a_mark();
        if !is_graded {
            earned.clear();
            let so_far = format!("the tests that could be run earn {total}");
            notes.extend((total > Points::ZERO).then_some(so_far));
            notes.extend(record.preparation.fetch_complaint.clone());
        }
        notes.extend(record.preparation.remarks.iter().cloned());
        Standing {
            member,
            score: is_graded.then_some(total),
            earned,
            status: if statuses.is_empty() { Status::Ok.to_string() } else { statuses.join(" ") },
            note: notes.join("; ").replace('\n', " "),
            needs_decision: !is_graded || record.delegated_to.is_some(),
        }
    }
}
