//! What the players agree on besides the rules: clocks, fair play and the length of a match.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{LinkError, LinkParts};

/// Each player's time, written as in PGN: `300+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeControl {
    pub seconds: u32,
    /// The seconds added after each turn.
    pub increment: u32,
}

impl TimeControl {
    pub const SECONDS: RangeInclusive<u32> = 1..=36_000;
    pub const INCREMENTS: RangeInclusive<u32> = 0..=600;
    /// Those that the form offers.
    pub const USUAL: [Self; 4] = [
        Self::minutes(1, 0),
        Self::minutes(3, 2),
        Self::minutes(5, 3),
        Self::minutes(10, 5),
    ];

    pub const fn minutes(minutes: u32, increment: u32) -> Self {
        Self {
            seconds: 60 * minutes,
            increment,
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let (seconds, increment) = text.split_once('+').unwrap_or((text, "0"));
        let number = |text: &str, range: RangeInclusive<u32>| {
            let text = text.trim_start_matches('+');
            text.parse().ok().filter(|number| range.contains(number))
        };
        Some(Self {
            seconds: number(seconds, Self::SECONDS)?,
            increment: number(increment, Self::INCREMENTS)?,
        })
    }
}

impl TryFrom<String> for TimeControl {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, LinkError> {
        Self::parse(&text).ok_or_else(|| LinkError::Clock(text.as_str().into()))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.seconds, self.increment)
    }
}

impl From<TimeControl> for String {
    fn from(time: TimeControl) -> Self {
        time.to_string()
    }
}

/// The default is a friendly game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub clock: Option<TimeControl>,
    /// No hints, previews or analysis until the end, and undo only by consent.
    pub fair_play: bool,
    /// Whether the pits go without their numbers.
    pub hides_counts: bool,
    /// The most games of a match.
    pub best_of: Option<u8>,
}

impl Terms {
    pub const PARTS: [&str; 4] = ["clock", "aids", "counts", "best-of"];

    pub const MATCH_LENGTHS: [u8; 3] = [3, 5, 7];

    pub fn is_friendly(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn from_parts(parts: &LinkParts) -> Result<Self, LinkError> {
        let [clock, aids, counts, best_of] =
            Self::PARTS.map(|name| parts.get(name).unwrap_or_default());
        let mut terms = Self::default();
        if !clock.is_empty() {
            terms.clock = Some(TimeControl::try_from(clock)?);
        }
        terms.fair_play = is_off("aids", &aids)?;
        terms.hides_counts = is_off("counts", &counts)?;
        if !best_of.is_empty() {
            match best_of.parse() {
                Ok(games) if Self::MATCH_LENGTHS.contains(&games) => terms.best_of = Some(games),
                _ => return Err(refusal("best-of", &best_of, "3, 5, 7")),
            }
        }
        Ok(terms)
    }

    /// The parts of a link that differ from a friendly game.
    pub(crate) fn parts(self) -> Vec<(&'static str, String)> {
        let mut parts = Vec::new();
        if let Some(clock) = self.clock {
            parts.push(("clock", clock.to_string()));
        }
        if self.fair_play {
            parts.push(("aids", "off".to_owned()));
        }
        if self.hides_counts {
            parts.push(("counts", "off".to_owned()));
        }
        if let Some(games) = self.best_of {
            parts.push(("best-of", games.to_string()));
        }
        parts
    }
}

fn is_off(part: &'static str, value: &str) -> Result<bool, LinkError> {
    match value.to_ascii_lowercase().as_str() {
        "off" => Ok(true),
        "on" | "" => Ok(false),
        _ => Err(refusal(part, value, "on, off")),
    }
}

fn refusal(part: &'static str, value: &str, choices: &'static str) -> LinkError {
    LinkError::Choice {
        part,
        value: value.into(),
        choices,
    }
}
