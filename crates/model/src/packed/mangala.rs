//! Mangala.

use mancala_rules::Position;

use super::board::{COLUMNS, PITS, PackedBoard, ROW};
use super::sowing::STORE;
use super::store::{LAPS, child};
use crate::board::SearchBoard;
use crate::model::{Child, Ending, Model, Next};

/// The game. A move that ends it leaves the board as the mover sees it, uncounted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MangalaModel;

#[inline(always)]
fn sow(before: PackedBoard, origin: usize) -> Child {
    let (mut board, seeds) = (before, before.pit(origin));
    let last = LAPS.sow_some(&mut board, origin, seeds - usize::from(seeds > 1));
    if last < COLUMNS {
        let facing = PITS - 1 - last;
        if board.pit(last) == 1 && board.pit(facing) > 0 {
            let seeds = board.take(last) + board.take(facing);
            board.bank(seeds);
        }
    } else if last != STORE && board.pit(last).is_multiple_of(2) {
        let seeds = board.take(last);
        board.bank(seeds);
    }
    let mut child = child(before, board, origin);
    if board.has_empty_row() {
        let rest = i32::from(board.seeds_in_play());
        let rest = if board.own & ROW == 0 { rest } else { -rest };
        child.next = Next::Over(Ending::by(board.margin() + rest));
    } else if last != STORE {
        child.board = board.flipped();
        child.next = Next::Opponent;
    }
    child
}

impl Model for MangalaModel {
    type Board = PackedBoard;

    fn board(self, position: &Position) -> PackedBoard {
        PackedBoard::new(position)
    }

    #[inline(always)]
    fn children(self, board: PackedBoard, mut visit: impl FnMut(Child)) {
        for column in board.filled_columns() {
            visit(sow(board, column));
        }
    }

    #[inline]
    fn key(self, board: PackedBoard, salt: u64) -> u64 {
        board.without_stores().hash(salt)
    }

    fn stores_matter(self) -> bool {
        false
    }

    fn is_wild(self) -> bool {
        false
    }
}
