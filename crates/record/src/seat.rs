//! Who plays a side.

use std::fmt;

use mancala_protocol::Level;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A person or the computer, written `human` or `1` to `8`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    #[default]
    Human,
    Computer(Level),
}

impl Seat {
    /// The opponent that a newcomer gets.
    pub fn usual_computer() -> Self {
        Self::Computer(Level::try_from(2).unwrap_or(Level::FIRST))
    }

    /// The seat that `text` names.
    pub fn from_name(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case("human") {
            return Some(Self::Human);
        }
        Level::try_from(text.parse::<u8>().ok()?)
            .ok()
            .map(Self::Computer)
    }

    /// The computer's level, if it has this seat.
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_name(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("a seat is human or 1 to 8"))
    }
}

/// A seat and the name of the person in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    /// Empty if none was given.
    pub name: String,
    /// The id of their [`Profile`](crate::Profile), if they have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<String>,
}

impl Player {
    /// The longest name that a form or a link gives.
    pub const MAX_NAME_CHARS: usize = 60;
}

impl From<Seat> for Player {
    fn from(seat: Seat) -> Self {
        Self {
            seat,
            ..Self::default()
        }
    }
}
