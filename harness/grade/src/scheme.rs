//! The marking scheme: which tests make up which part, and how verdicts become points.

use harness_core::judge::Verdict;
use serde::{Deserialize, Serialize};

use crate::points::Points;
use crate::record::Record;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scheme {
    pub title: String,
    pub valid_percent: u64,
    pub parts: Vec<Part>,
    /// A record's verdicts are in this order, so a record names no hidden test.
    pub tests: Vec<Question>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    /// Heads its column.
    pub label: String,
    pub kind: Kind,
    pub points: Points,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Stage,
    /// Adds to the score but not to the maximum.
    Bonus,
    Hidden,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub id: String,
    pub part: usize,
    pub valid: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub passed: u64,
    pub total: u64,
}

/// What one submission earned for one part.
#[derive(Debug, Clone, Serialize)]
pub struct Mark<'scheme> {
    pub part: &'scheme Part,
    pub valid: Tally,
    pub invalid: Tally,
    pub earned: Points,
}

impl Scheme {
    pub fn max_score(&self) -> Points {
        let required = self.parts.iter().filter(|part| part.kind != Kind::Bonus);
        required.map(|part| part.points).sum()
    }

    pub fn is_hidden(&self, test: &Question) -> bool {
        self.parts[test.part].kind == Kind::Hidden
    }

    /// The tests that apply to one submission, with their places.
    pub fn asked_of(&self, record: &Record) -> impl Iterator<Item = (usize, &Question)> {
        self.tests.iter().enumerate().filter(|(index, _)| !record.not_asked.contains(index))
    }

    /// Every test that applies counts, so one that was skipped or not run earns nothing.
    pub fn marks(&self, record: &Record) -> Vec<Mark<'_>> {
        let mut tallies = vec![(Tally::default(), Tally::default()); self.parts.len()];
        for (index, test) in self.asked_of(record) {
            let (valid, invalid) = &mut tallies[test.part];
            let tally = if test.valid { valid } else { invalid };
            tally.total += 1;
            tally.passed += u64::from(record.verdicts.get(index) == Some(&Some(Verdict::Pass)));
        }
        let mark = |(part, (valid, invalid))| Mark {
            part,
            valid,
            invalid,
            earned: self.earned(part, valid, invalid),
        };
        self.parts.iter().zip(tallies).map(mark).collect()
    }

    fn earned(&self, part: &Part, valid: Tally, invalid: Tally) -> Points {
        if valid.total == 0 || invalid.total == 0 {
            return part.points.share(valid.passed + invalid.passed, valid.total + invalid.total);
        }
        // A compiler that lacks a feature rejects its invalid programs by accident.
        if valid.passed == 0 {
            return Points::ZERO;
        }
        let for_valid = self.valid_percent * valid.passed * invalid.total;
        let for_invalid = (100 - self.valid_percent) * invalid.passed * valid.total;
        part.points.share(for_valid + for_invalid, 100 * valid.total * invalid.total)
    }
}

impl Mark<'_> {
    pub fn is_full(&self) -> bool {
        self.valid.passed == self.valid.total && self.invalid.passed == self.invalid.total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One part of ten points, with three valid tests and then two invalid ones.
    fn earned(verdicts: &[Option<Verdict>]) -> f64 {
        let question = |index| Question { id: String::new(), part: 0, valid: index < 3 };
        let part = Part {
            name: String::new(),
            label: String::new(),
            kind: Kind::Stage,
            points: Points::whole(10),
        };
        let scheme = Scheme {
            title: String::new(),
            valid_percent: 75,
            parts: vec![part],
            tests: (0..5).map(question).collect(),
        };
        scheme.marks(&Record { verdicts: verdicts.to_vec(), ..Record::default() })[0].earned.into()
    }

    const PASS: Option<Verdict> = Some(Verdict::Pass);
    const FAIL: Option<Verdict> = Some(Verdict::WrongResult);

    #[test]
    fn points_are_split_between_valid_and_invalid_programs() {
        assert_eq!(earned(&[PASS; 5]), 10.0);
        assert_eq!(earned(&[PASS, PASS, PASS, FAIL, FAIL]), 7.5);
        assert_eq!(earned(&[PASS, FAIL, FAIL, PASS, FAIL]), 3.75);
        assert_eq!(earned(&[FAIL, FAIL, FAIL, PASS, PASS]), 0.0);
    }

    #[test]
    fn a_test_that_was_skipped_or_not_run_is_worth_what_a_failed_one_is() {
        for position in 0..5 {
            let with = |verdict| {
                let mut verdicts = [PASS; 5];
                verdicts[position] = verdict;
                earned(&verdicts)
            };
            assert!(with(FAIL) < 10.0);
            assert_eq!(with(Some(Verdict::Skipped)), with(FAIL));
            assert_eq!(with(None), with(FAIL));
        }
    }
}
