//! Marks, kept in whole hundredths so that every total is exactly the sum of its parts.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

const MOST: f64 = 1e6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Points(u64);

impl Points {
    pub const ZERO: Points = Points(0);

    pub const fn whole(points: u64) -> Points {
        Points(points * 100)
    }

    pub fn hundredths(self) -> u64 {
        self.0
    }

    /// Rounds down, so that full marks mean that nothing failed. A share of nothing is nothing.
    pub fn share(self, numerator: u64, denominator: u64) -> Points {
        let exact = u128::from(self.0) * u128::from(numerator);
        Points(exact.checked_div(denominator.into()).unwrap_or(0) as u64)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(parts: I) -> Points {
        Points(parts.map(Points::hundredths).sum())
    }
}

impl TryFrom<f64> for Points {
    type Error = String;

    fn try_from(points: f64) -> Result<Points, String> {
        if !(0.0..=MOST).contains(&points) {
            return Err(format!("points run from 0 to {MOST}, and {points} is outside that"));
        }
        Ok(Points((points * 100.0).round() as u64))
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        points.0 as f64 / 100.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(formatter)
    }
}
