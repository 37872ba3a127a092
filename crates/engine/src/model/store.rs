//! Bantumi, Kalah and Avalanche.

use mancala_rules::{Capture, Chain, FreeTurn, PITS_PER_SIDE, StoreOptions};

use super::{Child, Model, Next};
use crate::board::{Board, Choice, HANDS, SOW_ON, STOP, STORE_HOLE, Sowing, sowings, store};

static SOWINGS: &[[Sowing; HANDS]; STORE_HOLE] = &sowings(true);

#[derive(Clone, Copy)]
pub struct StoreModel(pub StoreOptions);

impl StoreModel {
    #[inline]
    fn sow(&self, before: Board, origin: usize, choice: Choice) -> Child {
        let (mut board, mut last) = (before, origin);
        loop {
            last = SOWINGS[last][board.take(last)].apply(&mut board);
            if self.0.chain != Chain::Forced || last == STORE_HOLE || board.pit(last) == 1 {
                break;
            }
        }
        let mut again = false;
        if last == STORE_HOLE {
            again = self.0.free_turn == FreeTurn::On;
        } else if board.pit(last) > 1 {
            if self.0.chain == Chain::Optional {
                let gain = (store(board.own) - store(before.own)) as u8;
                return Child {
                    board: board.waiting_at(last),
                    choice,
                    next: Next::Mover,
                    gain,
                };
            }
        } else if last < PITS_PER_SIDE {
            let facing = STORE_HOLE - 1 - last;
            if self.0.capture == Capture::Always
                || self.0.capture == Capture::Facing && board.pit(facing) > 0
            {
                let seeds = board.take(last) + board.take(facing);
                board.bank(seeds);
            }
        }
        finish(before, board, choice, again)
    }
}

#[inline]
fn finish(before: Board, after: Board, choice: Choice, again: bool) -> Child {
    let (board, next) = if after.has_empty_row() {
        (after, Next::Over(after.margin_with_rows() as i8))
    } else if again {
        (after, Next::Mover)
    } else {
        (after.flipped(), Next::Opponent)
    };
    Child {
        board,
        choice,
        next,
        gain: (store(after.own) - store(before.own)) as u8,
    }
}

impl Model for StoreModel {
    const REPEATS: bool = false;

    fn is_wild(&self) -> bool {
        self.0.chain != Chain::Off
    }

    #[inline]
    fn children(&self, mut board: Board, mut visit: impl FnMut(Child)) {
        if let Some(pit) = board.take_chain() {
            visit(self.sow(board, pit, SOW_ON));
            visit(finish(board, board, STOP, false));
            return;
        }
        for column in (0..PITS_PER_SIDE).rev() {
            if board.pit(column) > 0 {
                visit(self.sow(board, column, column as Choice));
            }
        }
    }
}
