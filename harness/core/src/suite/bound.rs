//! A limit on one function's code, which only a compiler that optimises stays within.

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use stages::parse_name;
use strum::{Display, EnumIter, IntoEnumIterator};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bound {
    pub most: usize,
    pub measure: Measure,
    pub function: String,
    /// The likely cause when the function goes over.
    pub cause: Option<String>,
}

/// What is counted in a function's assembly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumIter, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    Instructions,
    /// Instructions that read or write memory, including `push` and `pop`.
    MemoryAccesses,
    /// Moves from one register to another.
    RegisterCopies,
}

impl Bound {
    /// Reads what follows `at-most`, such as `12 instructions in folded`.
    pub(super) fn parse(words: &[&str], cause: &str) -> Result<Bound> {
        const FORM: &str = "expected `at-most N MEASURE in FUNCTION: likely cause`";
        let [most, measure, preposition, function] = words else {
            bail!(FORM);
        };
        let most = most.parse().ok();
        Ok(Bound {
            most: most.filter(|_| preposition.eq_ignore_ascii_case("in")).context(FORM)?,
            measure: parse_name("measure", measure, Measure::iter())?,
            function: (*function).to_owned(),
            cause: (!cause.is_empty()).then(|| cause.to_owned()),
        })
    }
}
