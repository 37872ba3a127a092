//! The mover's hand on its way round the ring.

use mancala_rules::MAX_LAPS;

use super::board::{BaoBoard, COLUMNS, HOUSE, PITS, facing};
use super::starts::{NEAR_LEFT_END, NEAR_RIGHT_END};
use crate::packed::ring::Way;

/// So many seeds leave a working house that has to start a takasa.
const TAX: usize = 2;

#[derive(Clone, Copy)]
pub struct Hand {
    board: BaoBoard,
    /// The next seed falls in the pit after this one.
    at: usize,
    way: Way,
    seeds: usize,
    captures: bool,
    is_first_stage: bool,
}

impl Hand {
    /// Does all of a move up to its first lap.
    #[inline(always)]
    pub fn begin(board: &BaoBoard, pit: usize, way: Way, captures: bool) -> Self {
        let mut hand = Self {
            board: *board,
            at: pit,
            way,
            seeds: 0,
            captures,
            is_first_stage: board.reserves[0] > 0,
        };
        if !hand.is_first_stage {
            hand.lift();
            return hand;
        }
        hand.board.reserves[0] -= 1;
        hand.board.rings[0].add(pit, 1);
        if captures {
            hand.capture();
        } else if pit == HOUSE && board.has_working_house(0) {
            hand.board.rings[0].remove(HOUSE, TAX);
            hand.seeds = TAX;
        } else {
            hand.lift();
        }
        hand
    }

    /// Lifts the house in which the hand has waited.
    pub fn resume(board: &BaoBoard, way: Way) -> Self {
        let mut hand = Self {
            board: *board,
            at: HOUSE,
            way,
            seeds: 0,
            captures: true,
            is_first_stage: board.reserves[0] > 0,
        };
        hand.board.waiting = None;
        hand.lift();
        hand
    }

    /// The board, still as the mover sees it, once the move ends or waits. An endless move gives `None`.
    /// One of more laps than `sight` is taken to end after those.
    #[inline(always)]
    pub fn sow(self, sight: u32) -> Option<BaoBoard> {
        let mut whole = self;
        if !whole.ends_within(MAX_LAPS) {
            return None;
        }
        if sight as usize >= MAX_LAPS {
            return Some(whole.board);
        }
        let mut imagined = self;
        if !imagined.ends_within(sight as usize) {
            imagined.board.rings[0].add(imagined.at, imagined.seeds);
        }
        Some(imagined.board)
    }

    /// Sows up to so many laps. Returns whether the move has then ended, or waits.
    #[inline(always)]
    fn ends_within(&mut self, laps: usize) -> bool {
        for _ in 0..laps {
            let pit = self.board.rings[0].sow::<PITS>(self.at, self.seeds, self.way);
            self.at = pit;
            let has_won = self.board.rings[1].0[0] == 0;
            let is_blocked = u16::from(self.board.blocked) & 1 << pit != 0;
            if has_won || is_blocked || self.board.seeds_at(0, pit) == 1 {
                return true;
            }
            if self.captures && pit < COLUMNS && self.board.seeds_at(1, facing(pit)) > 0 {
                self.capture();
            } else if self.is_first_stage && pit == HOUSE && self.board.has_working_house(0) {
                if self.captures {
                    self.board.waiting = Some(self.way);
                }
                return true;
            } else {
                self.lift();
            }
        }
        false
    }

    #[inline(always)]
    fn lift(&mut self) {
        self.seeds = self.board.take(0, self.at);
    }

    /// Takes the seeds that face the hand, and goes behind the end pit where they enter the front row.
    #[inline(always)]
    fn capture(&mut self) {
        self.seeds = self.board.take(1, facing(self.at));
        if NEAR_LEFT_END & 1 << self.at != 0 {
            self.way = Way::Forward;
        } else if NEAR_RIGHT_END & 1 << self.at != 0 {
            self.way = Way::Backward;
        }
        self.at = match self.way {
            Way::Forward => PITS - 1,
            Way::Backward => COLUMNS,
        };
    }
}
