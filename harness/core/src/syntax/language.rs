//! A grammar together with the way that its sentences are split into words.

use anyhow::Result;
use stages::grammar::Grammar;
use stages::{Extra, Stage};

use super::chart::{self, Outcome};
use super::rules::{Rules, Symbol};
use super::sentence::{self, Word};

pub struct Language {
    pub rules: Rules,
    split: fn(&str, &Rules) -> Result<Vec<Word>>,
}

pub struct Parse {
    pub words: Vec<Word>,
    pub outcome: Outcome,
}

impl Language {
    pub fn of_stage(stage: Stage, extras: &[Extra]) -> Result<Language> {
        let mut rules = Rules::new(&Grammar::of_stage(stage, extras))?;
        give_else_to_the_nearest_if(&mut rules);
        let split = sentence::c_words;
        Ok(Language { rules, split })
    }

    pub fn of_grammar(grammar: &Grammar) -> Result<Language> {
        let rules = Rules::new(grammar)?;
        let split = sentence::words;
        Ok(Language { rules, split })
    }

    /// Derives sentences from the rule called `name`, if one is given, and not from the first.
    pub fn starting_at(mut self, name: Option<&str>) -> Result<Language> {
        if let Some(name) = name {
            self.rules.start = self.rules.nonterminal(name)?;
        }
        Ok(self)
    }

    pub fn parse(&self, text: &str) -> Result<Parse> {
        let words = (self.split)(text, &self.rules)?;
        let outcome = chart::parse(&self.rules, &words)?;
        Ok(Parse { words, outcome })
    }
}

/// An `if` may not end without an `else` when there is one for the taking.
fn give_else_to_the_nearest_if(rules: &mut Rules) {
    let (Some(r#if), Some(r#else)) = (rules.literals.get("if"), rules.literals.get("else")) else {
        return;
    };
    for rule in &mut rules.all {
        let has = |terminal| rule.symbols.contains(&Symbol::Terminal(terminal));
        if has(r#if) && !has(r#else) {
            rule.not_before = Some(r#else);
        }
    }
}
