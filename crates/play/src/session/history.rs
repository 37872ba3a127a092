//! Undo and redo.

use mancala_record::Step;
use mancala_rules::{Position, Side};

use super::{Mode, Session};
use crate::Stage;

impl Session {
    /// Whether undo would change anything.
    pub fn can_undo(&self) -> bool {
        let game = self.game();
        let has_decision = || {
            game.history()
                .iter()
                .rev()
                .any(|position| self.rests_at(position))
        };
        self.mode != Mode::Study && (game.ended_by().is_some() || has_decision())
    }

    /// Whether redo would change anything.
    pub fn can_redo(&self) -> bool {
        !self.save.undone.is_empty()
    }

    /// How many steps have been taken, and how many the whole game has.
    pub fn progress(&self) -> (usize, usize) {
        let taken = self.game().moves().len() + usize::from(self.game().ended_by().is_some());
        (taken, taken + self.save.undone.len())
    }

    pub(super) fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        while matches!(self.save.undo(), Some(Step::Move(_)))
            && !self.rests_at(&self.game().position())
        {}
        self.jumped();
    }

    pub(super) fn redo(&mut self, now: f64) {
        // Stepping on faster than the animation must not pile it up.
        if self.can_redo() && !self.is_at_rest() {
            self.stage = Stage::new(self.game());
        }
        while let Some(step) = self.save.undone.pop() {
            if self.commit(step, now).is_err() || self.rests_at(&self.game().position()) {
                break;
            }
        }
    }

    pub(super) fn seek(&mut self, steps: usize) {
        while self.progress().0 > steps && self.save.undo().is_some() {}
        while self.progress().0 < steps
            && self
                .save
                .undone
                .pop()
                .is_some_and(|step| step.apply(&mut self.save.game, &mut ()).is_ok())
        {}
        self.jumped();
    }

    /// Whether undo and redo go one step at a time, because no person has decisions to return to.
    pub(super) fn is_watched(&self) -> bool {
        self.mode == Mode::Replay || !Side::BOTH.into_iter().any(|side| self.is_human(side))
    }

    fn rests_at(&self, position: &Position) -> bool {
        self.is_watched() || position.mover().is_some_and(|side| self.is_human(side))
    }

    fn jumped(&mut self) {
        self.stage = Stage::new(self.game());
        self.game_changed();
    }
}
