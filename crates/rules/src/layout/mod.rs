//! A board as data: which holes it has, where they lie, and how sowing runs through them.

mod places;
mod tracks;

pub use self::places::Place;
pub use self::tracks::Way;
use crate::{Direction, Hole, Mark, Move, Notes, Pit, Row, Side};

/// The shape of a board. Each game keeps its own in a `static`.
///
/// ```
/// use mancala_rules::{Hole, Layout, Side};
///
/// static BOARD: Layout = Layout { sown_stores: true, ..Layout::new(4) };
///
/// let last = BOARD.pit_named("D").unwrap();
/// assert_eq!(BOARD.facing(last).to_string(), "a");
/// assert_eq!(BOARD.next(Hole::Pit(last), Side::South), Hole::Store(Side::South));
/// assert_eq!(BOARD.pit_named("E"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The pits in each row: up to nine, or up to eight with back rows.
    pub columns: u8,
    /// Whether each player has a second row, and sows round their own two.
    pub back_rows: bool,
    /// Where the stores are.
    pub stores: Stores,
    /// Whether sowing passes through the mover's store.
    pub sown_stores: bool,
    /// Whether each player has a [`Hole::Reserve`].
    pub reserves: bool,
    /// Whether a [`Hole::SharedEnd`] joins the two rows at either end.
    pub shared_ends: bool,
    /// Which way round the seeds go.
    pub course: Course,
    /// Whether its players number each row's pits from 1, whatever their names in notation.
    pub numbered_pits: bool,
    /// Whether its players lay the seeds in pairs, to see which pits are odd.
    pub seeds_in_pairs: bool,
    /// The column of each front row whose pit is carved square, if one is.
    pub square_column: Option<u8>,
    /// The most seeds that a position may hold, stores included and debts taken off.
    pub max_seeds: u8,
    /// The most that a player may owe. With [`Layout::max_seeds`] it is at most 255.
    pub max_debt: u8,
    /// The marks that its holes can have: two kinds at most.
    pub marks: &'static [Mark],
    /// How the game reads and writes what follows the side to move in a position.
    pub notes: Notes,
}

/// Where a board has its stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stores {
    /// It has none, and its game has no score.
    None,
    /// Each is after its owner's last pit.
    AtTheEnds,
    /// They lie between the rows.
    InTheMiddle,
    /// Each player keeps their winnings in front of them.
    OffTheBoard,
}

/// Which way round a board is sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Course {
    /// Each player's pits are named from their left, and sown in that order.
    CounterClockwise,
    /// The mirror image: they are named from the right, and sown in that order.
    Clockwise,
    /// They are named from the left, and each move has a [`Direction`].
    EitherWay,
}

impl Layout {
    /// Two rows of lettered pits for up to 72 seeds, sown counter-clockwise past the stores.
    pub const fn new(columns: u8) -> Self {
        assert!(columns >= 1 && columns <= Pit::LONGEST_ONLY_ROW);
        Self {
            columns,
            back_rows: false,
            stores: Stores::AtTheEnds,
            sown_stores: false,
            reserves: false,
            shared_ends: false,
            course: Course::CounterClockwise,
            numbered_pits: false,
            seeds_in_pairs: false,
            square_column: None,
            max_seeds: 72,
            max_debt: 0,
            marks: &[],
            notes: Notes::WAITING_CHAIN,
        }
    }

    /// Whether the players have stores, and so a score.
    pub const fn has_stores(&self) -> bool {
        !matches!(self.stores, Stores::None)
    }

    /// What this board's players call a pit.
    pub fn label(&self, pit: Pit) -> String {
        if self.numbered_pits {
            (pit.column + 1).to_string()
        } else {
            pit.to_string()
        }
    }

    /// The pit at `index` among [`Layout::pits_of`] a player.
    pub fn pit(&self, side: Side, index: usize) -> Option<Pit> {
        self.pits_of(side).nth(index)
    }

    /// The pit that has `name` in notation.
    pub fn pit_named(&self, name: &str) -> Option<Pit> {
        Pit::parse(name.as_bytes()).filter(|&pit| self.has_pit(pit))
    }

    /// The pits of a player's row that faces the opponent, in the order of their names.
    #[inline]
    pub fn row(&self, side: Side) -> impl DoubleEndedIterator<Item = Pit> + Clone + use<> {
        let first = self.first_pit(side);
        (0..self.columns).map(move |column| first.in_column(column))
    }

    /// All of a player's pits, in the order of their names.
    #[inline]
    pub fn pits_of(&self, side: Side) -> impl DoubleEndedIterator<Item = Pit> + Clone + use<> {
        let first = self.first_pit(side);
        let columns = self.columns;
        let count = if self.back_rows { 2 * columns } else { columns };
        (0..count).map(move |index| match index.checked_sub(columns) {
            None => first.in_column(index),
            Some(column) => Pit {
                side,
                row: Row::Back,
                column,
            },
        })
    }

    /// South's pits, then North's.
    pub fn pits(&self) -> impl DoubleEndedIterator<Item = Pit> + Clone + use<> {
        self.pits_of(Side::South).chain(self.pits_of(Side::North))
    }

    /// Every hole, in the order of notation: each player's pits and the shared end after them, then
    /// the stores, then the reserves.
    pub fn holes(&self) -> impl Iterator<Item = Hole> + Clone + use<> {
        let half_of_board = |side| {
            let end = self.shared_ends.then_some(Hole::SharedEnd(side));
            self.pits_of(side).map(Hole::Pit).chain(end)
        };
        let stores = self.has_stores().then_some(Side::BOTH.map(Hole::Store));
        let reserves = self.reserves.then_some(Side::BOTH.map(Hole::Reserve));
        let off_the_rows = stores.into_iter().chain(reserves).flatten();
        half_of_board(Side::South)
            .chain(half_of_board(Side::North))
            .chain(off_the_rows)
    }

    /// The opponent's pit in the same column of the board, in the same one of their rows.
    pub const fn facing(&self, pit: Pit) -> Pit {
        Pit {
            side: pit.side.opponent(),
            row: pit.row,
            column: self.columns - 1 - pit.column,
        }
    }

    /// Every move that starts from a pit of `side`, legal or not, in the order of their names.
    #[inline]
    pub fn sowings(&self, side: Side) -> impl Iterator<Item = Move> + Clone + use<> {
        let directions: &[Option<Direction>] = match self.course {
            Course::EitherWay => &[Some(Direction::Left), Some(Direction::Right)],
            _ => &[None],
        };
        self.pits_of(side).flat_map(move |pit| {
            directions
                .iter()
                .map(move |&direction| Move::from_pit(pit, direction))
        })
    }

    /// The first and last of each player's [`Layout::sowings`], for a message: `A-F, a-f`.
    pub fn move_ranges(&self) -> String {
        let range = |side| {
            let moves: Vec<Move> = self.sowings(side).collect();
            format!("{}-{}", moves[0], moves[moves.len() - 1])
        };
        format!("{}, {}", range(Side::South), range(Side::North))
    }

    /// Whether `mv` names a pit of this board, with a direction just if one is needed. Sowing on and
    /// stopping are moves of every board.
    #[inline]
    pub(crate) fn has_move(&self, mv: Move) -> bool {
        let Some(pit) = mv.pit() else {
            return true;
        };
        self.has_pit(pit) && mv.direction().is_some() == (self.course == Course::EitherWay)
    }

    #[inline]
    fn has_pit(&self, pit: Pit) -> bool {
        pit.column < self.columns && self.back_rows == (pit.row != Row::Only)
    }

    #[inline]
    pub(crate) const fn first_pit(&self, side: Side) -> Pit {
        Pit {
            side,
            row: if self.back_rows {
                Row::Front
            } else {
                Row::Only
            },
            column: 0,
        }
    }
}
