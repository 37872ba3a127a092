//! How games end.

use std::cmp::Ordering;

use crate::{Position, Side};

/// An end that the players chose. It is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    /// Both agreed to end and count.
    Agreed,
    /// This player gave up.
    Resigned(Side),
}

impl End {
    /// Every such end.
    pub const ALL: [Self; 3] = [
        Self::Agreed,
        Self::Resigned(Side::South),
        Self::Resigned(Side::North),
    ];

    /// The end in notation.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Agreed => "agreed",
            Self::Resigned(Side::South) => "south-resigned",
            Self::Resigned(Side::North) => "north-resigned",
        }
    }

    /// The end that `name` stands for, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|end| end.name().eq_ignore_ascii_case(name))
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// A row became empty, and each player took their own.
    EmptyRow,
    /// The player to move had an empty row, and reaped all that was left.
    Starvation,
    /// The player to move had no seeds or could not feed, and each took their own row.
    NoLegalMove,
    /// A store held more than half of all seeds.
    Majority,
    /// A position came back.
    Stalemate,
    /// The players ended it.
    Players(End),
    /// The start position was already a finished one.
    AlreadyOver,
}

impl Reason {
    /// A stable name for programs.
    pub const fn name(self) -> &'static str {
        match self {
            Self::EmptyRow => "empty-row",
            Self::Starvation => "starvation",
            Self::NoLegalMove => "no-legal-move",
            Self::Majority => "majority",
            Self::Stalemate => "stalemate",
            Self::Players(end) => end.name(),
            Self::AlreadyOver => "already-over",
        }
    }
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    reason: Reason,
    scores: [u8; 2],
}

impl Outcome {
    pub(crate) const fn new(reason: Reason, counted: &Position) -> Self {
        Self {
            reason,
            scores: counted.stores,
        }
    }

    /// Why the game is over.
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// A player's seeds after the final count.
    pub const fn score(&self, side: Side) -> u8 {
        self.scores[side.index()]
    }

    /// The winner, or `None` for a draw. A player who resigns loses whatever the score.
    pub fn winner(&self) -> Option<Side> {
        if let Reason::Players(End::Resigned(side)) = self.reason {
            return Some(side.opponent());
        }
        match self.score(Side::South).cmp(&self.score(Side::North)) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }
}
