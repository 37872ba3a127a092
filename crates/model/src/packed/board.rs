//! A position packed for speed.

use mancala_rules::{Position, Side, Turn};

use crate::board::{AnyBoard, SearchBoard, mix};

/// The pits in each row.
pub const COLUMNS: usize = 6;
/// The pits in both rows.
pub const PITS: usize = 2 * COLUMNS;
/// How many different numbers of seeds a board can hold.
pub const COUNTS: usize = 73;

const STORE_SHIFT: usize = 8 * COLUMNS;
const CHAIN_SHIFT: usize = STORE_SHIFT + 8;
/// The bytes of a side's word that hold its pits.
pub const ROW: u64 = (1 << STORE_SHIFT) - 1;

/// One word a side: a byte for each pit in sowing order, then the store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PackedBoard {
    /// The mover's word. Its last byte is a waiting chain.
    pub own: u64,
    /// The opponent's word.
    pub other: u64,
}

/// A byte of a side's word: the seeds of a column or, after those, of the store.
#[inline]
pub const fn byte(word: u64, index: usize) -> u8 {
    (word >> (8 * index)) as u8
}

/// Each pit of a side's word added to those after it.
#[inline]
pub const fn running_sums(word: u64) -> u64 {
    word.wrapping_mul(0x0101_0101_0101)
}

/// The seeds in the pits of a side's word.
#[inline]
pub const fn row_seeds(word: u64) -> u8 {
    byte(running_sums(word), COLUMNS - 1)
}

impl From<PackedBoard> for AnyBoard {
    #[inline]
    fn from(board: PackedBoard) -> Self {
        Self::Packed(board)
    }
}

impl SearchBoard for PackedBoard {
    #[inline]
    fn columns(self) -> usize {
        COLUMNS
    }

    #[inline]
    fn pit(self, pit: usize) -> usize {
        if pit < COLUMNS {
            byte(self.own, pit).into()
        } else {
            byte(self.other, pit - COLUMNS).into()
        }
    }

    #[inline]
    fn margin(self) -> i32 {
        i32::from(byte(self.own, COLUMNS)) - i32::from(byte(self.other, COLUMNS))
    }

    #[inline]
    fn seeds_in_play(self) -> u8 {
        row_seeds(self.own + self.other)
    }

    #[inline]
    fn has_empty_row(self) -> bool {
        self.own & ROW == 0 || self.other & ROW == 0
    }

    #[inline]
    fn hash(self, salt: u64) -> u64 {
        mix(mix(self.own ^ salt) ^ self.other)
    }
}

impl PackedBoard {
    /// The board of a game that is not over.
    pub fn new(position: &Position) -> Self {
        let side = position.mover().unwrap_or(Side::South);
        let word = |side: Side| {
            let (pits, store) = (position.row(side).iter(), position.store(side).into());
            pits.rfold(store, |word: u64, &seeds| word << 8 | u64::from(seeds))
        };
        let (own, other) = (word(side), word(side.opponent()));
        let board = Self { own, other };
        match position.turn() {
            Turn::Chain(_, pit) if pit.side() == side => board.waiting_at(pit.column()),
            Turn::Chain(_, pit) => board.waiting_at(COLUMNS + pit.column()),
            _ => board,
        }
    }

    /// The same board as the opponent sees it.
    #[inline]
    pub const fn flipped(self) -> Self {
        Self {
            own: self.other,
            other: self.own,
        }
    }

    /// The same board with both stores empty.
    #[inline]
    pub const fn without_stores(mut self) -> Self {
        self.own &= !(0xff << STORE_SHIFT);
        self.other &= ROW;
        self
    }

    /// Empties a pit, and returns what it held.
    #[inline]
    pub fn take(&mut self, pit: usize) -> usize {
        let seeds = self.pit(pit);
        if pit < COLUMNS {
            self.own &= !(0xff << (8 * pit));
        } else {
            self.other &= !(0xff << (8 * (pit - COLUMNS)));
        }
        seeds
    }

    /// Adds seeds to a pit.
    #[inline]
    pub const fn add(&mut self, pit: usize, seeds: usize) {
        if pit < COLUMNS {
            self.own += (seeds as u64) << (8 * pit);
        } else {
            self.other += (seeds as u64) << (8 * (pit - COLUMNS));
        }
    }

    /// The pit where a chain waits, if one does.
    #[inline]
    pub const fn chain(self) -> Option<usize> {
        ((self.own >> CHAIN_SHIFT) as usize).checked_sub(1)
    }

    /// The mover's columns that hold seeds, the last first.
    #[inline]
    pub(crate) fn filled_columns(self) -> impl Iterator<Item = usize> {
        let mut filled = (self.own + 0x7f7f_7f7f_7f7f) & 0x8080_8080_8080;
        std::iter::from_fn(move || {
            let bit = filled.checked_ilog2()?;
            filled ^= 1 << bit;
            Some(bit as usize / 8)
        })
    }

    /// Adds seeds to the mover's store.
    #[inline]
    pub(crate) const fn bank(&mut self, seeds: usize) {
        self.own += (seeds as u64) << STORE_SHIFT;
    }

    #[inline]
    pub(crate) const fn waiting_at(mut self, pit: usize) -> Self {
        self.own |= (pit as u64 + 1) << CHAIN_SHIFT;
        self
    }

    #[inline]
    pub(crate) const fn without_chain(mut self) -> Self {
        self.own &= (1 << CHAIN_SHIFT) - 1;
        self
    }

    /// The margin if each side took its own row.
    #[inline]
    pub(crate) fn margin_with_rows(self) -> i32 {
        self.margin() + i32::from(row_seeds(self.own)) - i32::from(row_seeds(self.other))
    }
}
