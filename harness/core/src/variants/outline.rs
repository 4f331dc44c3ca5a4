//! A program's parse tree by the course's grammar, in a shape for asking what surrounds a word.

use std::ops::Range;
use std::sync::LazyLock;

use stages::{Extra, Stage};

use crate::syntax::chart::Outcome;
use crate::syntax::language::{Language, Parse};
use crate::syntax::rules::bare;
use crate::syntax::sentence::Word;
use crate::syntax::tree::{Label, Tree};

static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
    Language::of_stage(Stage::LAST, &Vec::from_iter(Extra::all())).expect("our grammar is sound")
});

pub struct Outline {
    words: Vec<Word>,
    tree: Tree,
    parents: Vec<Option<usize>>,
    /// The words under each node.
    spans: Vec<Range<usize>>,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    outline: &'a Outline,
    index: usize,
}

impl Outline {
    /// `None` if the program goes beyond the course's language, or is too long to parse.
    pub fn of(source: &str) -> Option<Outline> {
        let Parse { words, outcome: Outcome::Unambiguous(tree) } = LANGUAGE.parse(source).ok()?
        else {
            return None;
        };
        let mut parents = vec![None; tree.nodes.len()];
        let mut spans = vec![0..0; tree.nodes.len()];
        // A node comes before its children, and they come from left to right.
        let mut next_word = words.len();
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            let end = node.children.last().map_or(next_word, |&last| spans[last].end);
            if let Label::Word(position) = node.label {
                next_word = position;
            }
            spans[index] = next_word..end;
            node.children.iter().for_each(|&child| parents[child] = Some(index));
        }
        Some(Outline { words, tree, parents, spans })
    }

    /// In the order of the source.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.tree.nodes.len()).map(|index| Node { outline: self, index })
    }
}

impl<'a> Node<'a> {
    /// The name of its rule or class of tokens, without angle brackets, or else its text.
    pub fn name(self) -> &'static str {
        let rules = &LANGUAGE.rules;
        match self.outline.tree.nodes[self.index].label {
            Label::Name(name) => bare(&rules.names[name]),
            Label::Word(position) => match self.outline.words[position].terminal {
                Some(index) if rules.terminals[index].is_class() => {
                    bare(&rules.terminals[index].name)
                }
                Some(index) => &rules.terminals[index].name,
                None => "",
            },
        }
    }

    pub fn words(self) -> &'a [Word] {
        &self.outline.words[self.outline.spans[self.index].clone()]
    }

    pub fn first_word(self) -> &'a str {
        self.words().first().map_or("", |word| &word.text)
    }

    pub fn parent(self) -> Option<Node<'a>> {
        Some(Node { index: self.outline.parents[self.index]?, ..self })
    }

    pub fn children(self) -> Vec<Node<'a>> {
        let children = &self.outline.tree.nodes[self.index].children;
        children.iter().map(|&index| Node { index, ..self }).collect()
    }

    /// From the nearest outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// The outermost node that is reached by going up for as long as the parent is `wanted`.
    pub fn widen(self, wanted: impl Fn(Node<'a>) -> bool) -> Node<'a> {
        self.ancestors().take_while(|&node| wanted(node)).last().unwrap_or(self)
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}
