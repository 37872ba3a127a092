//! The visitor's Start again, and its undo.

use mancala_rules::{Game, Side};

use super::Embedded;

impl Embedded {
    pub(super) fn can_restart(&self) -> bool {
        *self.game() != self.game_to_restart_at() && !self.can_undo_restart()
    }

    pub(super) fn restart(&mut self) {
        if !self.can_restart() {
            return;
        }
        let left = self.activity.save().cloned();
        self.begin(self.attributes.save_of(self.game_to_restart_at()));
        self.game_before_restart = left;
        self.after_game_changed();
    }

    /// A restart can be undone until the visitor moves.
    pub(super) fn can_undo_restart(&self) -> bool {
        let is_computer = |side| self.attributes.is_computer(side);
        if self.game_before_restart.is_none() || Side::BOTH.into_iter().all(is_computer) {
            return false;
        }
        self.has_only_computer_moved_since(self.game_to_restart_at().moves().len())
    }

    pub(super) fn undo_restart(&mut self) {
        if let Some(save) = self.game_before_restart.take() {
            self.begin(save);
            self.after_game_changed();
        }
    }

    /// A game that the page gives as finished starts again from its first move.
    fn game_to_restart_at(&self) -> Game {
        if self.set_up.outcome().is_some() {
            self.set_up.restarted()
        } else {
            self.set_up.clone()
        }
    }
}
