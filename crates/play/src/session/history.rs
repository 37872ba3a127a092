//! Undo and redo.

use mancala_record::Step;
use mancala_rules::{End, Game, Position, Side, Variant};

use super::{Request, Session, SessionMode};
use crate::{Env, Machine};

/// When more steps than this arrive at once, the earlier ones are not animated.
const MOST_STEPS_SHOWN: usize = 12;

impl Session {
    /// Plays on to `later`, which must hold the steps on the board.
    pub fn catch_up(&mut self, later: &Game, env: Env) {
        self.table.advance(env);
        self.save.continue_to(later);
        let skipped = self.save.undone.len().saturating_sub(MOST_STEPS_SHOWN);
        if skipped > 0 {
            self.jump_to(self.save.steps() + skipped);
        }
        while let Some(step) = self.save.undone.pop() {
            self.commit(step, env);
        }
    }

    pub fn can_undo(&self, env: Env) -> bool {
        if self.is_result_final() || self.is_last_step_shared() {
            return false;
        }
        let decider = self.last_to_decide();
        decider.is_some_and(|side| self.has_undo(side, env))
    }

    pub const fn can_redo(&self) -> bool {
        !self.save.undone.is_empty()
    }

    /// A game that ended on time or in fair play cannot be reopened.
    fn is_result_final(&self) -> bool {
        let game = self.game();
        if self.mode == SessionMode::Replay || game.outcome().is_none() {
            return false;
        }
        self.save.terms.fair_play || matches!(game.ended_by(), Some(End::Timeout(_)))
    }

    /// What a friend has been sent, or has played, cannot be taken back. Nor can the answer to
    /// their hidden move, or a resignation in its place, since either has shown it.
    fn is_last_step_shared(&self) -> bool {
        let Some(by_link) = &self.save.by_link else {
            return false;
        };
        let game = self.game();
        let answers = usize::from(game.ended_by().is_none());
        let before_friends_move = game.history().iter().nth_back(answers);
        let is_answer = before_friends_move.is_some_and(|before| game.rules().hides_choice(before));
        let is_shared = self.save.steps() <= by_link.shared.unwrap_or(0);
        !self.is_only_watched() && (is_shared || is_answer)
    }

    /// Whether the person who plays `side` can ever take a move back. In fair play that takes
    /// another person's consent.
    pub(super) fn has_undo(&self, side: Side, env: Env) -> bool {
        if self.is_only_watched() {
            return true;
        }
        if self.save.terms.fair_play && !self.save.is_played_here(side.opponent()) {
            return false;
        }
        self.save.is_played_here(side) && env.aids[side.index()].undo
    }

    /// The player whose decision an undo would take back.
    pub(super) fn last_to_decide(&self) -> Option<Side> {
        if let Some(end) = self.game().ended_by() {
            let decider = self.save.lone_human().or(end.loser());
            return Some(decider.unwrap_or(self.save.near_side()));
        }
        let mut earlier = self.game().history().iter();
        earlier.rfind(|position| self.is_stop(position))?.mover()
    }

    /// In fair play, `asker` needs the other player's consent.
    pub(super) fn undo_or_ask(&mut self, asker: Option<Side>, env: Env) {
        if !self.can_undo(env) {
            return;
        }
        if self.save.terms.fair_play && !self.is_only_watched() {
            self.request = asker.map(Request::Undo);
        } else {
            self.undo();
        }
    }

    pub(super) fn undo(&mut self) {
        let had_hidden_move = self.save.has_hidden_move();
        while let Some(Step::Move(_)) = self.save.undo() {
            if self.is_stop(&self.game().position()) {
                break;
            }
        }
        // A person's hidden move that has been seen is chosen again too.
        if self.are_both_here() && self.game().hidden_move().is_some() {
            self.save.undo();
        }
        // With redo, a move would be made for the other player, or off the clock.
        let is_strict = self.save.terms.fair_play || self.save.clocks.is_some();
        // A hidden move could be looked up while it waits for redo.
        if (is_strict || had_hidden_move) && !self.is_only_watched() {
            self.save.undone.clear();
        }
        self.note_help();
        self.show_at_once();
    }

    pub(super) fn redo(&mut self, env: Env) {
        // Stepping on faster than the animation must not pile it up.
        if self.can_redo() && !self.is_at_rest() {
            self.show_at_once();
        }
        while let Some(step) = self.save.undone.pop() {
            let is_played = self.commit(step, env);
            if !is_played || self.is_stop(&self.game().position()) {
                break;
            }
        }
    }

    /// The next step is animated, and any other is jumped to.
    pub(super) fn seek(&mut self, steps: usize, env: Env) {
        let before = self.save.steps();
        if steps == before + 1 && self.is_only_watched() {
            return self.redo(env);
        }
        self.save.go_to(steps);
        if self.save.steps() != before {
            self.show_at_once();
        }
    }

    pub(super) fn jump_to(&mut self, steps: usize) {
        self.save.go_to(steps);
        self.show_at_once();
    }

    /// Whether no person here has a move to make, as in a replay or a game between computers.
    pub(super) fn is_only_watched(&self) -> bool {
        let is_here = |side| self.save.is_played_here(side);
        self.mode == SessionMode::Replay || !Side::BOTH.into_iter().any(is_here)
    }

    /// Whether undo and redo stop at a position: at a person's turn, or anywhere if nobody plays.
    fn is_stop(&self, position: &Position) -> bool {
        let is_here = |side| self.save.is_played_here(side);
        self.is_only_watched() || position.mover().is_some_and(is_here)
    }

    /// Shows the game as it now stands, without animation.
    fn show_at_once(&mut self) {
        self.table.jump(&self.save.game, self.save.near_side());
        self.is_newly_dealt = false;
        self.after_game_changed();
    }
}
