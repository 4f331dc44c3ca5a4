//! Works out the figures on the instructor's page for the class.

use serde::Serialize;

use crate::points::Points;
use crate::run::{Run, Shard};
use crate::scheme::Scheme;
use crate::standing::Standing;

const BANDS: u64 = 10;
const MOST_FAILED_SHOWN: usize = 20;

#[derive(Serialize)]
pub struct ClassPage<'page> {
    scheme: &'page Scheme,
    source: String,
    max_score: Points,
    /// How many submissions have a score. The figures below are of those alone.
    graded: usize,
    mean: Points,
    median: Points,
    full_marks: usize,
    /// How many scores lie in each tenth of the maximum.
    bands: Vec<usize>,
    /// By part.
    part_means: Vec<Points>,
    standings: &'page [Standing<'page>],
    most_failed: Vec<OftenFailed<'page>>,
    roster_notices: &'page [String],
}

#[derive(Serialize)]
struct OftenFailed<'page> {
    id: &'page str,
    is_hidden: bool,
    count: usize,
}

impl<'page> ClassPage<'page> {
    pub fn new(
        run: &'page Run,
        standings: &'page [Standing],
        failure_counts: &[usize],
        roster_notices: &'page [String],
    ) -> ClassPage<'page> {
        let scheme = &run.scheme;
        let max_score = scheme.max_score();
        let mut scores: Vec<_> = standings.iter().filter_map(|standing| standing.score).collect();
        scores.sort();
        let mut bands = vec![0; BANDS as usize];
        for score in &scores {
            let band = (score.hundredths() * BANDS).checked_div(max_score.hundredths());
            bands[band.unwrap_or(0).min(BANDS - 1) as usize] += 1;
        }
        let failed = scheme.tests.iter().zip(failure_counts).filter(|(_, count)| **count > 0);
        let mut most_failed: Vec<_> = failed
            .map(|(test, &count)| OftenFailed {
                id: &test.id,
                is_hidden: scheme.is_hidden(test),
                count,
            })
            .collect();
        most_failed.sort_by_key(|test| std::cmp::Reverse(test.count));
        most_failed.truncate(MOST_FAILED_SHOWN);
        let middle =
            scores.get(scores.len().saturating_sub(1) / 2..=scores.len() / 2).unwrap_or_default();
        let mean_of_part = |part: usize| {
            let earned = standings.iter().filter_map(|standing| standing.earned.get(part));
            mean(&Vec::from_iter(earned.copied()))
        };
        ClassPage {
            scheme,
            source: match run.shard {
                Shard::WHOLE => run.layout.to_string(),
                shard => format!("shard {shard} of {}", run.layout),
            },
            max_score,
            graded: scores.len(),
            mean: mean(&scores),
            median: mean(middle),
            full_marks: scores.iter().filter(|&&score| score >= max_score).count(),
            bands,
            part_means: (0..scheme.parts.len()).map(mean_of_part).collect(),
            standings,
            most_failed,
            roster_notices,
        }
    }

    pub fn summary(&self) -> String {
        let ClassPage { graded, mean, median, max_score, full_marks, .. } = self;
        let figures = format!(
            "Out of {max_score}: median {median}, mean {mean}, {full_marks} of {graded} with full marks."
        );
        match (graded, self.standings.len() - graded) {
            (_, 0) => figures,
            (0, _) => "No submission could be graded.".to_owned(),
            (_, held) => format!("{figures} {held} more could not be graded."),
        }
    }
}

fn mean(scores: &[Points]) -> Points {
    scores.iter().copied().sum::<Points>().share(1, scores.len() as u64)
}
