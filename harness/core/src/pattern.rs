//! Regular expressions that are written in our own source, and so cannot be malformed.

use regex_lite::Regex;

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}
