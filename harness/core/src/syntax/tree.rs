//! Parse trees, drawn whole or read off as derivations.
//!
//! A list makes a tree as deep as the list is long, so nothing here recurses.

use anyhow::{Result, ensure};
use clap::ValueEnum;

use super::rules::Rules;
use super::sentence::Word;

/// Rules that match nothing can double a tree at each level, whatever the sentence's length.
const NODE_LIMIT: usize = 1_000_000;
const OUTPUT_LIMIT: usize = 10_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// A nonterminal, by its place in [`Rules::names`].
    Name(usize),
    /// A word, by its place in the sentence.
    Word(usize),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Node {
    pub label: Label,
    pub children: Vec<usize>,
}

/// The first node is the root.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

/// Which nonterminal a derivation replaces at each step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Derivation {
    Leftmost,
    Rightmost,
}

impl Tree {
    /// Adds a node as its parent's last child, and gives its index.
    pub fn add(&mut self, label: Label, parent: Option<usize>) -> Result<usize> {
        let index = self.nodes.len();
        ensure!(index < NODE_LIMIT, "the tree passed the limit of {NODE_LIMIT} nodes");
        let children = Vec::new();
        self.nodes.push(Node { label, children });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(index);
        }
        Ok(index)
    }

    pub fn draw(&self, rules: &Rules, words: &[Word]) -> Result<String> {
        let mut drawing = String::new();
        let mut indent = String::new();
        // A node, how much of the indent is its parent's, and what it and its children add to that.
        let mut pending = vec![(0, 0, ("", ""))];
        while let Some((index, inherited, (branch, stem))) = pending.pop() {
            let node = &self.nodes[index];
            let label = match node.label {
                Label::Name(name) => rules.names[name].clone(),
                Label::Word(position) => words[position].with_class(rules),
            };
            indent.truncate(inherited);
            add_line(&mut drawing, &format!("{indent}{branch}{label}"))?;
            indent += stem;
            if self.is_nonterminal(index) && node.children.is_empty() {
                add_line(&mut drawing, &format!("{indent}└─ ε"))?;
            }
            for (from_last, &child) in node.children.iter().rev().enumerate() {
                let lines = if from_last == 0 { ("└─ ", "   ") } else { ("├─ ", "│  ") };
                pending.push((child, indent.len(), lines));
            }
        }
        Ok(drawing)
    }

    pub fn derive(&self, order: Derivation, rules: &Rules, words: &[Word]) -> Result<String> {
        let spell = |&index: &usize| match self.nodes[index].label {
            Label::Name(name) => rules.names[name].as_str(),
            Label::Word(position) => words[position].text.as_str(),
        };
        let mut steps = String::new();
        let mut form = vec![0];
        add_line(&mut steps, &format!("  {}", spell(&0)))?;
        while let Some(place) = match order {
            Derivation::Leftmost => form.iter().position(|&it| self.is_nonterminal(it)),
            Derivation::Rightmost => form.iter().rposition(|&it| self.is_nonterminal(it)),
        } {
            let children = &self.nodes[form[place]].children;
            form.splice(place..=place, children.iter().copied());
            let symbols: Vec<_> = form.iter().map(spell).collect();
            add_line(&mut steps, &format!("⇒ {}", or_epsilon(&symbols.join(" "))))?;
        }
        Ok(steps)
    }

    fn is_nonterminal(&self, index: usize) -> bool {
        matches!(self.nodes[index].label, Label::Name(_))
    }
}

pub fn or_epsilon(symbols: &str) -> &str {
    if symbols.is_empty() { "ε" } else { symbols }
}

fn add_line(text: &mut String, line: &str) -> Result<()> {
    ensure!(
        text.len() < OUTPUT_LIMIT,
        "the grammar accepts this, but showing how passes the limit of {} MB; try something shorter",
        OUTPUT_LIMIT / 1_000_000
    );
    text.push_str(line);
    text.push('\n');
    Ok(())
}

/// Puts two drawings side by side if they fit a terminal, and one below the other if not.
pub fn compare(left: &str, right: &str) -> String {
    let width = |text: &str| text.lines().map(|line| line.chars().count()).max();
    let column = width(left).unwrap_or(0) + 6;
    if column + width(right).unwrap_or(0) > 80 {
        return format!("{left}\n{right}");
    }
    let height = left.lines().count().max(right.lines().count());
    let (mut left, mut right) = (left.lines(), right.lines());
    let mut both = String::new();
    for _ in 0..height {
        let (left, right) = (left.next().unwrap_or(""), right.next().unwrap_or(""));
        both += format!("{left:column$}{right}").trim_end();
        both.push('\n');
    }
    both
}
