//! How games end.

use crate::{Pit, Side};

/// An end that comes from the players and not from the board. It is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// Both agreed to end and count.
    Agreed,
    /// This player gave up.
    Resigned(Side),
    /// This player's time ran out. They lose, unless the other player can no longer win.
    Timeout(Side),
}

impl End {
    /// Every such end.
    pub const ALL: [Self; 5] = [
        Self::Agreed,
        Self::Resigned(Side::South),
        Self::Resigned(Side::North),
        Self::Timeout(Side::South),
        Self::Timeout(Side::North),
    ];

    /// The end in notation.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Agreed => "agreed",
            Self::Resigned(Side::South) => "south-resigned",
            Self::Resigned(Side::North) => "north-resigned",
            Self::Timeout(Side::South) => "south-timeout",
            Self::Timeout(Side::North) => "north-timeout",
        }
    }

    /// The player who resigned or ran out of time. Only the [`Outcome`] says who has won.
    pub const fn loser(self) -> Option<Side> {
        match self {
            Self::Agreed => None,
            Self::Resigned(side) | Self::Timeout(side) => Some(side),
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
#[non_exhaustive]
pub enum Reason {
    /// A row became empty. With four rows, it is a front row.
    EmptyRow,
    /// This player was to move with an empty row, and reaped all that was left.
    Starvation(Side),
    /// The player to move had no legal move.
    NoLegalMove,
    /// A store held more than half of all seeds.
    Majority,
    /// A position came back.
    Stalemate,
    /// The rule of this name, which is one game's own, ended it.
    Rule(&'static str),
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
            Self::Starvation(_) => "starvation",
            Self::NoLegalMove => "no-legal-move",
            Self::Majority => "majority",
            Self::Stalemate => "stalemate",
            Self::Rule(name) => name,
            Self::Players(end) => end.name(),
            Self::AlreadyOver => "already-over",
        }
    }
}

/// Who gets the seeds that are still in the pits when a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sweep {
    /// They stay where they are.
    Nobody,
    /// Each player takes their own row.
    OwnRows,
    /// Each player takes the other's row.
    OtherRows,
    /// One player takes them all.
    All(Side),
}

impl Sweep {
    /// Who gets the seeds of `pit`.
    pub(crate) const fn taker(self, pit: Pit) -> Option<Side> {
        match self {
            Self::Nobody => None,
            Self::OwnRows => Some(pit.side),
            Self::OtherRows => Some(pit.side.opponent()),
            Self::All(side) => Some(side),
        }
    }
}

/// The result of a finished game.
///
/// ```
/// use mancala_rules::{End, Game, Preset, Side};
///
/// let mut game = Game::new(Preset::Kalah.rules());
/// game.play_text("C")?;
/// game.end(End::Resigned(Side::South))?;
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.score(Side::South), outcome.winner()), (1, Some(Side::North)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) reason: Reason,
    pub(crate) sweep: Sweep,
    pub(crate) scores: Option<[i32; 2]>,
    pub(crate) winner: Option<Side>,
}

impl Outcome {
    /// Why the game is over.
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// What became of the last seeds.
    pub const fn sweep(&self) -> Sweep {
        self.sweep
    }

    /// `None` for a draw. It need not be the player with the higher score.
    pub const fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// South's score and North's after the final count, unless the game has no stores.
    pub const fn scores(&self) -> Option<[i32; 2]> {
        self.scores
    }

    /// A player's score after the final count. A debt is negative, and without stores it is 0.
    pub const fn score(&self, side: Side) -> i32 {
        match self.scores {
            Some(scores) => scores[side.index()],
            None => 0,
        }
    }

    /// Whether the scores decide. They do if there are any, unless a player has resigned or run out
    /// of time.
    pub const fn is_counted(&self) -> bool {
        let is_forfeit = matches!(self.reason, Reason::Players(end) if end.loser().is_some());
        self.scores.is_some() && !is_forfeit
    }

    /// The same end with another winner, for a [`Variant`](crate::Variant) with its own idea of one.
    #[must_use]
    pub const fn with_winner(self, winner: Option<Side>) -> Self {
        Self { winner, ..self }
    }
}
