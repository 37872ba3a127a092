//! PlayStrategy's moves: the square that is sown, then the one where the last seed falls.
//!
//! South's row is `a1`, `b1` and so on. North's pits face them as `a2`, `b2` and so on.

use std::fmt;

use mancala_rules::{Layout, Pit, Preset, Side};

/// The games that PlayStrategy has. No two have rows of the same length.
pub(crate) const PLAYSTRATEGY_GAMES: [Preset; 3] =
    [Preset::Oware, Preset::Togyzkumalak, Preset::Bestemshe];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    /// Counted from South's left, from 0.
    file: u8,
    side: Side,
}

impl Square {
    pub(crate) fn of(pit: Pit, layout: &'static Layout) -> Self {
        let south_pit = match pit.side() {
            Side::South => pit,
            Side::North => layout.facing(pit),
        };
        Self {
            file: south_pit.column() as u8,
            side: pit.side(),
        }
    }

    /// The pit on this square, if the board is that wide.
    pub(crate) fn pit(self, layout: &'static Layout) -> Option<Pit> {
        let south_pit = layout.pit(Side::South, self.file.into())?;
        Some(match self.side {
            Side::South => south_pit,
            Side::North => layout.facing(south_pit),
        })
    }

    fn parse(letter: u8, rank: u8) -> Option<Self> {
        let letter @ b'a'..=b'i' = letter.to_ascii_lowercase() else {
            return None;
        };
        let side = match rank {
            b'1' => Side::South,
            b'2' => Side::North,
            _ => return None,
        };
        let file = letter - b'a';
        Some(Self { file, side })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SquareMove {
    pub origin: Square,
    pub landing: Square,
}

impl SquareMove {
    /// The move that `text` begins with, and the rest.
    pub(crate) fn parse(text: &str) -> Option<(Self, &str)> {
        let (written, rest) = text.split_at_checked(4)?;
        let bytes = written.as_bytes();
        let origin = Square::parse(bytes[0], bytes[1])?;
        let landing = Square::parse(bytes[2], bytes[3])?;
        Some((Self { origin, landing }, rest))
    }
}

impl fmt::Display for SquareMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in [self.origin, self.landing] {
            let letter = char::from(b'a' + square.file);
            let rank = square.side.index() + 1;
            write!(f, "{letter}{rank}")?;
        }
        Ok(())
    }
}
