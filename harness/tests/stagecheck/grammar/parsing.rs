//! The chart parser, held against a count of trees made straight from their definition.

use std::collections::HashMap;

use harness_core::syntax::chart::Outcome;
use harness_core::syntax::language::{Language, Parse};
use harness_core::syntax::rules::{Rules, Symbol};
use harness_core::syntax::tree::{Label, Tree};
use harness_grammar::bnf;

fn language(text: &str) -> anyhow::Result<Language> {
    Language::of_grammar(&bnf::read(text)?)
}

/// Trees by nonterminal, start and end, counted no higher than two.
type Counts = HashMap<(usize, usize, usize), usize>;

fn count_trees(rules: &Rules, words: &[Option<usize>]) -> usize {
    let mut counts = Counts::new();
    loop {
        let mut next = Counts::new();
        for rule in &rules.all {
            for start in 0..=words.len() {
                for end in start..=words.len() {
                    let count = next.entry((rule.name, start, end)).or_default();
                    *count = 2.min(*count + ways(&rule.symbols, start, &words[..end], &counts));
                }
            }
        }
        if next == counts {
            return counts[&(rules.start, 0, words.len())];
        }
        counts = next;
    }
}

fn ways(symbols: &[Symbol], start: usize, words: &[Option<usize>], counts: &Counts) -> usize {
    match symbols {
        [] => usize::from(start == words.len()),
        [Symbol::Terminal(terminal), rest @ ..] if words.get(start) == Some(&Some(*terminal)) => {
            ways(rest, start + 1, words, counts)
        }
        [Symbol::Terminal(_), ..] => 0,
        [Symbol::Nonterminal(name), rest @ ..] => (start..=words.len())
            .map(|middle| match counts.get(&(*name, start, middle)) {
                None | Some(0) => 0,
                Some(count) => count * ways(rest, middle, words, counts),
            })
            .sum(),
    }
}

fn assert_derives(tree: &Tree, rules: &Rules, words: &[Option<usize>]) {
    let mut leaves = Vec::new();
    for node in &tree.nodes {
        let children = node.children.iter().map(|&it| match tree.nodes[it].label {
            Label::Name(name) => Symbol::Nonterminal(name),
            Label::Word(position) => Symbol::Terminal(words[position].unwrap()),
        });
        let children: Vec<_> = children.collect();
        match node.label {
            Label::Word(position) => leaves.push(position),
            Label::Name(name) => {
                let mut rules = rules.all.iter();
                assert!(rules.any(|rule| rule.name == name && rule.symbols == children));
            }
        }
    }
    assert_eq!(tree.nodes[0].label, Label::Name(rules.start));
    assert_eq!(leaves, Vec::from_iter(0..words.len()));
}

#[test]
fn random_grammars_give_no_one_or_two_trees_as_the_definition_says() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut pick = |choices: &[&'static str], most: usize| {
        let length = random.usize(0..=most);
        let picked = (0..length).map(|_| choices[random.usize(..choices.len())]);
        picked.collect::<Vec<_>>().join(" ")
    };
    let mut seen = [0; 3];
    for _ in 0..250 {
        let rules = ["A", "A", "B", "B", "C", "C"]
            .map(|name| format!("{name} -> {}\n", pick(&["A", "B", "C", "x", "y", "x"], 3)));
        let text = rules.concat();
        let Ok(language) = language(&text) else {
            continue;
        };
        for _ in 0..5 {
            let sentence = pick(&["x", "x", "y"], 4);
            let Parse { words, outcome } = language.parse(&sentence).unwrap();
            let words: Vec<_> = words.iter().map(|word| word.terminal).collect();
            let mut trees = match outcome {
                Outcome::Refused(_) => vec![],
                Outcome::Unambiguous(tree) => vec![tree],
                Outcome::Ambiguous(first, second) => vec![first, second],
            };
            trees.dedup();
            let expected = count_trees(&language.rules, &words);
            assert_eq!(trees.len(), expected, "{text}on `{sentence}`");
            for tree in &trees {
                assert_derives(tree, &language.rules, &words);
            }
            seen[expected] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}

#[test]
fn a_grammar_with_cycles_accepts_and_refuses_long_sentences() {
    let brackets = language("E -> ε | E E | ( E )").unwrap();
    let balanced = "(()())".repeat(10);
    let outcome = brackets.parse(&balanced).unwrap().outcome;
    assert!(matches!(outcome, Outcome::Ambiguous(..)));
    let outcome = brackets.parse(&(balanced + ")(")).unwrap().outcome;
    assert!(matches!(outcome, Outcome::Refused(refusal) if refusal.position == 60));
}

#[test]
fn work_past_a_limit_is_refused() {
    let error = |grammar: &str, sentence: &str| {
        let parse = language(grammar).unwrap().parse(sentence);
        parse.err().unwrap().to_string()
    };
    assert!(error("S -> S S | a", &"a".repeat(1000)).contains("3000000 steps"));
    assert!(error("S -> S a | a", &"a".repeat(20_001)).contains("limit of 20000"));

    let doubling = (0..40).map(|level| format!("n{level} -> n{0} n{0}\n", level + 1));
    let doubling = doubling.collect::<String>() + "n40 -> ε";
    assert!(error(&doubling, "").contains("1000000 nodes"));
}
