//! Moves and sets of moves.

use std::fmt;

use crate::layout::{Layout, Pit, Side};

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

const PITS: usize = 2 * Layout::MAX_COLUMNS;

impl Move {
    /// The move in notation.
    pub const fn letter(self) -> char {
        match self {
            Self::Sow(pit) => pit.letter(),
            Self::SowOn => 'r',
            Self::Stop => 's',
        }
    }

    /// The move that `letter` names on a board.
    pub fn from_letter(layout: Layout, letter: char) -> Option<Self> {
        match letter {
            'r' => Some(Self::SowOn),
            's' => Some(Self::Stop),
            _ => layout.pit_named(letter).map(Self::Sow),
        }
    }

    /// A list of moves in notation, such as `DErs`.
    pub fn text(moves: &[Self]) -> String {
        moves.iter().map(|mv| mv.letter()).collect()
    }

    /// A small number that names the move on any board, for sets and for messages between threads.
    pub const fn code(self) -> u8 {
        (match self {
            Self::Sow(pit) => pit.side.index() * Layout::MAX_COLUMNS + pit.column(),
            Self::SowOn => PITS,
            Self::Stop => PITS + 1,
        }) as u8
    }

    /// The move of a [`Move::code`].
    #[inline]
    pub fn from_code(code: u8) -> Option<Self> {
        let code = usize::from(code);
        match Side::BOTH.get(code / Layout::MAX_COLUMNS) {
            Some(&side) => Some(Self::Sow(Pit {
                side,
                column: (code % Layout::MAX_COLUMNS) as u8,
            })),
            None => [Self::SowOn, Self::Stop].get(code - PITS).copied(),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A set of moves that needs no allocation. It iterates in sowing order.
///
/// ```
/// use mancala_games::{Game, Move, Preset};
///
/// let mut game = Game::new(Preset::Kalah.rules());
/// game.play_text("C")?;
/// assert_eq!(game.legal_moves().map(Move::letter).collect::<String>(), "ABDEF");
/// # Ok::<(), mancala_games::MovesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(u32);

impl Moves {
    /// Whether the set holds `mv`.
    pub const fn contains(&self, mv: Move) -> bool {
        self.0 >> mv.code() & 1 != 0
    }

    /// Whether the set holds no move.
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Move> for Moves {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().fold(0, |bits, mv| bits | 1 << mv.code()))
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let first = Move::from_code(self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Moves {}
