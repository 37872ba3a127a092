//! Moves and sets of moves.

use std::fmt::{self, Write};

use crate::{Pit, Row, Side};

/// A player's own left or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Written `L`.
    Left,
    /// Written `R`.
    Right,
}

impl Direction {
    /// Left, then right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The direction in notation.
    pub const fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

/// One decision of a player. It displays in notation.
///
/// ```
/// use mancala_rules::{Direction, Game, Move, Preset};
///
/// let mut game = Game::new(Preset::Bao.rules());
/// game.play_text("A6L a5R")?;
/// assert_eq!(game.moves()[0].direction(), Some(Direction::Left));
/// assert_eq!(Move::text(game.moves()), "A6La5R");
/// # Ok::<(), mancala_rules::MovesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Move {
    /// Play a pit: `C`.
    Sow(Pit),
    /// Play a pit of a board that is sown either way: `A6L`.
    SowTowards(Pit, Direction),
    /// Carry on from where a chain waits: `r`.
    SowOn,
    /// Stop there: `s`.
    Stop,
}

impl Move {
    /// The pit that the move names, if it names one.
    pub const fn pit(self) -> Option<Pit> {
        match self {
            Self::Sow(pit) | Self::SowTowards(pit, _) => Some(pit),
            Self::SowOn | Self::Stop => None,
        }
    }

    /// The direction that the move names, if it names one.
    pub const fn direction(self) -> Option<Direction> {
        match self {
            Self::SowTowards(_, direction) => Some(direction),
            _ => None,
        }
    }

    /// A list of moves in notation, such as `DErs`.
    pub fn text(moves: &[Self]) -> String {
        let mut text = String::with_capacity(moves.len());
        for mv in moves {
            write!(text, "{mv}").expect("a string takes any text");
        }
        text
    }

    /// The move that displays as `text`, of whichever game. To read a move of one game, there is
    /// [`Variant::parse_move`](crate::Variant::parse_move).
    pub fn parse(text: &str) -> Option<Self> {
        let (name, direction) = match text.as_bytes() {
            [b'r'] => return Some(Self::SowOn),
            [b's'] => return Some(Self::Stop),
            [name @ .., b'L'] => (name, Some(Direction::Left)),
            [name @ .., b'R'] => (name, Some(Direction::Right)),
            name => (name, None),
        };
        Some(Self::from_pit(Pit::parse(name)?, direction))
    }

    pub(crate) const fn from_pit(pit: Pit, direction: Option<Direction>) -> Self {
        match direction {
            Some(direction) => Self::SowTowards(pit, direction),
            None => Self::Sow(pit),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sow(pit) => pit.fmt(f),
            Self::SowTowards(pit, direction) => f.pad(&format!("{pit}{}", direction.letter())),
            Self::SowOn => f.pad("r"),
            Self::Stop => f.pad("s"),
        }
    }
}

// A set has a bit for each move of any board: three for each pit, and then sowing on and stopping.
const FIRST_OF_FRONT_ROW: u8 = Pit::LONGEST_ONLY_ROW;
const FIRST_OF_BACK_ROW: u8 = FIRST_OF_FRONT_ROW + Pit::LONGEST_OF_TWO_ROWS;
const PITS_A_SIDE: u8 = FIRST_OF_BACK_ROW + Pit::LONGEST_OF_TWO_ROWS;
const DIRECTIONS: [Option<Direction>; 3] = [None, Some(Direction::Left), Some(Direction::Right)];
const BITS_A_PIT: u8 = DIRECTIONS.len() as u8;
const SOW_ON_BIT: u8 = 2 * PITS_A_SIDE * BITS_A_PIT;
const STOP_BIT: u8 = SOW_ON_BIT + 1;

#[inline]
const fn bit_of(mv: Move) -> u8 {
    let (pit, direction) = match mv {
        Move::Sow(pit) => (pit, 0),
        Move::SowTowards(pit, direction) => (pit, 1 + direction as u8),
        Move::SowOn => return SOW_ON_BIT,
        Move::Stop => return STOP_BIT,
    };
    let first_of_row = match pit.row {
        Row::Only => 0,
        Row::Front => FIRST_OF_FRONT_ROW,
        Row::Back => FIRST_OF_BACK_ROW,
    };
    let number = pit.side as u8 * PITS_A_SIDE + first_of_row + pit.column;
    number * BITS_A_PIT + direction
}

#[inline]
fn move_of(bit: u8) -> Move {
    match bit {
        SOW_ON_BIT => return Move::SowOn,
        STOP_BIT => return Move::Stop,
        _ => {}
    }
    let number = bit / BITS_A_PIT;
    let side = Side::BOTH[usize::from(number / PITS_A_SIDE)];
    let (row, column) = match number % PITS_A_SIDE {
        place @ FIRST_OF_BACK_ROW.. => (Row::Back, place - FIRST_OF_BACK_ROW),
        place @ FIRST_OF_FRONT_ROW.. => (Row::Front, place - FIRST_OF_FRONT_ROW),
        place => (Row::Only, place),
    };
    let direction = DIRECTIONS[usize::from(bit % BITS_A_PIT)];
    Move::from_pit(Pit { side, row, column }, direction)
}

/// A set of moves that needs no allocation. It iterates in the order of their names.
///
/// ```
/// use mancala_rules::{Game, Preset};
///
/// let mut game = Game::new(Preset::Kalah.rules());
/// game.play_text("C")?;
/// assert_eq!(game.legal_moves().map(|mv| mv.to_string()).collect::<String>(), "ABDEF");
/// # Ok::<(), mancala_rules::MovesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves([u64; 3]);

impl Moves {
    /// The most legal moves that a position of any game has.
    pub const MAX_LEGAL: usize = 32;

    /// Whether the set holds `mv`.
    pub const fn contains(&self, mv: Move) -> bool {
        let bit = bit_of(mv) as usize;
        self.0[bit / 64] >> (bit % 64) & 1 != 0
    }

    /// Whether the set holds no move.
    pub const fn is_empty(&self) -> bool {
        matches!(self.0, [0, 0, 0])
    }
}

impl FromIterator<Move> for Moves {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut set = Self::default();
        moves.into_iter().for_each(|mv| {
            let bit = usize::from(bit_of(mv));
            set.0[bit / 64] |= 1 << (bit % 64);
        });
        set
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let word = &mut self.0[index];
        let bit = 64 * index as u32 + word.trailing_zeros();
        *word &= *word - 1;
        Some(move_of(bit as u8))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.iter().map(|word| word.count_ones() as usize).sum();
        (count, Some(count))
    }
}

impl ExactSizeIterator for Moves {}
