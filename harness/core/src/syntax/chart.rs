//! Earley's algorithm, which parses with any context-free grammar: ambiguous, left-recursive,
//! with ε or with cycles.
//!
//! An item is a rule that has been partly matched. However many ways there are to reach an item,
//! the chart holds it once and remembers the first two. So the work is at worst cubic even when a
//! sentence has infinitely many trees, and it is counted, so that it can be bounded.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::{Result, ensure};

use super::rules::{Rules, Symbol};
use super::sentence::Word;
use super::tree::{Label, Tree};

/// A step makes one item or finds it again. C takes about 100 steps a token.
const STEP_LIMIT: usize = 3_000_000;

#[derive(Debug)]
pub enum Outcome {
    Unambiguous(Tree),
    Ambiguous(Tree, Tree),
    Refused(Refusal),
}

/// The first place where the words stop being the start of any sentence.
#[derive(Debug)]
pub struct Refusal {
    /// How many words fit.
    pub position: usize,
    /// The terminals that could have come next.
    pub expected: Vec<usize>,
    pub could_end: bool,
}

pub fn parse(rules: &Rules, words: &[Word]) -> Result<Outcome> {
    let mut chart = Chart { rules, items: Vec::new(), waiting: Vec::new(), steps: 0 };
    chart.predict(rules.start, 0);
    chart.waiting.push(HashMap::from([(rules.start, Vec::new())]));
    let (mut position, mut first_item) = (0, 0);
    loop {
        let word = words.get(position);
        let terminal = word.and_then(|word| word.terminal);
        let column = chart.fill_column(position, first_item, terminal)?;
        if word.is_none() && !column.roots.is_empty() {
            return chart.trees(&column.roots);
        }
        first_item = chart.items.len();
        for &(wanted, previous) in &column.scans {
            if Some(wanted) == terminal {
                let child = Child::Word(position);
                chart.push_advanced(Link { previous, child });
            }
        }
        if chart.items.len() == first_item {
            return Ok(Outcome::Refused(column.refusal(position)));
        }
        position += 1;
        chart.waiting.push(HashMap::new());
    }
}

#[derive(Clone, Copy)]
struct Item {
    rule: usize,
    /// How many of the rule's symbols have been matched.
    dot: usize,
    /// The position at which the match began.
    origin: usize,
    /// A first link leads only to older items, so following first links always ends.
    first: Option<Link>,
    second: Option<Link>,
}

/// One way to reach an item: the item one symbol back, and what matched that symbol.
#[derive(Clone, Copy)]
struct Link {
    previous: usize,
    child: Child,
}

#[derive(Clone, Copy)]
enum Child {
    Word(usize),
    Item(usize),
}

/// What is known of the items that end at one position.
#[derive(Default)]
struct Column {
    /// The items that have just matched a nonterminal, by rule, dot and origin.
    advanced: HashMap<(usize, usize, usize), usize>,
    /// For each nonterminal, the finished items that matched no words.
    empty: HashMap<usize, Vec<usize>>,
    /// Pairs of a terminal and an item that wants it next.
    scans: Vec<(usize, usize)>,
    /// The finished items that derive all the words so far from the start symbol.
    roots: Vec<usize>,
}

impl Column {
    fn refusal(&self, position: usize) -> Refusal {
        let mut expected: Vec<_> = self.scans.iter().map(|&(terminal, _)| terminal).collect();
        expected.sort_unstable();
        expected.dedup();
        Refusal { position, expected, could_end: !self.roots.is_empty() }
    }
}

struct Chart<'rules> {
    rules: &'rules Rules,
    items: Vec<Item>,
    /// The items that want a nonterminal next, by position and nonterminal.
    waiting: Vec<HashMap<usize, Vec<usize>>>,
    steps: usize,
}

impl Chart<'_> {
    /// Works through the items from `first_item` on, and through those that they give rise to.
    fn fill_column(
        &mut self,
        position: usize,
        first_item: usize,
        next_terminal: Option<usize>,
    ) -> Result<Column> {
        let mut column = Column::default();
        let mut index = first_item;
        while let Some(item) = self.items.get(index) {
            ensure!(
                self.steps <= STEP_LIMIT,
                "parsing passed the limit of {STEP_LIMIT} steps at token {position}; \
                 try something shorter"
            );
            let rule = &self.rules.all[item.rule];
            match rule.symbols.get(item.dot) {
                Some(&Symbol::Terminal(terminal)) => column.scans.push((terminal, index)),
                Some(&Symbol::Nonterminal(name)) => self.wait(index, name, position, &mut column),
                None if rule.not_before.is_some() && rule.not_before == next_terminal => {}
                None => self.complete(index, position, &mut column),
            }
            index += 1;
        }
        Ok(column)
    }

    fn predict(&mut self, name: usize, position: usize) {
        for &rule in &self.rules.alternatives[name] {
            self.steps += 1;
            self.items.push(Item { rule, dot: 0, origin: position, first: None, second: None });
        }
    }

    fn wait(&mut self, item: usize, name: usize, position: usize, column: &mut Column) {
        match self.waiting[position].entry(name) {
            Entry::Occupied(others) => others.into_mut().push(item),
            Entry::Vacant(none) => {
                none.insert(vec![item]);
                self.predict(name, position);
            }
        }
        // An empty match that finished before this item arrived would otherwise miss it.
        for finished in column.empty.get(&name).cloned().unwrap_or_default() {
            self.advance(item, finished, column);
        }
    }

    fn complete(&mut self, finished: usize, position: usize, column: &mut Column) {
        let Item { rule, origin, .. } = self.items[finished];
        let name = self.rules.all[rule].name;
        if origin == position {
            column.empty.entry(name).or_default().push(finished);
        }
        if origin == 0 && name == self.rules.start {
            column.roots.push(finished);
        }
        for item in self.waiting[origin][&name].clone() {
            self.advance(item, finished, column);
        }
    }

    fn advance(&mut self, previous: usize, finished: usize, column: &mut Column) {
        let child = Child::Item(finished);
        let link = Link { previous, child };
        let item = &self.items[previous];
        match column.advanced.entry((item.rule, item.dot, item.origin)) {
            Entry::Occupied(known) => {
                self.steps += 1;
                self.items[*known.get()].second.get_or_insert(link);
            }
            Entry::Vacant(new) => {
                new.insert(self.items.len());
                self.push_advanced(link);
            }
        }
    }

    fn push_advanced(&mut self, link: Link) {
        let previous = self.items[link.previous];
        self.steps += 1;
        self.items.push(Item {
            dot: previous.dot + 1,
            first: Some(link),
            second: None,
            ..previous
        });
    }

    /// If there is a second tree, it parts from the first at the root or at some item of the first.
    fn trees(&self, roots: &[usize]) -> Result<Outcome> {
        let (first, fork) = self.tree(roots[0], None)?;
        Ok(match (roots.get(1), fork) {
            (Some(&other), _) => Outcome::Ambiguous(first, self.tree(other, None)?.0),
            (None, Some(_)) => Outcome::Ambiguous(first, self.tree(roots[0], fork)?.0),
            (None, None) => Outcome::Unambiguous(first),
        })
    }

    /// Follows first links, except once at `detour`. Also gives the first fork that it met.
    fn tree(&self, root: usize, mut detour: Option<usize>) -> Result<(Tree, Option<usize>)> {
        let mut tree = Tree::default();
        let mut fork = None;
        let mut pending = vec![(Child::Item(root), None)];
        while let Some((child, parent)) = pending.pop() {
            let mut index = match child {
                Child::Item(index) => index,
                Child::Word(position) => {
                    tree.add(Label::Word(position), parent)?;
                    continue;
                }
            };
            let name = self.rules.all[self.items[index].rule].name;
            let node = tree.add(Label::Name(name), parent)?;
            // Links run from right to left, so the leftmost child ends up on top.
            while let Some(first) = self.items[index].first {
                let second = self.items[index].second;
                fork = fork.or(second.map(|_| index));
                let takes_detour = detour.take_if(|detour| *detour == index).is_some();
                let link = second.filter(|_| takes_detour).unwrap_or(first);
                pending.push((link.child, Some(node)));
                index = link.previous;
            }
        }
        Ok((tree, fork))
    }
}
