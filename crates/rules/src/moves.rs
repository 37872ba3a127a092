//! Moves and sets of moves.

use std::fmt;

use crate::Pit;
use crate::board::PITS;

/// One decision of a player, written as one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    /// Sow the seeds of a pit.
    Sow(Pit),
    /// Carry on an optional chain: `r`.
    SowOn,
    /// Stop an optional chain: `s`.
    Stop,
}

impl Move {
    /// The move in notation.
    pub const fn letter(self) -> char {
        match self {
            Self::Sow(pit) => pit.letter(),
            Self::SowOn => 'r',
            Self::Stop => 's',
        }
    }

    /// The move that `letter` names.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'r' => Some(Self::SowOn),
            's' => Some(Self::Stop),
            _ => Pit::from_letter(letter).map(Self::Sow),
        }
    }

    /// A list of moves in notation, such as `DErs`.
    pub fn text(moves: &[Self]) -> String {
        moves.iter().map(|mv| mv.letter()).collect()
    }

    const fn bit(self) -> u16 {
        1 << match self {
            Self::Sow(pit) => pit.index(),
            Self::SowOn => PITS,
            Self::Stop => PITS + 1,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.letter())
    }
}

/// A set of moves that needs no allocation. It iterates in sowing order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(u16);

impl Moves {
    /// Whether the set holds `mv`.
    pub const fn contains(&self, mv: Move) -> bool {
        self.0 & mv.bit() != 0
    }

    /// Whether the set holds no move.
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Move> for Moves {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().fold(0, |bits, mv| bits | mv.bit()))
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.0 == 0 {
            return None;
        }
        let index = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(match Pit::all().nth(index) {
            Some(pit) => Move::Sow(pit),
            None if index == PITS => Move::SowOn,
            None => Move::Stop,
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Moves {}
