//! Numbers the ways to put seeds in the pits, with fewer seeds first.
//!
//! The running totals of the pits, each plus its place, are a rising sequence, and the
//! combinatorial number system numbers those.

use mancala_rules::PITS_PER_SIDE;

use super::MAX_SEEDS;
use crate::board::Board;

const PITS: usize = 2 * PITS_PER_SIDE;

/// What a running total adds to the rank at each pit: `total + pit` choose `pit + 1`.
const TERMS: [[u32; MAX_SEEDS + 2]; PITS] = {
    let mut terms = [[0; MAX_SEEDS + 2]; PITS];
    let mut cell = 0;
    while cell < PITS * (MAX_SEEDS + 1) {
        let (pit, total) = (cell / (MAX_SEEDS + 1), cell % (MAX_SEEDS + 1) + 1);
        terms[pit][total] =
            terms[pit][total - 1] + if pit == 0 { 1 } else { terms[pit - 1][total] };
        cell += 1;
    }
    terms
};

/// How many boards have fewer than `seeds` in their pits.
pub const fn boards_below(seeds: usize) -> usize {
    TERMS[PITS - 1][seeds] as usize
}

#[inline]
pub fn rank(board: Board) -> usize {
    let (mut total, mut rank) = (0, 0);
    for (pit, terms) in TERMS.iter().enumerate() {
        total += board.pit(pit);
        rank += terms[total];
    }
    rank as usize
}

/// The board of this rank, which has `seeds` in its pits.
#[inline]
pub fn unrank(rank: usize, seeds: usize) -> Board {
    let (mut board, mut total) = (Board::default(), seeds);
    let mut rest = (rank - boards_below(seeds)) as u32;
    for pit in (1..PITS).rev() {
        let terms = &TERMS[pit - 1];
        let before = terms[1..].iter().filter(|&&term| term <= rest).count();
        board.add(pit, total - before);
        rest -= terms[before];
        total = before;
    }
    board.add(0, total);
    board
}
