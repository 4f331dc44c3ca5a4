//! Chooses the tests that are fair to ask of a compiler.

use std::collections::BTreeMap;
use std::sync::Arc;

use stages::{Construct, Extra, Stage, Track};

use super::{Expectation, Need, Phase, Suite, Test};
use crate::c_tokens::{self, Kind};

#[derive(Debug, Clone)]
pub struct Selection {
    /// The last stage to test.
    pub stage: Stage,
    /// Leaves out the earlier stages.
    pub only: bool,
    /// Part of an id, or a whole id for that test alone.
    pub filter: Option<String>,
    pub extras: Vec<Extra>,
    pub track: Track,
    /// Asks only what this phase must accept and reject.
    pub phase: Option<Phase>,
}

/// A chosen test.
#[derive(Debug, Clone)]
pub struct Planned {
    pub test: Arc<Test>,
    /// The stage that it counts for: its own, or a later one if the track gets to it later.
    pub stage: Stage,
    /// For an invalid program, the valid ones of which one must compile for a rejection to count.
    /// They need not be chosen themselves.
    pub witnesses: Arc<[Arc<Test>]>,
}

impl Selection {
    /// Stages 1 to `stage` of our own track, without extras.
    pub fn through(stage: Stage) -> Selection {
        Selection {
            stage,
            only: false,
            filter: None,
            extras: Vec::new(),
            track: Track::default(),
            phase: None,
        }
    }

    /// The chosen tests by stage, with each stage's valid ones first.
    pub fn plan(&self, suite: &Suite) -> Vec<Planned> {
        let mut valid_by_stage = BTreeMap::new();
        let mut plan = Vec::new();
        for test in
            suite.tests.iter().filter(|test| test.stage <= self.stage && self.phase_can_judge(test))
        {
            let twin = suite.twin(test);
            let Some(stage) = self.taught_at(test, twin) else {
                continue;
            };
            if stage > self.stage || (self.only && stage != self.stage) {
                continue;
            }
            let witnesses = match twin {
                Some(twin) => Arc::from([Arc::clone(twin)]),
                None if test.is_valid() => Arc::default(),
                None => Arc::clone(
                    valid_by_stage
                        .entry(test.stage)
                        .or_insert_with(|| self.valid_tests(suite, test.stage)),
                ),
            };
            plan.push(Planned { test: Arc::clone(test), stage, witnesses });
        }
        if let Some(filter) = &self.filter {
            let filter = filter.to_lowercase();
            let filter = filter.trim_end_matches(".c");
            let exact = plan
                .iter()
                .any(|planned| planned.test.id.to_lowercase().trim_end_matches(".c") == filter);
            plan.retain(|planned| {
                let id = planned.test.id.to_lowercase();
                if exact { id.trim_end_matches(".c") == filter } else { id.contains(filter) }
            });
        }
        plan.sort_by_key(|planned| (planned.stage, !planned.test.is_valid()));
        plan
    }

    /// The stage by which the learner has met all that the test and its twin need, if ever.
    fn taught_at(&self, test: &Test, twin: Option<&Arc<Test>>) -> Option<Stage> {
        let mut needs = test.needs.iter().chain(twin.into_iter().flat_map(|twin| &twin.needs));
        needs.try_fold(test.stage, |stage, need| match *need {
            Need::Extra(extra) => self.extras.contains(&extra).then_some(stage),
            Need::Construct(construct) => Some(stage.max(self.track.teaches(construct)?)),
            Need::Long64 | Need::SignedChar | Need::X86 => Some(stage),
        })
    }

    fn valid_tests(&self, suite: &Suite, stage: Stage) -> Arc<[Arc<Test>]> {
        let in_stage = suite.tests.iter().filter(|test| test.stage == stage && test.is_valid());
        in_stage.filter(|test| self.taught_at(test, None).is_some()).cloned().collect()
    }

    /// An invalid program has to get through the phases before the one that refuses it, unless it
    /// has a token that the learner has not met, which may be refused sooner.
    fn phase_can_judge(&self, test: &Test) -> bool {
        match (self.phase, &test.expectation) {
            (Some(Phase::Lex | Phase::Parse), Expectation::Rejected { phase: None, .. }) => false,
            (Some(asked), Expectation::Rejected { phase: Some(refusing), .. })
                if asked < *refusing =>
            {
                let code = test
                    .source
                    .lines()
                    .filter(|line| !line.trim_start().starts_with('#'))
                    .collect::<Vec<_>>()
                    .join("\n");
                c_tokens::tokens(&code).all(|token| self.has_met(token))
            }
            _ => true,
        }
    }

    fn has_met(&self, token: c_tokens::Token<'_>) -> bool {
        let text = token.text;
        match token.kind {
            Kind::Identifier | Kind::Comment => true,
            Kind::Stray => false,
            Kind::Character | Kind::String => self.stage >= Stage::at::<16>(),
            Kind::Number => self.has_met_number(text),
            Kind::Keyword | Kind::Punctuator => {
                let mut extras = Extra::all()
                    .filter(|extra| extra.tokens().any(|token| token == text))
                    .peekable();
                let from_extras = extras.peek().is_some()
                    && extras
                        .all(|extra| extra.stage() <= self.stage && self.extras.contains(&extra));
                from_extras
                    || match Construct::all().find(|construct| construct.tokens().contains(&text)) {
                        Some(construct) => {
                            self.track.teaches(construct).is_some_and(|stage| stage <= self.stage)
                        }
                        None => self
                            .stage
                            .and_earlier()
                            .flat_map(Stage::tokens)
                            .any(|token| token == text),
                    }
            }
        }
    }

    fn has_met_number(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        if text.starts_with("0x")
            || (text.len() > 1
                && text.starts_with('0')
                && text.bytes().all(|byte| byte.is_ascii_digit()))
        {
            return self.extras.contains(&Extra::HexOctal);
        }
        self.stage
            >= match text.trim_start_matches(|c: char| c.is_ascii_digit()) {
                "" => Stage::FIRST,
                "l" => Stage::at::<11>(),
                "u" | "ul" | "lu" => Stage::at::<12>(),
                _ => Stage::at::<13>(),
            }
    }
}
