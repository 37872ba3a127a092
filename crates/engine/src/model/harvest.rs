//! Awélé and Oware.

use mancala_rules::{GrandSlam, HarvestOptions, Leftover, Majority, PITS_PER_SIDE, Starvation};

use super::{Child, Model, Next};
use crate::board::{Board, Choice, HANDS, ROW, Sowing, seeds_at, sowings};

static SOWINGS: &[[Sowing; HANDS]; PITS_PER_SIDE] = &sowings(false);

#[derive(Clone, Copy)]
pub struct HarvestModel(pub HarvestOptions);

/// Whether a column holds enough seeds to reach the other row.
#[inline]
const fn reaches_across(word: u64, column: usize) -> bool {
    seeds_at(word, column) + column >= PITS_PER_SIDE
}

impl HarvestModel {
    #[inline]
    fn sow(&self, mut board: Board, column: usize) -> Child {
        let mut pit = SOWINGS[column][board.take(column)].apply(&mut board);
        let (mut reaped, mut gain) = (board, 0);
        while pit >= PITS_PER_SIDE && matches!(reaped.pit(pit), 2 | 3) {
            gain += reaped.take(pit);
            pit -= 1;
        }
        if reaped.other & ROW == 0 && self.0.grand_slam == GrandSlam::NoCapture {
            gain = 0;
        } else {
            board = reaped;
            board.bank(gain);
        }
        let board = board.flipped();
        let next = self
            .ending(board)
            .map_or(Next::Opponent, |margin| Next::Over(-margin as i8));
        Child {
            board,
            choice: column as Choice,
            next,
            gain: gain as u8,
        }
    }

    /// The mover's final margin, if the board ends the game.
    #[inline]
    fn ending(&self, board: Board) -> Option<i32> {
        if board.has_empty_row() {
            match self.0.starvation {
                Starvation::Reap if board.own & ROW == 0 => {
                    return Some(board.margin() + board.seeds_in_play());
                }
                Starvation::Feed if !(0..PITS_PER_SIDE).any(|c| reaches_across(board.own, c)) => {
                    return Some(board.margin_with_rows());
                }
                _ => {}
            }
        }
        (self.stores_matter() && board.margin().abs() > board.seeds_in_play())
            .then(|| self.stalemate(board))
    }
}

impl Model for HarvestModel {
    const REPEATS: bool = true;

    #[inline]
    fn children(&self, board: Board, mut visit: impl FnMut(Child)) {
        let must_feed = self.0.starvation == Starvation::Feed && board.other & ROW == 0;
        for column in (0..PITS_PER_SIDE).rev() {
            if board.pit(column) > 0 && (!must_feed || reaches_across(board.own, column)) {
                visit(self.sow(board, column));
            }
        }
    }

    #[inline]
    fn stalemate(&self, board: Board) -> i32 {
        match self.0.leftover {
            Leftover::Nobody => board.margin(),
            Leftover::Own => board.margin_with_rows(),
        }
    }

    #[inline]
    fn stores_matter(&self) -> bool {
        self.0.majority == Majority::Ends
    }
}
