//! A map from names in which an inner scope hides an outer one until it ends.

#![cfg(feature = "blocks")]

use std::collections::HashMap;

/// One map holds whatever is visible, so a look-up costs the same however deep the nesting.
pub struct Scopes<T> {
    visible: HashMap<&'static str, Entry<T>>,
    /// What each open scope has declared.
    open: Vec<Vec<Declared<T>>>,
}

/// A name, and the entry that it hid.
type Declared<T> = (&'static str, Option<Entry<T>>);

#[derive(Clone, Copy)]
struct Entry<T> {
    value: T,
    /// How many scopes were open at the declaration.
    depth: usize,
}

impl<T> Default for Scopes<T> {
    fn default() -> Self {
        Scopes { visible: HashMap::new(), open: Vec::new() }
    }
}

impl<T: Copy> Scopes<T> {
    pub fn enter(&mut self) {
        self.open.push(Vec::new());
    }

    pub fn leave(&mut self) {
        for (name, hidden) in self.open.pop().into_iter().flatten().rev() {
            match hidden {
                Some(entry) => self.visible.insert(name, entry),
                None => self.visible.remove(name),
            };
        }
    }

    /// Declares `name`. If the innermost scope had it already, returns what it stood for.
    pub fn insert(&mut self, name: &'static str, value: T) -> Option<T> {
        let depth = self.open.len();
        let hidden = self.visible.insert(name, Entry { value, depth });
        if let Some(scope) = self.open.last_mut() {
            scope.push((name, hidden));
        }
        hidden.filter(|entry| entry.depth == depth).map(|entry| entry.value)
    }

    /// The first name that the innermost scope has declared.
    #[cfg(feature = "structs")]
    pub fn first_declared(&self) -> Option<&'static str> {
        self.open.last()?.first().map(|&(name, _)| name)
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.visible.get(name).map(|entry| &entry.value)
    }
}
