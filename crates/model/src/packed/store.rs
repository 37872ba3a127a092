//! Bantumi, Kalah and Avalanche.

use mancala_games::variants::store::{Capture, Chain, FreeTurn, StoreGame};

use super::board::{COLUMNS, PITS, PackedBoard, byte};
use super::sowing::{Laps, STORE};
use crate::board::SearchBoard;
use crate::model::{Child, Choice, Ending, Model, Next};

pub(super) static LAPS: Laps<PITS> = Laps::new(true);

/// The store family. A move that ends the game leaves the board as the mover sees it, uncounted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreModel {
    pub free_turn: FreeTurn,
    pub capture: Capture,
    pub chain: Chain,
}

impl From<StoreGame> for StoreModel {
    fn from(game: StoreGame) -> Self {
        Self {
            free_turn: game.free_turn,
            capture: game.capture,
            chain: game.chain,
        }
    }
}

impl StoreModel {
    /// Sows from `origin`, through any forced chain.
    #[inline(always)]
    fn sow(self, before: PackedBoard, origin: usize) -> Child {
        let mut board = before;
        let mut last = LAPS.sow(&mut board, origin);
        if self.chain != Chain::Off {
            while last != STORE && board.pit(last) > 1 {
                if self.chain == Chain::Optional {
                    return child(before, board.waiting_at(last), origin);
                }
                last = LAPS.sow(&mut board, last);
            }
        }
        if last < COLUMNS && board.pit(last) == 1 {
            let facing = PITS - 1 - last;
            if self.capture == Capture::Always
                || self.capture == Capture::Facing && board.pit(facing) > 0
            {
                let seeds = board.take(last) + board.take(facing);
                board.bank(seeds);
            }
        }
        let again = last == STORE && self.free_turn == FreeTurn::On;
        end_turn(child(before, board, origin), again)
    }

    /// Sowing on and stopping. Out of line, to keep the usual path short.
    #[inline(never)]
    fn chain_choices(self, board: PackedBoard, pit: usize) -> [Child; 2] {
        let mut sown_on = self.sow(board, pit);
        sown_on.choice = COLUMNS as Choice;
        [sown_on, end_turn(child(board, board, COLUMNS + 1), false)]
    }
}

/// A move whose player is still to decide.
#[inline(always)]
pub(super) fn child(before: PackedBoard, after: PackedBoard, choice: usize) -> Child {
    Child {
        choice: choice as Choice,
        gain: byte(after.own, COLUMNS) - byte(before.own, COLUMNS),
        ..Child::root(after)
    }
}

#[inline(always)]
fn end_turn(mut child: Child, again: bool) -> Child {
    if child.board.has_empty_row() {
        child.next = Next::Over(Ending::by(child.board.margin_with_rows()));
    } else if !again {
        child.board = child.board.flipped();
        child.next = Next::Opponent;
    }
    child
}

impl Model for StoreModel {
    type Board = PackedBoard;

    #[inline(always)]
    fn children(self, board: PackedBoard, mut visit: impl FnMut(Child)) {
        if let Some(pit) = board.chain() {
            let choices = self.chain_choices(board.without_chain(), pit);
            return choices.into_iter().for_each(visit);
        }
        for column in board.filled_columns() {
            visit(self.sow(board, column));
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
        self.chain != Chain::Off
    }
}
