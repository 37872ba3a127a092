//! A game's steps as they are stored, in a save and by an embedded board alike.

use mancala_rules::Move;

use super::Save;
use crate::DataError;
use crate::link::play_steps;

/// Every step of a game as text, and how many of them are undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepsText {
    pub moves: String,
    /// The name of the players' own end, if there is one.
    pub end: Option<String>,
    pub undone: usize,
}

impl Save {
    pub fn steps_text(&self) -> StepsText {
        let game = self.whole_game();
        StepsText {
            moves: Move::text(game.moves()),
            end: game.ended_by().map(|end| end.name().to_owned()),
            undone: self.undone.len(),
        }
    }

    /// Replaces the steps of this game, keeping its rules and its start.
    pub fn with_steps(mut self, steps: &StepsText) -> Result<Self, DataError> {
        self.game = self.game.restarted();
        self.undone.clear();
        play_steps(&mut self.game, &steps.moves, steps.end.as_deref())?;
        for _ in 0..steps.undone {
            if self.undo().is_none() {
                let cause = "more steps are undone than were played";
                return Err(DataError::Damaged(cause.into()));
            }
        }
        Ok(self)
    }
}
