//! The rules again, on packed boards. A test holds them to the real ones.

mod harvest;
mod store;
#[cfg(test)]
mod tests;

pub use harvest::HarvestModel;
pub use store::StoreModel;

use crate::board::{Board, Choice};

/// What follows a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Next {
    /// The opponent moves.
    #[default]
    Opponent,
    /// The mover moves again.
    Mover,
    /// The game is over, with this margin for the mover.
    Over(i8),
}

/// A move and its result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Child {
    /// The board as the next player to move sees it.
    pub board: Board,
    pub choice: Choice,
    pub next: Next,
    /// The seeds that the move put in the mover's store.
    pub gain: u8,
}

impl Child {
    /// Turns a score of the position after the move into one for the player who made it.
    #[inline]
    pub fn for_mover(&self, score: i32) -> i32 {
        if self.next == Next::Opponent {
            -score
        } else {
            score
        }
    }
}

/// A family of games as the search needs it. Scores are final margins for the player to move.
pub trait Model {
    /// Whether a position can come back, which ends the game.
    const REPEATS: bool;

    /// Calls `visit` for each legal move of a game that is not over.
    fn children(&self, board: Board, visit: impl FnMut(Child));

    /// The margin if the game ends here by repetition.
    fn stalemate(&self, board: Board) -> i32 {
        board.margin()
    }

    /// Whether one move so often turns the game that no estimate can be trusted in place of a search.
    fn is_wild(&self) -> bool {
        false
    }

    /// Whether the stores can change how the rest of the game goes.
    fn stores_matter(&self) -> bool {
        false
    }
}
