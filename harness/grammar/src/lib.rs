//! `stagecheck grammar`: prints a grammar, or shows how it derives a sentence.

pub mod bnf;
mod listing;
mod refusal;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use harness_core::config::{Config, Extras};
use harness_core::syntax::chart::Outcome;
use harness_core::syntax::language::{Language, Parse};
use harness_core::syntax::tree::{self, Derivation, Tree};
use harness_core::{Conclusion, terminal, text_file};
use harness_process::MEBIBYTE;
use stages::grammar::Grammar;
use stages::{Extra, Stage};

use listing::Extent;

const LARGEST_FILE: u64 = MEBIBYTE;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A program to parse, or with --bnf a file that holds a sentence
    #[arg(group = "input")]
    file: Option<PathBuf>,

    /// Parse this text instead of a file
    #[arg(long, value_name = "TEXT", group = "input", allow_hyphen_values = true)]
    sentence: Option<String>,

    /// The stage whose grammar to use, by number or name [default: from stagecheck.toml]
    #[arg(long, value_name = "N")]
    stage: Option<Stage>,

    /// Include the extras: all of them, or those listed
    #[arg(long, value_name = "LIST", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    extras: Option<Extras>,

    /// Print only the rules that the stage adds or changes
    #[arg(long, conflicts_with = "input")]
    new: bool,

    /// Use your own grammar instead of a stage's
    #[arg(long, value_name = "FILE", conflicts_with_all = ["stage", "extras", "new"])]
    bnf: Option<PathBuf>,

    /// Start from this rule instead of the first
    #[arg(long, value_name = "RULE", requires = "input")]
    start: Option<String>,

    /// Show a derivation instead of the parse tree
    #[arg(long, value_name = "ORDER", requires = "input", ignore_case = true)]
    derivation: Option<Derivation>,
}

pub fn run(mut arguments: Arguments) -> Result<Conclusion> {
    if arguments.bnf.is_none()
        && let Some(config) = Config::find(&std::env::current_dir()?)?
    {
        arguments.stage = arguments.stage.or(config.stage);
        arguments.extras = arguments.extras.or(config.extras);
    }
    let (report, conclusion) = match (&arguments.file, &arguments.sentence) {
        (Some(path), _) => arguments.show_parse(&path.to_string_lossy(), &read_text(path)?)?,
        (None, Some(sentence)) => arguments.show_parse("sentence", sentence)?,
        (None, None) => (arguments.show_grammar()?, Conclusion::Success),
    };
    terminal::print(&report)?;
    Ok(conclusion)
}

impl Arguments {
    fn stage(&self) -> Result<Stage> {
        self.stage.context("say which grammar: --stage N for a stage's, or --bnf FILE for your own")
    }

    fn extras(&self) -> &[Extra] {
        self.extras.as_ref().map_or(&[], |Extras(chosen)| chosen)
    }

    fn show_grammar(&self) -> Result<String> {
        if let Some(path) = &self.bnf {
            let (grammar, _) = read_bnf(path)?;
            return Ok(listing::list(&grammar, None, Extent::Whole));
        }
        let extent = match self.new {
            true => Extent::ChangedRules,
            false => Extent::Whole,
        };
        Ok(listing::list_stage(self.stage()?, self.extras(), extent))
    }

    fn show_parse(&self, name: &str, text: &str) -> Result<(String, Conclusion)> {
        let start = self.start.as_deref();
        let language = match &self.bnf {
            Some(path) => read_bnf(path)?.1,
            None => Language::of_stage(self.stage()?, self.extras())?,
        };
        let language = language.starting_at(start)?;
        let rules = &language.rules;
        let Parse { words, outcome } = language.parse(text).with_context(|| name.to_owned())?;
        let show = |tree: &Tree| {
            let shown = match self.derivation {
                Some(order) => tree.derive(order, rules, &words),
                None => tree.draw(rules, &words),
            };
            shown.with_context(|| name.to_owned())
        };
        Ok(match outcome {
            Outcome::Unambiguous(tree) => (show(&tree)?, Conclusion::Success),
            Outcome::Ambiguous(first, second) => {
                let both = tree::compare(&show(&first)?, &show(&second)?);
                let report = format!("The sentence is ambiguous. Here are two readings:\n\n{both}");
                (report, Conclusion::Success)
            }
            Outcome::Refused(refusal) => {
                let mut report = refusal::explain(name, text, &words, &refusal, rules);
                let accepting = |stage| refusal::options_that_accept(text, stage, start);
                if let Some(options) = self.stage.and_then(accepting) {
                    report += &format!("The grammar accepts it with {options}.\n");
                }
                (report, Conclusion::Failure)
            }
        })
    }
}

fn read_bnf(path: &Path) -> Result<(Grammar, Language)> {
    let text = read_text(path)?;
    let read = bnf::read(&text).and_then(|grammar| {
        let language = Language::of_grammar(&grammar)?;
        Ok((grammar, language))
    });
    read.with_context(|| path.display().to_string())
}

fn read_text(path: &Path) -> Result<String> {
    let text = text_file::read(path, LARGEST_FILE)?;
    ensure!(!text.contains('\0'), "{} is not UTF-8 text", path.display());
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
