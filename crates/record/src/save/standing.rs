//! How a game stands. The list, the search, the results and the export all go by this.

use std::cmp::Ordering;

use mancala_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use super::{Notes, Save};
use crate::Record;

/// Whose move it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    SouthToMove,
    NorthToMove,
    SouthWon,
    NorthWon,
    Drawn,
}

impl Standing {
    /// A record's Result counts, unless the players' own end says otherwise.
    pub fn of(save: &Save) -> Self {
        let on_board = Self::on_board(&save.game);
        if save.game.ended_by().is_some() {
            return on_board;
        }
        Self::stated_in(&save.notes).unwrap_or(on_board)
    }

    /// What the moves alone come to.
    pub fn on_board(game: &Game) -> Self {
        match (game.outcome(), game.position().mover()) {
            (Some(outcome), _) => outcome.winner().map_or(Self::Drawn, Self::won_by),
            (None, Some(Side::North)) => Self::NorthToMove,
            (None, _) => Self::SouthToMove,
        }
    }

    pub(super) fn stated_in(notes: &Notes) -> Option<Self> {
        Self::of_result(notes.tag(Record::RESULT)?)
    }

    /// What a result such as `1-0`, `½-½` or `25:23` says.
    pub fn of_result(result: &str) -> Option<Self> {
        let (south, north) = result.split_once(['-', '–', '—', '−', ':'])?;
        let order = match (south.trim(), north.trim()) {
            ("1/2" | "½", "1/2" | "½") => Ordering::Equal,
            (south, north) => {
                let south: u16 = south.parse().ok()?;
                let north: u16 = north.parse().ok()?;
                south.cmp(&north)
            }
        };
        Some(match order {
            Ordering::Greater => Self::SouthWon,
            Ordering::Less => Self::NorthWon,
            Ordering::Equal => Self::Drawn,
        })
    }

    pub const fn won_by(side: Side) -> Self {
        match side {
            Side::South => Self::SouthWon,
            Side::North => Self::NorthWon,
        }
    }

    pub const fn mover(self) -> Option<Side> {
        match self {
            Self::SouthToMove => Some(Side::South),
            Self::NorthToMove => Some(Side::North),
            Self::SouthWon | Self::NorthWon | Self::Drawn => None,
        }
    }
}
