//! A packed twin of the store family's rules, seen from the side to move and without stores.

use mancala_rules::{
    Capture, Chain, FreeTurn, MAX_SEEDS, Move, PITS_PER_SIDE, Pit, Position, Side, StoreOptions,
    Turn,
};

pub(crate) const ROW: usize = PITS_PER_SIDE;
const PITS: usize = 2 * ROW;
const COUNTS: usize = MAX_SEEDS as usize + 1;
/// Where a sowing ends when it ends in no pit.
const STORE: u8 = PITS as u8;

/// The mover's row and the opponent's, a byte a pit in sowing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub(crate) mine: u64,
    pub(crate) theirs: u64,
}

/// What follows a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Next {
    /// The opponent picks a pit. The board has been turned to face them.
    Pass,
    /// The mover picks again.
    Again,
    /// The mover may sow on from this pit, counted from the start of their row.
    Chain(u8),
    /// The game is over and counted.
    #[default]
    Over,
}

/// Where a move leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The board afterwards.
    pub board: Board,
    /// The seeds that the mover banked.
    pub gain: u8,
    /// Who decides next.
    pub next: Next,
}

/// What one lap adds to the board and the store.
#[derive(Clone, Copy)]
struct Lap {
    mine: u64,
    theirs: u64,
    banked: u8,
    last: u8,
}

/// By origin and number of seeds.
static LAPS: [[Lap; COUNTS]; PITS] = {
    let none = Lap {
        mine: 0,
        theirs: 0,
        banked: 0,
        last: 0,
    };
    let mut laps = [[none; COUNTS]; PITS];
    let mut origin = 0;
    while origin < PITS {
        let mut lap = Lap {
            last: origin as u8,
            ..none
        };
        let mut seeds = 1;
        while seeds < COUNTS {
            lap.last = match lap.last as usize {
                last if last == ROW - 1 => STORE,
                last if last == PITS - 1 => 0,
                PITS => ROW as u8,
                _ => lap.last + 1,
            };
            match lap.last as usize {
                PITS => lap.banked += 1,
                pit @ ..ROW => lap.mine += 1 << (8 * pit),
                pit => lap.theirs += 1 << (8 * (pit - ROW)),
            }
            laps[origin][seeds] = lap;
            seeds += 1;
        }
        origin += 1;
    }
    laps
};

/// `FEWER[i][n]` counts the ways to put fewer than `n` seeds in `i + 1` pits.
static FEWER: [[u64; 128]; PITS] = {
    let mut ways = [[0; 128]; PITS];
    let mut pit = 0;
    while pit < PITS {
        let mut seeds = 1;
        while seeds <= COUNTS {
            let exactly = if pit == 0 { 1 } else { ways[pit - 1][seeds] };
            ways[pit][seeds] = ways[pit][seeds - 1] + exactly;
            seeds += 1;
        }
        pit += 1;
    }
    ways
};

/// Each byte of `row` added to those above it.
const fn running_sums(row: u64) -> u64 {
    row.wrapping_mul(0x0101_0101_0101_0101)
}

const fn row_seeds(row: u64) -> u8 {
    (running_sums(row) >> 56) as u8
}

impl Board {
    /// The bits that hold any [`Board::rank`].
    pub(crate) const RANK_BITS: u32 = FEWER[PITS - 1][COUNTS].ilog2() + 1;

    /// The pits of `position` as `side` sees them.
    pub fn new(position: &Position, side: Side) -> Self {
        let row = |side: Side| {
            let pits = side.pits().rev();
            pits.fold(0, |row, pit| row << 8 | u64::from(position.pit(pit)))
        };
        Self {
            mine: row(side),
            theirs: row(side.opponent()),
        }
    }

    /// The place of `pit`, counted from the start of the row of `side`.
    pub fn place(pit: Pit, side: Side) -> u8 {
        (pit.column() + if pit.side() == side { 0 } else { ROW }) as u8
    }

    /// How many boards hold at most `seeds`.
    pub(crate) fn count(seeds: u8) -> u64 {
        FEWER[PITS - 1][usize::from(seeds) + 1]
    }

    /// The board's place among all boards, those with fewer seeds first.
    #[inline]
    pub(crate) fn rank(self) -> u64 {
        let mine = running_sums(self.mine);
        let theirs = running_sums(self.theirs + (mine >> 56));
        let term = |sums: u64, column: usize| (sums >> (8 * column)) as usize & 127;
        (0..ROW)
            .map(|i| FEWER[i][term(mine, i)] + FEWER[ROW + i][term(theirs, i)])
            .sum()
    }

    /// The seeds in both rows.
    #[inline]
    pub const fn seeds(self) -> u8 {
        row_seeds(self.mine + self.theirs)
    }

    /// The seeds in a pit, counted from the start of the mover's row.
    #[inline]
    pub const fn pit(self, pit: usize) -> u8 {
        if pit < ROW {
            (self.mine >> (8 * pit)) as u8
        } else {
            (self.theirs >> (8 * (pit - ROW))) as u8
        }
    }

    /// The mover's pits that hold seeds, nearest the store first.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = usize> {
        let mut filled = (self.mine + 0x7f7f_7f7f_7f7f) & 0x8080_8080_8080;
        std::iter::from_fn(move || {
            let bit = filled.checked_ilog2()?;
            filled ^= 1 << bit;
            Some(bit as usize / 8)
        })
    }

    #[inline]
    fn take(&mut self, pit: usize) -> u8 {
        let seeds = self.pit(pit);
        if pit < ROW {
            self.mine &= !(0xff << (8 * pit));
        } else {
            self.theirs &= !(0xff << (8 * (pit - ROW)));
        }
        seeds
    }

    /// Sows one lap. Returns the seeds banked and where the last one fell.
    #[inline]
    fn lap(&mut self, origin: usize) -> (u8, u8) {
        let lap = &LAPS[origin][usize::from(self.take(origin))];
        self.mine += lap.mine;
        self.theirs += lap.theirs;
        (lap.banked, lap.last)
    }

    /// Sows from `origin`, through any forced chain.
    #[inline(always)]
    pub fn sow(mut self, options: StoreOptions, origin: usize) -> Step {
        let (mut gain, mut last) = self.lap(origin);
        if options.chain != Chain::Off {
            while last != STORE && self.pit(last.into()) > 1 {
                if options.chain == Chain::Optional {
                    return Step {
                        board: self,
                        gain,
                        next: Next::Chain(last),
                    };
                }
                let (banked, end) = self.lap(last.into());
                (gain, last) = (gain + banked, end);
            }
        }
        let pit = usize::from(last);
        if pit < ROW && self.pit(pit) == 1 {
            let facing = PITS - 1 - pit;
            let captures = match options.capture {
                Capture::Always => true,
                Capture::Facing => self.pit(facing) > 0,
                Capture::Off => false,
            };
            if captures {
                gain += self.take(pit) + self.take(facing);
            }
        }
        self.finish(gain, last == STORE && options.free_turn == FreeTurn::On)
    }

    /// [`Board::sow`] out of line, for chains and other rare paths.
    #[inline(never)]
    pub(crate) fn sow_on(self, options: StoreOptions, pit: u8) -> Step {
        self.sow(options, pit.into())
    }

    /// Plays a move that is legal at `turn`.
    pub fn play(self, options: StoreOptions, turn: Turn, mv: Move) -> Step {
        match (turn, mv) {
            (Turn::Pick(side), Move::Sow(pit)) | (Turn::Chain(side, pit), Move::SowOn) => {
                self.sow_on(options, Self::place(pit, side))
            }
            _ => self.stop(),
        }
    }

    /// Stops a waiting chain.
    pub(crate) fn stop(self) -> Step {
        self.finish(0, false)
    }

    #[inline(always)]
    fn finish(self, gain: u8, again: bool) -> Step {
        let Self { mine, theirs } = self;
        if mine == 0 || theirs == 0 {
            let gain = gain + row_seeds(mine);
            return Step {
                gain,
                ..Step::default()
            };
        }
        let (board, next) = match again {
            true => (self, Next::Again),
            false => (
                Self {
                    mine: theirs,
                    theirs: mine,
                },
                Next::Pass,
            ),
        };
        Step { board, gain, next }
    }
}

impl Step {
    /// Calls `visit` with each step that can follow this one.
    #[inline(always)]
    pub(crate) fn for_each_reply(&self, options: StoreOptions, mut visit: impl FnMut(Step)) {
        if let Next::Chain(pit) = self.next {
            visit(self.board.sow_on(options, pit));
            visit(self.board.stop());
        } else {
            for pit in self.board.moves() {
                visit(self.board.sow(options, pit));
            }
        }
    }

    /// What the mover takes in all, if whoever decides next takes `later` of the seeds left.
    #[inline]
    pub(crate) fn share(&self, later: u8) -> u8 {
        match self.next {
            Next::Pass => self.gain + self.board.seeds() - later,
            _ => self.gain + later,
        }
    }
}
