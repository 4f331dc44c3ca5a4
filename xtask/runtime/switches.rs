//! Copied into a planted compiler, with a table `NAMES`: says which one bug is switched on.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use crate::source::Source;

static CHOSEN: LazyLock<Option<usize>> = LazyLock::new(|| {
    let name = std::env::var("STAGECC_BUG").ok()?;
    let number = NAMES.iter().position(|known| *known == name);
    Some(number.unwrap_or_else(|| panic!("this compiler has no bug `{name}`")))
});

thread_local! {
    /// The switches that this compilation has come to, if no bug is on.
    pub static REACHED: RefCell<BTreeSet<usize>> = RefCell::default();
    static SEEN: RefCell<HashMap<String, usize>> = RefCell::default();
}

pub fn on(number: usize) -> bool {
    if CHOSEN.is_none() {
        REACHED.with_borrow_mut(|reached| reached.insert(number));
    }
    *CHOSEN == Some(number)
}

/// For a bug that needs a memory: how many times it has asked about `key` before.
pub fn times_seen(key: &str) -> usize {
    SEEN.with_borrow_mut(|seen| {
        let times = seen.entry(key.to_owned()).or_default();
        std::mem::replace(times, *times + 1)
    })
}

/// The file as a bug would have it that changes the text before the lexer sees it.
pub fn respelt(source: &Source, change: fn(&str) -> String) -> &'static Source {
    Box::leak(Box::new(Source { name: source.name.clone(), text: change(&source.text) }))
}
