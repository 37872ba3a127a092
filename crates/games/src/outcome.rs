//! How games end.

use crate::layout::Side;

/// An end that comes from the players and not from the board. It is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
pub enum Reason {
    /// A row became empty.
    EmptyRow,
    /// This player was to move with an empty row, and reaped all that was left.
    Starvation(Side),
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
            Self::Starvation(_) => "starvation",
            Self::NoLegalMove => "no-legal-move",
            Self::Majority => "majority",
            Self::Stalemate => "stalemate",
            Self::Players(end) => end.name(),
            Self::AlreadyOver => "already-over",
        }
    }
}

/// Who gets the seeds that are still in the pits when a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sweep {
    /// They stay where they are.
    Nobody,
    /// Each player takes their own row.
    OwnRows,
    /// One player takes them all.
    All(Side),
}

/// The result of a finished game.
///
/// ```
/// use mancala_games::{End, Game, Preset, Side};
///
/// let mut game = Game::new(Preset::Kalah.rules());
/// game.play_text("C")?;
/// game.end(End::Resigned(Side::South))?;
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.score(Side::South), outcome.winner), (1, Some(Side::North)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Why the game is over.
    pub reason: Reason,
    /// What became of the last seeds.
    pub sweep: Sweep,
    /// South's store and North's, after that.
    pub scores: [u8; 2],
    /// `None` for a draw. It need not be the player with more seeds.
    pub winner: Option<Side>,
}

impl Outcome {
    /// A player's seeds after the final count.
    pub const fn score(&self, side: Side) -> u8 {
        self.scores[side.index()]
    }

    /// Whether the stores decide, as they do unless a player has resigned or run out of time.
    pub const fn is_counted(&self) -> bool {
        !matches!(self.reason, Reason::Players(end) if end.loser().is_some())
    }
}
