//! What a lesson's step or a puzzle asks for.

use mancala_rules::{Game, Move, Side};

/// A game in which the player to move has to follow a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// Where it begins.
    pub game: Game,
    /// The player's moves and the replies.
    pub solution: Vec<Move>,
    /// Lines that also solve it. Each leaves the solution with its last move, which wins too.
    pub other_wins: Vec<Vec<Move>>,
    /// Lines that leave it with a move that may well win, unproved. They neither solve it nor miss.
    pub good_tries: Vec<Vec<Move>>,
}

impl Exercise {
    /// An exercise from the current position of `game`, unless the solution is empty or illegal,
    /// or not for South.
    pub fn new(game: Game, solution: &str) -> Option<Self> {
        if game.position().mover() != Some(Side::South) {
            return None;
        }
        let solution = read_line(&game, solution)?;
        Some(Self::of_line(game, solution))
    }

    /// One with no answer but the solution.
    pub const fn of_line(game: Game, solution: Vec<Move>) -> Self {
        Self {
            game,
            solution,
            other_wins: Vec::new(),
            good_tries: Vec::new(),
        }
    }
}

/// The moves of `text`, if there are any and they can be played in `game`.
pub(crate) fn read_line(game: &Game, text: &str) -> Option<Vec<Move>> {
    let mut after = game.clone();
    after.play_text(text).ok()?;
    let line = &after.moves()[game.moves().len()..];
    if line.is_empty() {
        return None;
    }
    Some(line.to_vec())
}
