//! The places on a board.

use std::fmt;

/// The length of each player's row.
pub const PITS_PER_SIDE: usize = 6;

/// The most seeds that a position may hold, stores included.
pub const MAX_SEEDS: u8 = 72;

pub(crate) const PITS: usize = 2 * PITS_PER_SIDE;
const ROW: u8 = PITS_PER_SIDE as u8;

/// A player. South moves first from the usual start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Owns the pits `A` to `F`.
    South,
    /// Owns the pits `a` to `f`.
    North,
}

impl Side {
    /// South, then North.
    pub const BOTH: [Self; 2] = [Self::South, Self::North];

    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    /// 0 for South and 1 for North.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `south` or `north`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::South => "south",
            Self::North => "north",
        }
    }

    /// The player's row, in sowing order.
    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        let first = self as u8 * ROW;
        (first..first + ROW).map(Pit)
    }
}

/// One of the pits of the two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

impl Pit {
    /// Every pit in sowing order, from `A` to `f`.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..2 * ROW).map(Self)
    }

    /// The pit of `side` that is `column` places from the start of its row.
    pub const fn new(side: Side, column: usize) -> Option<Self> {
        if column < PITS_PER_SIDE {
            Some(Self(side as u8 * ROW + column as u8))
        } else {
            None
        }
    }

    /// The pit's place in [`Pit::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The pit's place in its own row, from 0.
    pub const fn column(self) -> usize {
        (self.0 % ROW) as usize
    }

    /// The owner of the pit.
    pub const fn side(self) -> Side {
        if self.0 < ROW {
            Side::South
        } else {
            Side::North
        }
    }

    /// The pit across the board.
    #[must_use]
    pub const fn facing(self) -> Self {
        Self(2 * ROW - 1 - self.0)
    }

    /// The pit's name in notation.
    pub const fn letter(self) -> char {
        let first = match self.side() {
            Side::South => b'A',
            Side::North => b'a',
        };
        (first + self.0 % ROW) as char
    }

    /// The pit that `letter` names.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|pit| pit.letter() == letter)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.letter())
    }
}

/// Anywhere that a seed can rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hole {
    /// A pit of either row.
    Pit(Pit),
    /// A player's store.
    Store(Side),
}

impl Hole {
    /// How many holes a board has.
    pub const COUNT: usize = PITS + 2;

    /// The pits in sowing order, then South's store and North's.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Pit::all().map(Self::Pit).chain(Side::BOTH.map(Self::Store))
    }

    /// The hole's place in [`Hole::all`].
    pub const fn index(self) -> usize {
        match self {
            Self::Pit(pit) => pit.index(),
            Self::Store(side) => PITS + side.index(),
        }
    }

    /// The owner of the hole.
    pub const fn side(self) -> Side {
        match self {
            Self::Pit(pit) => pit.side(),
            Self::Store(side) => side,
        }
    }
}
