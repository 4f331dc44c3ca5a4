//! A table of names that can say which of them a text starts with.

use std::collections::HashMap;

#[derive(Debug, Default)]
pub struct Spellings<Meaning> {
    meanings: HashMap<String, Meaning>,
    longest: usize,
}

impl<Meaning: Copy> Spellings<Meaning> {
    pub fn get(&self, spelling: &str) -> Option<Meaning> {
        self.meanings.get(spelling).copied()
    }

    /// A spelling keeps the first meaning that it is given.
    pub fn get_or_insert(&mut self, spelling: &str, meaning: Meaning) -> Meaning {
        self.longest = self.longest.max(spelling.len());
        *self.meanings.entry(spelling.to_owned()).or_insert(meaning)
    }

    /// The length and meaning of each spelling that `text` starts with, longest first.
    pub fn at_start_of(&self, text: &str) -> impl Iterator<Item = (usize, Meaning)> {
        let lengths = (1..=self.longest.min(text.len())).rev();
        lengths.filter_map(|length| Some((length, self.get(text.get(..length)?)?)))
    }
}
