//! The shape of a board, and the places on it.

use std::fmt;

/// A player. South moves first from the usual start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Owns the pits with capital letters.
    South,
    /// Owns the pits with small letters.
    North,
}

impl Side {
    /// South, then North.
    pub const BOTH: [Self; 2] = [Self::South, Self::North];

    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// 0 for South and 1 for North.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `south` or `north`.
    pub const fn name(self) -> &'static str {
        ["south", "north"][self.index()]
    }
}

/// A pit of either row. A [`Layout`] hands them out, and they display as their letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit {
    pub(crate) side: Side,
    pub(crate) column: u8,
}

impl Pit {
    /// The owner of the pit.
    pub const fn side(self) -> Side {
        self.side
    }

    /// The pit's place in its own row, from 0, in sowing order.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The pit's name in notation.
    pub const fn letter(self) -> char {
        (b"Aa"[self.side.index()] + self.column) as char
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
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
    /// The owner of the hole.
    pub const fn side(self) -> Side {
        match self {
            Self::Pit(pit) => pit.side,
            Self::Store(side) => side,
        }
    }
}

/// A board of two rows and two stores.
///
/// ```
/// use mancala_games::{Hole, Layout, Side};
///
/// let layout = Layout::new(4).with_sown_stores();
/// let last = layout.pit_named('D').unwrap();
/// assert_eq!(layout.facing(last).letter(), 'a');
/// assert_eq!(layout.next(Hole::Pit(last), Side::South), Hole::Store(Side::South));
/// assert_eq!(layout.pit_named('E'), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// The pits in each row, up to [`Layout::MAX_COLUMNS`].
    pub columns: u8,
    /// Whether sowing passes through the mover's store.
    pub sown_stores: bool,
    /// The most seeds that a position may hold, stores included.
    pub max_seeds: u8,
    /// Whether its players number each row's pits from 1, and lay the seeds in pairs.
    pub numbered: bool,
}

impl Layout {
    /// The longest row.
    pub const MAX_COLUMNS: usize = 9;

    /// Lettered pits for up to 72 seeds, with stores that sowing passes by.
    pub const fn new(columns: u8) -> Self {
        Self {
            columns,
            sown_stores: false,
            max_seeds: 72,
            numbered: false,
        }
    }

    /// The same board, with sowing through the mover's store.
    #[must_use]
    pub const fn with_sown_stores(mut self) -> Self {
        self.sown_stores = true;
        self
    }

    /// What this board's players call a pit.
    pub const fn label(self, pit: Pit) -> char {
        if self.numbered {
            (b'1' + pit.column) as char
        } else {
            pit.letter()
        }
    }

    /// The pit of `side` that is `column` places from the start of its row.
    pub fn pit(self, side: Side, column: usize) -> Option<Pit> {
        self.row(side).nth(column)
    }

    /// The pit that `letter` names.
    pub fn pit_named(self, letter: char) -> Option<Pit> {
        self.pits().find(|pit| pit.letter() == letter)
    }

    /// The names of the pits, for a message: `A-F, a-f`.
    pub fn letter_ranges(self) -> String {
        let last = |first: u8| char::from(first + self.columns - 1);
        format!("A-{}, a-{}", last(b'A'), last(b'a'))
    }

    /// A player's pits, in sowing order.
    #[inline]
    pub fn row(self, side: Side) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        (0..self.columns).map(move |column| Pit { side, column })
    }

    /// South's pits, then North's.
    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        self.row(Side::South).chain(self.row(Side::North))
    }

    /// The pits, then South's store and North's: the order of notation.
    pub fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        let stores = Side::BOTH.map(Hole::Store);
        self.pits().map(Hole::Pit).chain(stores)
    }

    /// The pit across the board.
    pub const fn facing(self, pit: Pit) -> Pit {
        Pit {
            side: pit.side.opponent(),
            column: self.columns - 1 - pit.column,
        }
    }

    /// Where the seed after one in `hole` falls when `mover` sows.
    #[inline]
    pub fn next(self, hole: Hole, mover: Side) -> Hole {
        match hole {
            Hole::Pit(Pit { side, column }) if column + 1 < self.columns => Hole::Pit(Pit {
                side,
                column: column + 1,
            }),
            Hole::Pit(pit) if self.sown_stores && pit.side == mover => Hole::Store(mover),
            _ => Hole::Pit(Pit {
                side: hole.side().opponent(),
                column: 0,
            }),
        }
    }
}
