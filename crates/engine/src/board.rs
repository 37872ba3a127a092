//! A position packed for speed, as the player to move sees it.

use mancala_rules::{Move, PITS_PER_SIDE, Pit, Position, Side, Turn};

/// The bytes of a side's word that hold its pits.
pub const ROW: u64 = (1 << STORE_SHIFT) - 1;
pub const STORE_SHIFT: usize = 8 * PITS_PER_SIDE;
const CHAIN_SHIFT: usize = STORE_SHIFT + 8;

/// A move as the player to move sees it: a column of the own row, or one of the two below.
pub type Choice = u8;
pub const SOW_ON: Choice = PITS_PER_SIDE as u8;
pub const STOP: Choice = SOW_ON + 1;

/// The move that `choice` stands for when `side` makes it.
pub fn to_move(choice: Choice, side: Side) -> Move {
    match Pit::new(side, choice.into()) {
        Some(pit) => Move::Sow(pit),
        None if choice == SOW_ON => Move::SowOn,
        None => Move::Stop,
    }
}

/// One word a side: a byte for each pit, then the store. The mover's last byte is a waiting chain.
///
/// Pits are numbered in sowing order from the mover's first, 0 to 11.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

/// The seeds in a column of a side's word.
#[inline]
pub const fn seeds_at(word: u64, column: usize) -> usize {
    (word >> (8 * column)) as u8 as usize
}

/// The seeds in the pits of a side's word.
#[inline]
pub const fn row_seeds(word: u64) -> i32 {
    (word.wrapping_mul(0x0101_0101_0101) >> (STORE_SHIFT - 8)) as u8 as i32
}

/// The seeds in the store of a side's word.
#[inline]
pub const fn store(word: u64) -> i32 {
    seeds_at(word, PITS_PER_SIDE) as i32
}

impl Board {
    /// `position` as `side` sees it.
    pub fn new(position: &Position, side: Side) -> Self {
        let word = |side: Side| {
            let pits = side.pits().rev().map(|pit| position.pit(pit));
            pits.fold(position.store(side).into(), |word: u64, seeds| {
                word << 8 | u64::from(seeds)
            })
        };
        let board = Self {
            own: word(side),
            other: word(side.opponent()),
        };
        match position.turn() {
            Turn::Chain(_, pit) if pit.side() == side => board.waiting_at(pit.column()),
            Turn::Chain(_, pit) => board.waiting_at(PITS_PER_SIDE + pit.column()),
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

    #[inline]
    pub const fn pit(self, pit: usize) -> usize {
        if pit < PITS_PER_SIDE {
            seeds_at(self.own, pit)
        } else {
            seeds_at(self.other, pit - PITS_PER_SIDE)
        }
    }

    /// Empties a pit, and returns what it held.
    #[inline]
    pub const fn take(&mut self, pit: usize) -> usize {
        let seeds = self.pit(pit);
        if pit < PITS_PER_SIDE {
            self.own &= !(0xff << (8 * pit));
        } else {
            self.other &= !(0xff << (8 * (pit - PITS_PER_SIDE)));
        }
        seeds
    }

    /// Adds seeds to a pit.
    #[inline]
    pub const fn add(&mut self, pit: usize, seeds: usize) {
        if pit < PITS_PER_SIDE {
            self.own += (seeds as u64) << (8 * pit);
        } else {
            self.other += (seeds as u64) << (8 * (pit - PITS_PER_SIDE));
        }
    }

    /// Adds seeds to the mover's store.
    #[inline]
    pub const fn bank(&mut self, seeds: usize) {
        self.own += (seeds as u64) << STORE_SHIFT;
    }

    #[inline]
    pub const fn waiting_at(mut self, pit: usize) -> Self {
        self.own |= (pit as u64 + 1) << CHAIN_SHIFT;
        self
    }

    /// Forgets a waiting chain, and returns its pit.
    #[inline]
    pub const fn take_chain(&mut self) -> Option<usize> {
        let chain = (self.own >> CHAIN_SHIFT) as usize;
        self.own &= (1 << CHAIN_SHIFT) - 1;
        chain.checked_sub(1)
    }

    #[inline]
    pub const fn has_empty_row(self) -> bool {
        self.own & ROW == 0 || self.other & ROW == 0
    }

    #[inline]
    pub const fn seeds_in_play(self) -> i32 {
        row_seeds(self.own + self.other)
    }

    /// How far the mover's store is ahead.
    #[inline]
    pub const fn margin(self) -> i32 {
        store(self.own) - store(self.other)
    }

    /// The margin if each side took its own row.
    #[inline]
    pub const fn margin_with_rows(self) -> i32 {
        self.margin() + row_seeds(self.own) - row_seeds(self.other)
    }

    #[inline]
    pub const fn without_stores(self) -> Self {
        let keep = !(0xff << STORE_SHIFT);
        Self {
            own: self.own & keep,
            other: self.other & keep,
        }
    }

    #[inline]
    pub const fn hash(self, salt: u64) -> u64 {
        mix(mix(self.own ^ salt) ^ self.other)
    }
}

/// Spreads every bit of `word` over the result, one to one.
#[inline]
const fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (word ^ word >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

/// What sowing a pit adds to a board.
#[derive(Clone, Copy)]
pub struct Sowing {
    pub added: Board,
    /// The hole of the last seed, as [`sowings`] numbers it.
    pub last: u8,
}

/// The number of the mover's store among the holes.
pub const STORE_HOLE: usize = 2 * PITS_PER_SIDE;
/// How many sizes a handful of seeds can have.
pub const HANDS: usize = mancala_rules::MAX_SEEDS as usize + 1;

/// Every sowing from the first `PITS` pits, by pit and by seeds in hand. It either feeds the
/// mover's store or skips its origin, as the two families do.
pub const fn sowings<const PITS: usize>(into_store: bool) -> [[Sowing; HANDS]; PITS] {
    let nothing = Sowing {
        added: Board { own: 0, other: 0 },
        last: 0,
    };
    let mut all = [[nothing; HANDS]; PITS];
    let mut origin = 0;
    while origin < PITS {
        let (mut added, mut hole, mut seeds) = (nothing.added, origin, 1);
        while seeds < HANDS {
            hole = match hole {
                STORE_HOLE => PITS_PER_SIDE,
                _ if into_store && hole == PITS_PER_SIDE - 1 => STORE_HOLE,
                _ => (hole + 1) % STORE_HOLE,
            };
            match hole {
                _ if hole == origin && !into_store => continue,
                STORE_HOLE => added.bank(1),
                _ => added.add(hole, 1),
            }
            all[origin][seeds] = Sowing {
                added,
                last: hole as u8,
            };
            seeds += 1;
        }
        origin += 1;
    }
    all
}

impl Sowing {
    /// Adds the seeds to `board`, and returns the hole of the last one.
    #[inline]
    pub const fn apply(&self, board: &mut Board) -> usize {
        board.own += self.added.own;
        board.other += self.added.other;
        self.last as usize
    }
}
