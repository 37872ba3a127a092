//! The players, and the holes that seeds lie in.

use std::fmt;

/// A player. South moves first from the usual start.
///
/// ```
/// use mancala_rules::Side;
///
/// assert_eq!(Side::South.opponent().name(), "north");
/// ```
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

    /// The letter of the player's first pit.
    pub(crate) const fn first_letter(self) -> u8 {
        match self {
            Self::South => b'A',
            Self::North => b'a',
        }
    }
}

/// Which of a player's rows a pit is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Row {
    /// The player has one row.
    Only,
    /// The one of two that faces the opponent.
    Front,
    /// The one of two that is nearer to the player.
    Back,
}

/// A pit of either player. A [`Layout`](crate::Layout) hands them out.
///
/// It displays as its name: a letter such as `C`, or on a board of four rows a letter for the row
/// and a number, such as `A5`. North's letters are small.
///
/// ```
/// use mancala_rules::{Preset, Row, Side, Variant};
///
/// let pit = Preset::Bao.rules().layout().pit_named("b3").unwrap();
/// assert_eq!((pit.side(), pit.row(), pit.column()), (Side::North, Row::Back, 2));
/// assert_eq!(pit.to_string(), "b3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit {
    pub(crate) side: Side,
    pub(crate) row: Row,
    pub(crate) column: u8,
}

impl Pit {
    /// The most pits in a player's only row.
    pub(crate) const LONGEST_ONLY_ROW: u8 = 9;
    /// The most pits in a front or back row.
    pub(crate) const LONGEST_OF_TWO_ROWS: u8 = 8;

    /// The owner of the pit.
    pub const fn side(self) -> Side {
        self.side
    }

    /// Which of the owner's rows it is in.
    pub const fn row(self) -> Row {
        self.row
    }

    /// The pit's place in its row, from 0, in the order of the names.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The pit of the same row in another column.
    pub(crate) const fn in_column(self, column: u8) -> Self {
        Self { column, ..self }
    }

    /// The pit of that name on any board.
    pub(crate) fn parse(name: &[u8]) -> Option<Self> {
        let (&letter, rest) = name.split_first()?;
        let side = if letter.is_ascii_uppercase() {
            Side::South
        } else {
            Side::North
        };
        let letter_number = letter.checked_sub(side.first_letter())?;
        let (row, column) = match (letter_number, rest) {
            (0..Self::LONGEST_ONLY_ROW, []) => (Row::Only, letter_number),
            (0, [digit @ b'1'..=b'8']) => (Row::Front, digit - b'1'),
            (1, [digit @ b'1'..=b'8']) => (Row::Back, digit - b'1'),
            _ => return None,
        };
        Some(Self { side, row, column })
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |number: u8| char::from(self.side.first_letter() + number);
        match self.row {
            Row::Only => letter(self.column).fmt(f),
            Row::Front => f.pad(&format!("{}{}", letter(0), self.column + 1)),
            Row::Back => f.pad(&format!("{}{}", letter(1), self.column + 1)),
        }
    }
}

/// Anywhere that a seed can rest, by its role.
///
/// ```
/// use mancala_rules::{Hole, Side};
///
/// assert_eq!(Hole::Store(Side::North).owner(), Some(Side::North));
/// assert_eq!(Hole::SharedEnd(Side::North).owner(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hole {
    /// A pit of either player.
    Pit(Pit),
    /// What a player has won.
    Store(Side),
    /// The seeds that a player has yet to bring into play.
    Reserve(Side),
    /// The hole after this player's last pit. It is sown like a pit, and belongs to nobody.
    SharedEnd(Side),
}

impl Hole {
    /// The player whose hole it is, if it is anybody's.
    pub const fn owner(self) -> Option<Side> {
        match self {
            Self::Pit(pit) => Some(pit.side),
            Self::Store(side) | Self::Reserve(side) => Some(side),
            Self::SharedEnd(_) => None,
        }
    }

    /// The pit, if it is one.
    pub const fn pit(self) -> Option<Pit> {
        match self {
            Self::Pit(pit) => Some(pit),
            _ => None,
        }
    }
}

impl From<Pit> for Hole {
    fn from(pit: Pit) -> Self {
        Self::Pit(pit)
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pit(pit) => pit.fmt(f),
            Self::Store(side) => write!(f, "{}-store", side.name()),
            Self::Reserve(side) => write!(f, "{}-reserve", side.name()),
            Self::SharedEnd(side) => write!(f, "{}-end", side.name()),
        }
    }
}
