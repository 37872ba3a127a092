//! What a position or a move is worth.

use std::cmp::Ordering;
use std::fmt;

use mancala_rules::Side;

use crate::{Line, SEED};

/// An expected final margin. It displays as `+2` if it is proved, and as `+1.7` if it is an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The margin in units of [`SEED`].
    pub value: i32,
    pub exact: bool,
}

impl Score {
    /// The score of a line, for the player who begins it.
    pub const fn of(line: &Line) -> Self {
        Self {
            value: line.score,
            exact: line.exact,
        }
    }

    /// Turns a score for `side` into one for South, or back.
    #[must_use]
    pub const fn seen_by(self, side: Side) -> Self {
        match side {
            Side::South => self,
            Side::North => Self {
                value: -self.value,
                ..self
            },
        }
    }

    /// The margin in whole seeds.
    pub const fn seeds(self) -> i32 {
        self.rounded(SEED)
    }

    /// The chance of winning in percent, where a win counts for `all_seeds`. Only a proof gives 0 or 100.
    pub fn as_chance(self, all_seeds: u8) -> i32 {
        let chance = 50 + self.as_change_of_chance(all_seeds);
        if self.exact {
            chance.clamp(0, 100)
        } else {
            chance.clamp(1, 99)
        }
    }

    /// The same for a difference between two scores.
    pub fn as_change_of_chance(self, all_seeds: u8) -> i32 {
        self.rounded(2 * i32::from(all_seeds.max(1)) * SEED / 100)
    }

    /// The value in `unit`s, with a half rounded away from zero.
    const fn rounded(self, unit: i32) -> i32 {
        (self.value + self.value.signum() * unit / 2) / unit
    }

    /// The nearest score that is written with no decimal.
    pub fn in_whole_seeds(self) -> Self {
        Self {
            value: self.rounded(SEED) * SEED,
            exact: true,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = self.rounded(SEED / 10);
        let sign = match tenths.cmp(&0) {
            Ordering::Less => "−",
            Ordering::Equal => "",
            Ordering::Greater => "+",
        };
        let whole = tenths.abs() / 10;
        if self.exact {
            write!(f, "{sign}{whole}")
        } else {
            write!(f, "{sign}{whole}.{}", tenths.abs() % 10)
        }
    }
}
