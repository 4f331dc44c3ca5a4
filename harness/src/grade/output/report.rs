//! Everything that a student may be told. Every page and export for students is made from a
//! [`Report`], and of a hidden part it holds only the name, the counts and the points.

use serde::Serialize;

use crate::grade::intake::Student;
use crate::grade::points::Points;
use crate::grade::record::{Preparation, Record, Setback};
use crate::grade::scheme::{Kind, Mark, Scheme};
use crate::judge::Verdict;

#[derive(Serialize)]
pub struct Report<'run> {
    pub title: &'run str,
    pub student: &'run Student,
    pub score: Points,
    pub max_score: Points,
    pub valid_percent: u64,
    pub setback: Option<&'run Setback>,
    pub preparation: &'run Preparation,
    pub sections: Vec<Section<'run>>,
}

#[derive(Serialize)]
pub struct Section<'run> {
    pub mark: Mark<'run>,
    /// Empty for a hidden part.
    pub tests: Vec<Line<'run>>,
}

#[derive(Serialize)]
pub struct Line<'run> {
    pub id: &'run str,
    pub verdict: Option<Verdict>,
    pub account: Option<&'run str>,
}

impl<'run> Report<'run> {
    pub fn new(scheme: &'run Scheme, student: &'run Student, record: &'run Record) -> Report<'run> {
        let marks = scheme.marks(&record.verdicts);
        let score = marks.iter().map(|mark| mark.earned).sum();
        let mut sections: Vec<_> =
            marks.into_iter().map(|mark| Section { mark, tests: Vec::new() }).collect();
        for (index, test) in
            scheme.tests.iter().enumerate().filter(|(_, test)| !scheme.is_hidden(test))
        {
            let failure = record.failures.iter().find(|failure| failure.test == index);
            sections[test.part].tests.push(Line {
                id: &test.id,
                verdict: record.verdicts.get(index).copied().flatten(),
                account: failure.map(|failure| &*failure.account),
            });
        }
        Report {
            title: &scheme.title,
            student,
            score,
            max_score: scheme.max_score(),
            valid_percent: scheme.valid_percent,
            setback: record.setback.as_ref(),
            preparation: &record.preparation,
            sections,
        }
    }

    /// What concerns the whole submission, as text.
    pub fn preface(&self) -> String {
        let Preparation { remarks, compiler, log, .. } = self.preparation;
        let mut lines = Vec::from_iter(
            self.setback.map(|setback| format!("{}: {}", setback.status, setback.reason)),
        );
        lines.extend(compiler.iter().map(|command| format!("compiler: {command}")));
        lines.extend(remarks.iter().cloned());
        lines.extend(self.setback.map(|_| log.clone()));
        lines.join("\n")
    }
}

impl Section<'_> {
    pub fn is_bonus(&self) -> bool {
        self.mark.part.kind == Kind::Bonus
    }

    pub fn text(&self) -> String {
        let Mark { valid, invalid, .. } = self.mark;
        let mut text = format!(
            "{} of {} valid programs ran correctly, and {} of {} invalid ones were rejected.\n",
            valid.passed, valid.total, invalid.passed, invalid.total
        );
        for line in &self.tests {
            match (line.account, line.verdict) {
                (Some(account), _) => text += &format!("\n{account}\n"),
                (None, None | Some(Verdict::Pass)) => {}
                (None, Some(verdict)) => text += &format!("\n{verdict}: {}", line.id),
            }
        }
        text
    }
}
