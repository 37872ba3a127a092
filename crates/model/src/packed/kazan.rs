//! Togyzkumalak and Bestemshe, on a board of their own: nine pits and a store need more than a word.

use mancala_rules::{Position, Side};

use super::ring::seeds_of;
use crate::board::{AnyBoard, SearchBoard, mix};
use crate::model::{Child, Choice, Cycles, Ending, Model, Next};

const MOST: usize = KazanBoard::MAX_COLUMNS;
/// The bytes of a side that follow its pits.
const STORE: usize = MOST;
/// One more than the column that the other side has claimed, or 0.
const CLAIMED: usize = MOST + 1;
const COLUMNS: usize = MOST + 2;

/// A byte for each pit in sowing order, and the three above.
type Half = [u8; 16];

/// The mover's half and the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub struct KazanBoard([Half; 2]);

/// A seed in each of the first so many pits.
static ONES: [u128; MOST + 1] = {
    let (mut ones, mut pits) = ([0; MOST + 1], 1);
    while pits <= MOST {
        ones[pits] = ones[pits - 1] << 8 | 1;
        pits += 1;
    }
    ones
};

impl KazanBoard {
    /// The pits in a row of Togyzkumalak.
    pub const MAX_COLUMNS: usize = 9;

    /// The board of a game that is not over.
    pub fn new(position: &Position) -> Self {
        let mover = position.mover().unwrap_or(Side::South);
        Self([mover, mover.opponent()].map(|side| {
            let (mut half, row) = (Half::default(), position.row(side));
            half[..row.len()].copy_from_slice(row);
            let mut pits = position.layout().row(side);
            let claimed = pits.find(|&pit| position.is_marked(pit.into()));
            half[STORE] = position.store(side);
            half[CLAIMED] = claimed.map_or(0, |pit| pit.column() as u8 + 1);
            half[COLUMNS] = row.len() as u8;
            half
        }))
    }

    /// The seeds in the mover's row (0) or the opponent's (1).
    #[inline]
    pub fn row_seeds(&self, row: usize) -> u8 {
        let first_eight = u128::from_le_bytes(self.0[row]) as u64;
        seeds_of(first_eight) + self.0[row][MOST - 1]
    }

    /// The seeds in each pit of a row.
    #[inline]
    pub fn row(&self, row: usize) -> &[u8] {
        &self.0[row][..self.columns()]
    }

    /// The column of a row that is the other player's tuzdyk.
    #[inline]
    pub fn claimed(&self, row: usize) -> Option<usize> {
        usize::from(self.0[row][CLAIMED]).checked_sub(1)
    }

    /// The most that one move of a row's player would capture, and whether any would claim a tuzdyk.
    #[inline(always)]
    pub fn prizes(&self, row: usize) -> (u8, bool) {
        let (mut most, mut claims) = (0, false);
        for (column, &seeds) in self.row(row).iter().enumerate() {
            let (laps, last) = self.laps_and_place(column + hand(seeds));
            if let Some(target) = last.checked_sub(self.columns())
                && self.claimed(1 - row) != Some(target)
            {
                let holds = self.0[1 - row][target] + laps + 1;
                most = most.max(holds * (1 - holds % 2));
                claims |= holds == 3 && self.may_claim(1 - row, target);
            }
        }
        (most, claims)
    }

    /// How often a walk of `steps` from the first pit goes round, and where it ends.
    #[inline(always)]
    fn laps_and_place(&self, mut steps: usize) -> (u8, usize) {
        let (mut laps, pits) = (0, 2 * self.columns());
        while steps >= pits {
            laps += 1;
            steps -= pits;
        }
        (laps, steps)
    }

    #[inline(always)]
    fn may_claim(&self, row: usize, column: usize) -> bool {
        self.columns() == MOST
            && column < MOST - 1
            && self.claimed(row).is_none()
            && self.claimed(1 - row) != Some(column)
    }

    /// Moves a pit's seeds to the store of the other row's player.
    #[inline(always)]
    fn forfeit(&mut self, row: usize, column: usize) {
        self.0[1 - row][STORE] += std::mem::take(&mut self.0[row][column]);
    }

    /// The margin if each side took its own row.
    #[inline]
    fn margin_with_rows(&self) -> i32 {
        self.margin() + i32::from(self.row_seeds(0)) - i32::from(self.row_seeds(1))
    }

    #[inline(always)]
    fn sow(mut self, origin: usize) -> Child<Self> {
        let (columns, banked) = (self.columns(), self.0[0][STORE]);
        let hand = hand(self.0[0][origin]);
        self.0[0][origin] -= hand as u8;
        // As if sown from the first pit, less a seed in each pit up to the origin.
        let (laps, last) = self.laps_and_place(origin + hand);
        let rounds = ONES[columns] * u128::from(laps);
        let own = rounds + ONES[columns.min(last + 1)] - ONES[origin + 1];
        let other = rounds + ONES[(last + 1).saturating_sub(columns)];
        for (half, sown) in self.0.iter_mut().zip([own, other]) {
            *half = (u128::from_le_bytes(*half) + sown).to_le_bytes();
        }
        for row in 0..2 {
            if let Some(column) = self.claimed(row) {
                self.forfeit(row, column);
            }
        }
        if let Some(column) = last.checked_sub(columns) {
            let holds = self.0[1][column];
            if holds.is_multiple_of(2) {
                self.forfeit(1, column);
            } else if holds == 3 && self.may_claim(1, column) {
                self.forfeit(1, column);
                self.0[1][CLAIMED] = column as u8 + 1;
            }
        }
        let is_over = self.row_seeds(1) == 0 || self.margin().abs() > self.seeds_in_play().into();
        Child {
            board: Self([self.0[1], self.0[0]]),
            choice: origin as Choice,
            next: if is_over {
                Next::Over(Ending::by(self.margin_with_rows()))
            } else {
                Next::Opponent
            },
            gain: self.0[0][STORE] - banked,
        }
    }
}

/// The seeds that leave a pit: one stays, unless it is alone.
#[inline(always)]
fn hand(seeds: u8) -> usize {
    usize::from(seeds - u8::from(seeds > 1))
}

impl From<KazanBoard> for AnyBoard {
    #[inline]
    fn from(board: KazanBoard) -> Self {
        Self::Kazan(board)
    }
}

impl SearchBoard for KazanBoard {
    #[inline]
    fn columns(self) -> usize {
        usize::from(self.0[0][COLUMNS]).min(MOST)
    }

    #[inline]
    fn pit(self, pit: usize) -> usize {
        self.0[pit / self.columns()][pit % self.columns()].into()
    }

    #[inline]
    fn margin(self) -> i32 {
        i32::from(self.0[0][STORE]) - i32::from(self.0[1][STORE])
    }

    #[inline]
    fn seeds_in_play(self) -> u8 {
        self.row_seeds(0) + self.row_seeds(1)
    }

    #[inline]
    fn has_empty_row(self) -> bool {
        self.row_seeds(0) == 0 || self.row_seeds(1) == 0
    }

    #[inline]
    fn hash(self, salt: u64) -> u64 {
        let [own, other] = self.0.map(u128::from_le_bytes);
        let rest = (own >> 64 | other >> 64 << 32) as u64;
        mix(mix(mix(own as u64 ^ salt) ^ other as u64) ^ rest)
    }
}

/// Either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KazanModel {
    Togyzkumalak,
    Bestemshe,
}

impl Model for KazanModel {
    type Board = KazanBoard;

    fn board(self, position: &Position) -> KazanBoard {
        KazanBoard::new(position)
    }

    #[inline]
    fn children(self, board: KazanBoard, mut visit: impl FnMut(Child<KazanBoard>)) {
        for column in (0..board.columns()).rev() {
            if board.0[0][column] > 0 {
                visit(board.sow(column));
            }
        }
    }

    #[inline]
    fn key(self, board: KazanBoard, salt: u64) -> u64 {
        board.hash(salt)
    }

    fn stores_matter(self) -> bool {
        true
    }

    fn is_wild(self) -> bool {
        false
    }

    #[inline]
    fn stakes(self) -> i32 {
        match self {
            Self::Togyzkumalak => 3,
            Self::Bestemshe => 1,
        }
    }

    /// Each of at least ten pits has to be sown before a position can come back, and turns alternate.
    #[inline]
    fn cycles(self) -> Option<Cycles> {
        Some(Cycles {
            shortest: 10,
            step: 2,
        })
    }

    #[inline]
    fn stalemate(self, board: KazanBoard) -> i32 {
        board.margin_with_rows()
    }
}
