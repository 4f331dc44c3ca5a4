//! Puts wrong code beside the right code, behind a test that is made when the compiler runs.

use std::cmp::Reverse;
use std::ops::Range;
use std::path::PathBuf;

use super::syntax::{Expression, contains};

/// One change to the compiler. A bug is one switch or several with the same number.
#[derive(Clone)]
pub struct Switch {
    pub bug: usize,
    pub file: PathBuf,
    pub place: Place,
    pub code: String,
}

#[derive(Clone)]
pub enum Place {
    /// The code is an expression to evaluate instead of this one.
    InsteadOf(Expression),
    /// The code is statements to run first in the function whose `{` is at this byte.
    StartOfBody(usize),
}

/// A file with its switches in.
pub struct Switched {
    pub text: String,
    /// Where each switch is in the text, with the original code that it holds, and its bug.
    pub extents: Vec<(Range<usize>, usize)>,
}

impl Switch {
    /// The part of the original that the switch encloses, and what goes before and after that.
    fn wrapping(&self) -> (Range<usize>, String, &'static str) {
        let test = format!("if crate::switches::on({}) {{ {}\n}}", self.bug, self.code);
        match &self.place {
            Place::StartOfBody(brace) => (brace + 1..brace + 1, test, ";"),
            Place::InsteadOf(old) if old.is_block_like => {
                (old.range.clone(), format!("{test} else {{ "), " }")
            }
            Place::InsteadOf(old) => (old.range.clone(), format!("({test} else {{ "), " })"),
        }
    }
}

/// Switches only add text around the original, so any number can share a place.
pub fn insert<'a>(original: &str, switches: impl Iterator<Item = &'a Switch>) -> Switched {
    let mut wrappings: Vec<_> = switches.map(|switch| (switch.wrapping(), switch.bug)).collect();
    wrappings.sort_by_key(|((range, ..), _)| (range.start, !range.is_empty(), Reverse(range.end)));

    let (mut text, mut extents) = (String::new(), Vec::new());
    let mut copied = 0;
    let mut copy_to = |text: &mut String, end: usize| {
        text.push_str(&original[std::mem::replace(&mut copied, end)..end]);
    };
    let mut open: Vec<(usize, &str, usize, usize)> = Vec::new();
    for next in wrappings.into_iter().map(Some).chain([None]) {
        let start = next.as_ref().map_or(original.len(), |next| next.0.0.start);
        while let Some((end, after, opened_at, bug)) = open.pop_if(|(end, ..)| *end <= start) {
            copy_to(&mut text, end);
            text.push_str(after);
            extents.push((opened_at..text.len(), bug));
        }
        copy_to(&mut text, start);
        if let Some(((range, before, after), bug)) = next {
            open.push((range.end, after, text.len(), bug));
            text.push_str(&before);
        }
    }
    Switched { text, extents }
}

impl Switched {
    /// The bug of the innermost switch around these bytes or, failing that, of one among them.
    pub fn bug_at(&self, bytes: &Range<usize>) -> Option<usize> {
        // An inner switch closes, and so is listed, before an outer one.
        let around = (self.extents.iter()).find(|(extent, _)| contains(extent, bytes));
        let among = || (self.extents.iter()).find(|(extent, _)| contains(bytes, extent));
        around.or_else(among).map(|(_, bug)| *bug)
    }
}
