//! Moves reckoned in shares: how many of the seeds in play a side takes.

use mancala_model::packed::{PackedBoard, StoreModel, row_seeds};
use mancala_model::{Child, Model, Next, SearchBoard};

/// Calls `visit` for each move on `board`. A move that ends the game gains the final count too.
#[inline(always)]
pub fn for_each_move(model: StoreModel, board: PackedBoard, mut visit: impl FnMut(Child)) {
    model.children(
        board,
        #[inline(always)]
        |mut child| {
            if let Next::Over(_) = child.next {
                child.gain += row_seeds(child.board.own);
                child.board = PackedBoard::default();
            }
            visit(child);
        },
    );
}

/// What the mover takes in all, if whoever decides next takes `later` of the seeds left.
#[inline]
pub fn total_share(child: &Child, later: u8) -> u8 {
    match child.next {
        Next::Opponent => child.gain + child.board.seeds_in_play() - later,
        _ => child.gain + later,
    }
}
