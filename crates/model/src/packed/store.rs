//! Bantumi, Kalah and Avalanche.

use mancala_rules::{Position, Rules};

use super::board::{COLUMNS, PITS, PackedBoard, ROW, byte, row_seeds};
use super::options::{Capture, Chain, EmptyRow, FreeTurn, StoreLeftover};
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
    pub empty_row: EmptyRow,
    pub leftover: StoreLeftover,
}

impl StoreModel {
    pub(super) fn of(rules: Rules) -> Option<Self> {
        Some(Self {
            free_turn: FreeTurn::of(rules)?,
            capture: Capture::of(rules)?,
            chain: Chain::of(rules)?,
            empty_row: EmptyRow::of(rules)?,
            leftover: StoreLeftover::of(rules)?,
        })
    }

    /// Whether it has any of the house rules, which have networks of their own.
    pub fn has_house_rules(self) -> bool {
        self.capture == Capture::SeedStays
            || self.empty_row != EmptyRow::Ends
            || self.leftover != StoreLeftover::Own
    }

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
            } else if self.capture == Capture::SeedStays {
                let seeds = board.take(facing);
                board.bank(seeds);
            }
        }
        let again = last == STORE && self.free_turn == FreeTurn::On;
        self.end_turn(child(before, board, origin), again)
    }

    /// Sowing on and stopping. Out of line, to keep the usual path short.
    #[inline(never)]
    fn chain_choices(self, board: PackedBoard, pit: usize) -> [Child; 2] {
        let mut sown_on = self.sow(board, pit);
        sown_on.choice = COLUMNS as Choice;
        [
            sown_on,
            self.end_turn(child(board, board, COLUMNS + 1), false),
        ]
    }

    #[inline(always)]
    fn end_turn(self, mut child: Child, again: bool) -> Child {
        if child.board.has_empty_row() && self.empty_row_ends(child.board, again) {
            child.next = Next::Over(Ending::by(self.final_margin(child.board)));
        } else if !again {
            child.board = child.board.flipped();
            child.next = Next::Opponent;
        }
        child
    }

    /// Whether a board with an empty row is the last, if its mover would or would not move `again`.
    #[inline(always)]
    fn empty_row_ends(self, board: PackedBoard, again: bool) -> bool {
        let next_row = if again { board.own } else { board.other };
        self.empty_row == EmptyRow::Ends || next_row & ROW == 0
    }

    #[inline(always)]
    fn final_margin(self, board: PackedBoard) -> i32 {
        let lead_in_rows = i32::from(row_seeds(board.own)) - i32::from(row_seeds(board.other));
        match self.leftover {
            StoreLeftover::Own => board.margin() + lead_in_rows,
            StoreLeftover::Finisher => board.margin() - lead_in_rows,
            StoreLeftover::Nobody => board.margin(),
        }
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

impl Model for StoreModel {
    type Board = PackedBoard;

    fn board(self, position: &Position) -> PackedBoard {
        PackedBoard::new(position)
    }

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
