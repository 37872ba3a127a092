//! A lap of any length is one table look-up and two additions.

use super::board::{COLUMNS, COUNTS, PITS, PackedBoard};
use crate::board::SearchBoard;

/// The number of the mover's store among the holes, after the pits.
pub const STORE: usize = PITS;

/// What a lap adds to a board, less the seeds that it lifts, and the hole of its last seed.
type Lap = (PackedBoard, u8);

/// Every lap from the first `ORIGINS` pits, by pit and by seeds in hand.
pub struct Laps<const ORIGINS: usize>([[Lap; COUNTS]; ORIGINS]);

impl<const ORIGINS: usize> Laps<ORIGINS> {
    /// A lap either feeds the mover's store or skips its origin, as the two families do.
    pub const fn new(into_store: bool) -> Self {
        let nothing = PackedBoard { own: 0, other: 0 };
        let mut laps = [[(nothing, 0); COUNTS]; ORIGINS];
        let mut origin = 0;
        while origin < ORIGINS {
            let (mut added, mut hole, mut seeds) = (nothing, origin, 1);
            while seeds < COUNTS {
                hole = match hole {
                    STORE => COLUMNS,
                    _ if into_store && hole == COLUMNS - 1 => STORE,
                    _ => (hole + 1) % PITS,
                };
                match hole {
                    _ if hole == origin && !into_store => continue,
                    STORE => added.bank(1),
                    _ => added.add(hole, 1),
                }
                let mut lifted = nothing;
                lifted.add(origin, seeds);
                let own = added.own.wrapping_sub(lifted.own);
                let other = added.other.wrapping_sub(lifted.other);
                laps[origin][seeds] = (PackedBoard { own, other }, hole as u8);
                seeds += 1;
            }
            origin += 1;
        }
        Self(laps)
    }

    /// Sows the seeds of `origin`, and returns the hole of the last one.
    #[inline(always)]
    pub fn sow(&self, board: &mut PackedBoard, origin: usize) -> usize {
        self.sow_some(board, origin, board.pit(origin))
    }

    /// The same with only so many of them.
    #[inline(always)]
    pub fn sow_some(&self, board: &mut PackedBoard, origin: usize, seeds: usize) -> usize {
        let (added, last) = &self.0[origin][seeds];
        board.own = board.own.wrapping_add(added.own);
        board.other = board.other.wrapping_add(added.other);
        usize::from(*last)
    }
}
