//! What a search asks of a position.

use crate::model::Choice;
use crate::packed::{BaoBoard, CongkakBoard, KazanBoard, OAnQuanBoard, PackedBoard};

/// A board as networks and endgame tables take it.
#[derive(Clone, Copy)]
pub enum AnyBoard {
    Packed(PackedBoard),
    Kazan(KazanBoard),
    Congkak(CongkakBoard),
    Bao(BaoBoard),
    OAnQuan(OAnQuanBoard),
    /// One that they know nothing of.
    Plain,
}

/// A position as the player to move sees it. Pits are numbered in sowing order from their first.
pub trait SearchBoard: Copy + Eq + Into<AnyBoard> {
    /// The pits in each row.
    fn columns(self) -> usize;
    /// The seeds in a pit.
    fn pit(self, pit: usize) -> usize;
    /// The seeds in the pit that a move picks, if it picks one.
    #[inline]
    fn handful(self, choice: Choice) -> Option<usize> {
        let column = usize::from(choice);
        (column < self.columns()).then(|| self.pit(column))
    }
    /// How far the mover is ahead: in most games, by the stores.
    fn margin(self) -> i32;
    /// The seeds that are not in a store.
    fn seeds_in_play(self) -> u8;
    /// Whether either row has no seeds.
    fn has_empty_row(self) -> bool;
    /// A hash that is the same on every device.
    fn hash(self, salt: u64) -> u64;
}

/// Spreads every bit of `word` over the result, one to one.
#[inline]
pub const fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (word ^ word >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
