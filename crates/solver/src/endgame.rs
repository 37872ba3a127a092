//! The exact share of the side to move on every board with few seeds.

use mancala_rules::StoreOptions;

use crate::board::{Board, Next, ROW, Step};

const CLEARED_AT_ONCE: usize = 1 << 20;

/// A byte for each board, by rank. It grows a seed at a time and answers for the finished part.
pub(crate) struct Endgame {
    options: StoreOptions,
    shares: Vec<u8>,
    /// The seeds on the largest boards that there is memory for.
    limit: u8,
    /// Boards with at most this many seeds are finished.
    ready: u8,
    /// The seeds in the lighter row of the boards being worked on.
    split: u8,
    /// The lighter rows still to do, last first.
    light: Vec<u64>,
    /// The rows that each of those is paired with.
    heavy: Vec<u64>,
}

/// Every row of `seeds`. A sowing that stays within the row gives an earlier one.
fn rows(seeds: u8) -> Vec<u64> {
    fn fill(row: u64, pit: usize, left: u8, rows: &mut Vec<u64>) {
        if pit == 0 {
            return rows.push(row | u64::from(left));
        }
        for here in (0..=left).rev() {
            fill(
                row | u64::from(here) << (8 * pit),
                pit - 1,
                left - here,
                rows,
            );
        }
    }
    let mut rows = Vec::new();
    fill(0, ROW - 1, seeds, &mut rows);
    rows
}

impl Endgame {
    /// Reserves room for boards of up to `seeds`, or as many as memory allows.
    pub fn new(options: StoreOptions, seeds: u8) -> Self {
        let mut shares = Vec::new();
        let fits = |&seeds: &u8| {
            usize::try_from(Board::count(seeds)).is_ok_and(|n| shares.try_reserve_exact(n).is_ok())
        };
        let limit = (1..=seeds).rev().find(fits).unwrap_or(0);
        // A board of one seed has an empty row, so there is nothing to work out.
        Self {
            options,
            shares,
            limit,
            ready: 1,
            split: 0,
            light: Vec::new(),
            heavy: Vec::new(),
        }
    }

    /// Starts again, in the same memory, unless the table is for these options.
    pub fn retarget(&mut self, options: StoreOptions) {
        if self.options != options {
            (self.options, self.ready, self.split) = (options, 1, 0);
            self.light.clear();
        }
    }

    /// The seeds up to which the table answers for `options`.
    pub fn reach(&self, options: StoreOptions) -> u8 {
        if self.options == options {
            self.ready
        } else {
            0
        }
    }

    /// The seeds up to which the table answers once it is built.
    pub fn limit(&self) -> u8 {
        self.limit
    }

    /// The share of the side to move on a board within reach.
    #[inline]
    pub fn share(&self, rank: u64) -> u8 {
        self.shares[rank as usize]
    }

    /// Like [`Endgame::share`], for any rank, to bring it into the cache.
    #[inline]
    pub fn touch(&self, rank: u64) -> u64 {
        self.shares
            .get(rank as usize)
            .map_or(0, |&share| share.into())
    }

    /// Takes a small step towards boards of one more seed. Returns its cost, in boards worked out.
    pub fn grow(&mut self) -> usize {
        let seeds = self.ready + 1;
        let (cleared, size) = (self.shares.len(), Board::count(seeds) as usize);
        if cleared < size {
            self.shares.resize(size.min(cleared + CLEARED_AT_ONCE), 0);
            return (self.shares.len() - cleared) / 64;
        }
        let Some(light) = self.light.pop() else {
            self.split += 1;
            if 2 * self.split > seeds {
                (self.ready, self.split) = (seeds, 0);
                return 0;
            }
            self.light = rows(self.split);
            self.light.reverse();
            self.heavy = rows(seeds - self.split);
            return self.heavy.len();
        };
        // A move either banks a seed, or advances the mover's row and turns the board. So the two
        // views of a board, taken in this order, need only what is already there.
        let pairs = match 2 * self.split == seeds {
            true => self.heavy.len() - self.light.len(),
            false => self.heavy.len(),
        };
        for index in 0..pairs {
            let heavy = self.heavy[index];
            self.work_out(Board {
                mine: light,
                theirs: heavy,
            });
            self.work_out(Board {
                mine: heavy,
                theirs: light,
            });
        }
        2 * pairs
    }

    #[inline(always)]
    fn work_out(&mut self, board: Board) {
        let mut best = 0;
        for pit in board.moves() {
            best = best.max(self.share_after(board.sow(self.options, pit)));
        }
        self.shares[board.rank() as usize] = best;
    }

    #[inline(always)]
    fn share_after(&self, step: Step) -> u8 {
        step.share(match step.next {
            Next::Over => 0,
            Next::Chain(pit) => self.share_in_chain(step.board, pit),
            Next::Pass | Next::Again => self.share(step.board.rank()),
        })
    }

    fn share_in_chain(&self, board: Board, pit: u8) -> u8 {
        let sown_on = self.share_after(board.sow_on(self.options, pit));
        sown_on.max(self.share_after(board.stop()))
    }
}
