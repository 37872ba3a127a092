//! The time that each player has left.

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use super::Save;

/// Both clocks, from the first move on. Undo leaves them as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    /// South's milliseconds and North's.
    pub left: [u32; 2],
    /// The most moves that the game has had, so that a turn played again earns no second increment.
    pub reached: usize,
}

impl Save {
    /// In milliseconds, if the game has clocks.
    pub fn time_left(&self, side: Side) -> Option<u32> {
        let full = 1000 * self.terms.clock?.seconds;
        Some(self.clocks.map_or(full, |clocks| clocks.left[side.index()]))
    }

    pub fn spend_time(&mut self, side: Side, millis: u32) {
        if let Some(clocks) = &mut self.clocks {
            clocks.left[side.index()] = clocks.left[side.index()].saturating_sub(millis);
        }
    }

    /// Call after a new move by `side`. It starts the clocks, and adds the increment if the turn is over.
    pub fn press_clock(&mut self, side: Side) {
        let Some(time) = self.terms.clock else { return };
        let clocks = self.clocks.get_or_insert(Clocks {
            left: [1000 * time.seconds; 2],
            reached: 0,
        });
        let moves = self.game.moves().len();
        if moves > clocks.reached && self.game.position().mover() == Some(side.opponent()) {
            let left = &mut clocks.left[side.index()];
            *left = left.saturating_add(1000 * time.increment);
        }
        clocks.reached = clocks.reached.max(moves);
    }
}
