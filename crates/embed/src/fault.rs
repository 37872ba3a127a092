//! What a board tells both the visitor and the page.

use mancala_protocol::Failure;
use mancala_record::{DataError, LinkError};
use mancala_rules::{Excerpt, IllegalMove, Layout, Move, MovesError};

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Link(LinkError),
    Choice {
        attribute: &'static str,
        given: Excerpt,
        choices: String,
    },
    /// A ply is neither `end` nor a number up to this many moves.
    Ply(Excerpt, usize),
    /// A name in `marks` is that of no pit of this board.
    Mark(Excerpt, &'static Layout),
    Solution(MovesError),
    /// A puzzle's game is already over.
    NothingToSolve,
    NotAMove(Excerpt, &'static Layout),
    Illegal(Move, IllegalMove),
    /// A script has tried to move in a replay.
    Replaying,
    /// A puzzle is solved, or is still answering the last try.
    NoTryNow,
    /// The stored game could not be read, and has been set aside.
    Unreadable(DataError),
    CannotSave,
    Engine(Failure),
}
