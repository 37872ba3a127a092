//! How well the computer plays.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A strength from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is 1 to 8, not {0}")]
pub struct BadLevel(u8);

impl Level {
    pub const FIRST: Self = Self(1);
    pub const TOP: Self = Self(8);

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::FIRST.0..=Self::TOP.0).map(Self)
    }

    /// The one above, unless this is the top.
    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Level {
    type Error = BadLevel;

    fn try_from(number: u8) -> Result<Self, BadLevel> {
        if (Self::FIRST.0..=Self::TOP.0).contains(&number) {
            Ok(Self(number))
        } else {
            Err(BadLevel(number))
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
