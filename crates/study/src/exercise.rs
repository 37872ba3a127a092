//! A position with one right line to find: a lesson's step or a puzzle.

use mancala_rules::{Game, IllegalMove, Move, Side, Sink};

/// What an exercise waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player has to find this move.
    Find(Move),
    /// The opponent answers with this move.
    Reply(Move),
    /// The last move was not the right one, and has to be taken back.
    Missed,
    /// The line is complete.
    Solved,
}

/// A game in which South has to follow a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    game: Game,
    /// The game's moves once it is solved.
    goal: Vec<Move>,
}

impl Exercise {
    /// An exercise from the current position of `game`, unless the solution is illegal.
    pub fn new(game: Game, solution: &str) -> Option<Self> {
        let mut solved = game.clone();
        solved.play_text(solution).ok()?;
        let goal = solved.moves().to_vec();
        Some(Self { game, goal })
    }

    /// The game so far.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// What comes next.
    pub fn stage(&self) -> Stage {
        match self.goal.strip_prefix(self.game.moves()) {
            None => Stage::Missed,
            Some([]) => Stage::Solved,
            Some(&[mv, ..]) if self.game.position().mover() == Some(Side::South) => Stage::Find(mv),
            Some(&[mv, ..]) => Stage::Reply(mv),
        }
    }

    /// Plays a move, right or wrong, so that the player sees what it does.
    pub fn play(&mut self, mv: Move, sink: &mut impl Sink) -> Result<(), IllegalMove> {
        match self.stage() {
            Stage::Find(_) | Stage::Reply(_) => self.game.play_into(mv, sink),
            Stage::Missed | Stage::Solved => Err(IllegalMove::GameOver),
        }
    }

    /// Takes back a wrong move.
    pub fn retry(&mut self) {
        if self.stage() == Stage::Missed {
            self.game.undo();
        }
    }
}
