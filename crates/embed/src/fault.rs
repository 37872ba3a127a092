//! What a board tells both the visitor and the page.

use mancala_games::{Excerpt, IllegalMove, Layout, Move, MovesError};
use mancala_protocol::Failure;
use mancala_record::{DataError, LinkError};

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Link(LinkError),
    Choice {
        attribute: &'static str,
        given: Excerpt,
        choices: String,
    },
    /// It is neither `end` nor at most this many moves.
    Ply(Excerpt, usize),
    Mark(char, Layout),
    Solution(MovesError),
    NothingToSolve,
    NotAMove(Excerpt, Layout),
    Illegal(Move, IllegalMove),
    Replaying,
    /// A puzzle is solved, or is still answering the last try.
    NoTryNow,
    Unreadable(DataError),
    CannotSave,
    Engine(Failure),
}
