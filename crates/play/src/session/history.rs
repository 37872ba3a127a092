//! Undo and redo.

use mancala_games::{Position, Side};

use super::{Mode, Session};
use crate::{Env, Machine};

impl Session {
    pub(super) fn can_undo(&self) -> bool {
        let game = self.game();
        // What a friend has been sent, or has played, stands.
        if let Some(by_link) = self.save.by_link.as_ref().filter(|_| !self.is_watched())
            && self.save.steps() <= by_link.shared.unwrap_or(0)
        {
            return false;
        }
        game.ended_by().is_some()
            || game
                .history()
                .iter()
                .any(|position| self.rests_at(position))
    }

    pub(super) fn redo(&mut self, env: Env) {
        // Stepping on faster than the animation must not pile it up.
        if !self.save.undone.is_empty() && !self.tabletop.is_at_rest() {
            self.jumped();
        }
        while let Some(step) = self.save.undone.pop()
            && self.commit(step, env)
            && !self.rests_at(&self.game().position())
        {}
    }

    /// Whether undo and redo go one step at a time, because no person has decisions to return to.
    pub(super) fn is_watched(&self) -> bool {
        self.mode == Mode::Replay || !Side::BOTH.into_iter().any(|side| self.is_human(side))
    }

    pub(super) fn rests_at(&self, position: &Position) -> bool {
        self.is_watched() || position.mover().is_some_and(|side| self.is_human(side))
    }

    pub(super) fn jumped(&mut self) {
        self.tabletop.jump(&self.save.game, self.save.near_side());
        self.is_new = false;
        self.game_changed();
    }
}
