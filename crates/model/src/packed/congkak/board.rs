//! A position of Congkak or Sungka.

use mancala_rules::{Position, Side};

use super::opening::Opening;
use crate::board::{AnyBoard, SearchBoard, mix};
use crate::packed::ring::{Ring, seeds_of};

/// The pits in a row.
pub const COLUMNS: usize = 7;
/// The holes of a ring: the mover's pits and store, then the opponent's.
pub const STORE: usize = COLUMNS;
pub const OTHER_STORE: usize = 2 * COLUMNS + 1;
/// The bytes of a player's word that hold pits.
const ROW: u64 = u64::MAX >> 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CongkakBoard {
    pub(super) ring: Ring,
    /// While both hands live, what the opponent's is doing.
    pub(super) opening: Option<Opening>,
}

/// The pit across the board from another.
#[inline(always)]
pub const fn facing(pit: usize) -> usize {
    2 * COLUMNS - pit
}

impl CongkakBoard {
    /// The board of a game that is not over.
    pub fn new(position: &Position) -> Self {
        Self::seen_by(position, position.mover().unwrap_or(Side::South))
    }

    /// The board with `side` to move, whose hand waits if both live.
    pub(super) fn seen_by(position: &Position, side: Side) -> Self {
        let holes = |side| {
            position
                .row(side)
                .iter()
                .copied()
                .chain([position.store(side)])
        };
        Self {
            ring: Ring::new(holes(side).chain(holes(side.opponent()))),
            opening: Opening::of(position, side),
        }
    }

    /// The seeds in the mover's row (0) or the opponent's (1).
    #[inline(always)]
    pub const fn row_seeds(&self, player: usize) -> u8 {
        seeds_of(self.ring.0[player] & ROW)
    }

    /// Whether both hands live.
    #[inline(always)]
    pub const fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// The same ring as the opponent sees it, once a hand has died.
    #[inline(always)]
    pub(super) const fn flipped(self) -> Self {
        Self {
            ring: Ring([self.ring.0[1], self.ring.0[0]]),
            opening: None,
        }
    }

    #[inline(always)]
    pub(super) fn without_stores(mut self) -> Self {
        self.ring.0 = self.ring.0.map(|word| word & ROW);
        self
    }
}

impl From<CongkakBoard> for AnyBoard {
    #[inline]
    fn from(board: CongkakBoard) -> Self {
        Self::Congkak(board)
    }
}

impl SearchBoard for CongkakBoard {
    #[inline]
    fn columns(self) -> usize {
        COLUMNS
    }

    #[inline]
    fn pit(self, pit: usize) -> usize {
        self.ring.get(pit + pit / COLUMNS)
    }

    #[inline]
    fn margin(self) -> i32 {
        self.ring.get(STORE) as i32 - self.ring.get(OTHER_STORE) as i32
    }

    #[inline]
    fn seeds_in_play(self) -> u8 {
        let in_hand = self.opening.map_or(0, Opening::seeds_in_hand);
        self.row_seeds(0) + self.row_seeds(1) + in_hand
    }

    #[inline]
    fn has_empty_row(self) -> bool {
        self.row_seeds(0) == 0 || self.row_seeds(1) == 0
    }

    #[inline]
    fn hash(self, salt: u64) -> u64 {
        let hash = self.ring.hash(salt);
        match self.opening {
            Some(opening) => mix(hash ^ opening.number()),
            None => hash,
        }
    }
}
