//! Undo and redo.

use mancala_games::{End, Game, Position, Side};
use mancala_record::Step;

use super::{Mode, Session};
use crate::{Env, Machine};

/// Of more steps that arrive at once, the earlier ones are not worth the wait.
const MOST_STEPS_SHOWN: usize = 12;

impl Session {
    /// Plays on to `later`, which must hold the steps on the board.
    pub fn catch_up(&mut self, later: &Game, env: Env) {
        self.tabletop.advance(env);
        self.save.continue_to(later);
        let unshown = self.save.undone.len().saturating_sub(MOST_STEPS_SHOWN);
        if unshown > 0 {
            self.save.go_to(self.save.steps() + unshown);
            self.jumped();
        }
        while let Some(step) = self.save.undone.pop() {
            self.commit(step, env);
        }
    }

    /// The next step is animated, and any other is jumped to.
    pub(super) fn seek(&mut self, steps: usize, env: Env) {
        let before = self.save.steps();
        if steps == before + 1 && self.is_watched() {
            return self.redo(env);
        }
        self.save.go_to(steps);
        if self.save.steps() != before {
            self.jumped();
        }
    }

    /// Whether the person who plays `side` can ever take a move back. In fair play that takes
    /// another person's consent.
    pub(super) fn has_undo(&self, side: Side, env: Env) -> bool {
        let can_be_allowed = !self.save.terms.fair_play || self.is_human(side.opponent());
        self.is_watched() || (self.is_human(side) && env.aids[side.index()].undo && can_be_allowed)
    }

    /// The player whose decision an undo would take back.
    pub(super) fn last_to_decide(&self) -> Option<Side> {
        let game = self.game();
        let mut earlier = game.history().iter().rev();
        match game.ended_by() {
            Some(end) => self
                .save
                .lone_human()
                .or(end.loser())
                .or(Some(self.save.near_side())),
            None => earlier.find(|position| self.rests_at(position))?.mover(),
        }
    }

    pub(super) fn can_undo(&self, env: Env) -> bool {
        let game = self.game();
        let stands = matches!(game.ended_by(), Some(End::Timeout(_)))
            || (self.save.terms.fair_play && game.outcome().is_some());
        if stands && self.mode == Mode::Play {
            return false;
        }
        // What a friend has been sent, or has played, stands.
        if let Some(by_link) = self.save.by_link.as_ref().filter(|_| !self.is_watched())
            && self.save.steps() <= by_link.shared.unwrap_or(0)
        {
            return false;
        }
        self.last_to_decide()
            .is_some_and(|side| self.has_undo(side, env))
    }

    pub(super) fn undo_or_ask(&mut self, asker: Option<Side>) {
        if self.save.terms.fair_play && !self.is_watched() {
            (self.takeback, self.offer) = (asker, None);
        } else {
            self.undo();
        }
    }

    pub(super) fn undo(&mut self) {
        while matches!(self.save.undo(), Some(Step::Move(_)))
            && !self.rests_at(&self.game().position())
        {}
        // With redo, a move would be made for the other player, or off the clock.
        if (self.save.terms.fair_play || self.save.clocks.is_some()) && !self.is_watched() {
            self.save.undone.clear();
        }
        self.note_help();
        self.jumped();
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
