//! A grammar with its symbols numbered, ready to parse with.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use stages::grammar::Grammar;

use super::spellings::Spellings;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    /// An index into [`Rules::names`].
    Nonterminal(usize),
    /// An index into [`Rules::terminals`].
    Terminal(usize),
}

#[derive(Debug)]
pub struct Terminal {
    /// A literal's text, or the name of a class of tokens.
    pub name: String,
    /// The spellings of a class. A literal has none.
    patterns: Vec<Regex>,
}

impl Terminal {
    pub fn is_class(&self) -> bool {
        !self.patterns.is_empty()
    }

    /// The length of the longest start of `text` that spells this terminal.
    pub fn match_length(&self, text: &str) -> Option<usize> {
        let by_name = text.starts_with(&self.name).then_some(self.name.len());
        let matches = self.patterns.iter().filter_map(|regex| regex.find(text));
        matches.map(|found| found.end()).chain(by_name).max()
    }
}

#[derive(Debug)]
pub struct Rule {
    pub name: usize,
    pub symbols: Vec<Symbol>,
    /// A terminal that may not come next, which is how C settles the dangling `else`.
    pub not_before: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Rules {
    pub names: Vec<String>,
    pub terminals: Vec<Terminal>,
    pub all: Vec<Rule>,
    /// For each name, its rules' places in `all`.
    pub alternatives: Vec<Vec<usize>>,
    pub start: usize,
    /// By name, without angle brackets.
    nonterminals: HashMap<String, usize>,
    pub literals: Spellings<usize>,
    /// The terminals that are classes of tokens.
    pub classes: Vec<usize>,
}

impl Rules {
    pub fn new(grammar: &Grammar) -> Result<Rules> {
        let mut rules = Rules::default();
        for production in &grammar.productions {
            rules.nonterminals.entry(bare(&production.name).to_owned()).or_insert_with(|| {
                rules.names.push(production.name.clone());
                rules.alternatives.push(Vec::new());
                rules.names.len() - 1
            });
        }
        for production in &grammar.productions {
            let name = rules.nonterminal(&production.name)?;
            let symbols = production.symbols.iter();
            let symbols =
                symbols.map(|symbol| rules.symbol(symbol, grammar)).collect::<Result<_>>()?;
            rules.alternatives[name].push(rules.all.len());
            rules.all.push(Rule { name, symbols, not_before: None });
        }
        rules.check_that_every_rule_can_end()?;
        Ok(rules)
    }

    /// Finds a rule by its name, with or without angle brackets.
    pub fn nonterminal(&self, name: &str) -> Result<usize> {
        self.nonterminals.get(bare(name)).copied().with_context(|| {
            format!("there is no rule for `{name}`; the rules are {}", self.names.join(", "))
        })
    }

    fn symbol(&mut self, spelling: &str, grammar: &Grammar) -> Result<Symbol> {
        let new = self.terminals.len();
        if let Some(text) = unquoted(spelling) {
            let index = self.literals.get_or_insert(text, new);
            if index == new {
                self.terminals.push(Terminal { name: text.to_owned(), patterns: Vec::new() });
            }
            return Ok(Symbol::Terminal(index));
        }
        if let Some(&index) = self.classes.iter().find(|&&it| self.terminals[it].name == spelling) {
            return Ok(Symbol::Terminal(index));
        }
        let patterns = grammar.patterns.iter().filter(|it| it.name == spelling);
        let anchored = patterns.map(|pattern| Regex::new(&format!("^(?:{})", pattern.regex)));
        let patterns = anchored.collect::<Result<Vec<_>, _>>()?;
        if patterns.is_empty() {
            return self.nonterminal(spelling).map(Symbol::Nonterminal);
        }
        self.terminals.push(Terminal { name: spelling.to_owned(), patterns });
        self.classes.push(new);
        Ok(Symbol::Terminal(new))
    }

    /// A rule such as `A -> A x` with no base case is always a slip.
    fn check_that_every_rule_can_end(&self) -> Result<()> {
        // A rule can end once each nonterminal in it can.
        let mut in_doubt = vec![0; self.all.len()];
        let mut uses = vec![Vec::new(); self.names.len()];
        for (index, rule) in self.all.iter().enumerate() {
            for symbol in &rule.symbols {
                if let &Symbol::Nonterminal(name) = symbol {
                    in_doubt[index] += 1;
                    uses[name].push(index);
                }
            }
        }
        let mut can_end = vec![false; self.names.len()];
        let mut ending: Vec<_> = (0..self.all.len()).filter(|&rule| in_doubt[rule] == 0).collect();
        while let Some(rule) = ending.pop() {
            let name = self.all[rule].name;
            can_end[name] = true;
            for user in std::mem::take(&mut uses[name]) {
                in_doubt[user] -= 1;
                ending.extend((in_doubt[user] == 0).then_some(user));
            }
        }
        let endless = self.names.iter().zip(can_end).filter(|(_, ends)| !ends);
        let endless: Vec<_> = endless.map(|(name, _)| format!("`{name}`")).collect();
        ensure!(
            endless.is_empty(),
            "no derivation from {} ever ends: a recursive rule needs an alternative that is not",
            endless.join(" or ")
        );
        Ok(())
    }
}

/// The text of a symbol that is a quoted terminal.
pub fn unquoted(symbol: &str) -> Option<&str> {
    symbol.strip_prefix('"')?.strip_suffix('"')
}

/// A name without its angle brackets.
pub fn bare(name: &str) -> &str {
    name.trim_start_matches('<').trim_end_matches('>')
}
