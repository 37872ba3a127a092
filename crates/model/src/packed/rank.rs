//! Numbers the ways to put seeds in the pits, with fewer seeds first.
//!
//! The running totals of the pits, each plus its place, are a rising sequence, and the
//! combinatorial number system numbers those.

use super::board::{COLUMNS, COUNTS, PITS, PackedBoard, byte, row_seeds, running_sums};

/// `FEWER[i][n]` counts the ways to put fewer than `n` seeds in `i + 1` pits. Seven bits index a
/// row, which spares the bounds check.
static FEWER: [[u64; 128]; PITS] = {
    let mut ways = [[0; 128]; PITS];
    let mut cell = 0;
    while cell < PITS * COUNTS {
        let (pit, seeds) = (cell / COUNTS, cell % COUNTS + 1);
        let exactly = if pit == 0 { 1 } else { ways[pit - 1][seeds] };
        ways[pit][seeds] = ways[pit][seeds - 1] + exactly;
        cell += 1;
    }
    ways
};

/// The bits that hold any [`rank`].
pub const RANK_BITS: u32 = FEWER[PITS - 1][COUNTS].ilog2() + 1;

/// How many boards have fewer than `seeds` in their pits.
#[inline]
pub fn boards_below(seeds: u8) -> u64 {
    FEWER[PITS - 1][usize::from(seeds)]
}

/// The place of the board's pits among all boards. The stores and a waiting chain do not count.
#[inline]
pub fn rank(board: PackedBoard) -> u64 {
    let own = running_sums(board.own);
    let other = running_sums(board.other + u64::from(row_seeds(board.own)));
    let total = |sums, column| usize::from(byte(sums, column) & 127);
    (0..COLUMNS)
        .map(|i| FEWER[i][total(own, i)] + FEWER[COLUMNS + i][total(other, i)])
        .sum()
}

/// The board of this rank, which has `seeds` in its pits.
#[inline]
pub fn unrank(rank: u64, seeds: u8) -> PackedBoard {
    let (mut board, mut total) = (PackedBoard::default(), usize::from(seeds));
    let mut rest = rank - boards_below(seeds);
    for pit in (1..PITS).rev() {
        let (fewer, mut before) = (&FEWER[pit - 1], total);
        while fewer[before] > rest {
            before -= 1;
        }
        board.add(pit, total - before);
        rest -= fewer[before];
        total = before;
    }
    board.add(0, total);
    board
}
