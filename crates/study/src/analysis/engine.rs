//! What the analysis board asks the engine: the scores of its position, or a review.

use mancala_play::{Effect, Env, Machine};
use mancala_protocol::{Answer, Evaluation, Failure, Query, Score, Task};
use mancala_record::NodeId;
use mancala_rules::Move;

use super::{Analysis, Tab};
use crate::{Mistake, Review};

/// How long one position is searched, unless every score is proved sooner.
const MILLIS_A_POSITION: u32 = 30_000;
/// The same when more is asked for.
const MILLIS_IF_ASKED: u32 = 300_000;
/// A longer wait for an answer means that the review was paused, not that the device is slow.
const LONGEST_ANSWER_MS: f64 = 1500.0;

/// Adds up the time that the searches of a review have taken.
#[derive(Clone, Debug, Default)]
pub(super) struct ReviewTimer {
    asked_at: f64,
    spent_millis: f64,
}

impl ReviewTimer {
    const fn starting_at(now: f64) -> Self {
        Self {
            asked_at: now,
            spent_millis: 0.0,
        }
    }

    fn note_answer(&mut self, now: f64) {
        self.spent_millis += (now - self.asked_at).min(LONGEST_ANSWER_MS);
        self.asked_at = now;
    }
}

impl Analysis {
    /// Whether the engine scores the position on the board.
    pub const fn is_engine_on(&self) -> bool {
        self.is_engine_on
    }

    /// What the engine has found so far in the position on the board.
    pub const fn evaluation(&self) -> &Evaluation {
        &self.evaluation
    }

    /// Whether the search has run out of time with something left to prove.
    pub fn can_think_longer(&self) -> bool {
        let has_estimate = self.evaluation.lines.iter().any(|line| !line.exact);
        has_estimate && self.query.is_none() && self.failure.is_none()
    }

    pub fn is_thinking_longer(&self) -> bool {
        let millis = MILLIS_IF_ASKED;
        let task = self.query.as_ref().map(|query| query.task);
        task == Some(Task::Analyse { millis })
    }

    pub(super) fn think_longer(&mut self) {
        if self.can_think_longer() {
            let millis = MILLIS_IF_ASKED;
            self.query = Some(Query::new(self.game(), Task::Analyse { millis }));
        }
    }

    /// Whether the review is of other moves than the main line has, or too old to be gone through.
    pub fn is_review_outdated(&self) -> bool {
        self.review().is_some_and(|review| {
            review.game().moves() != self.main_game().moves() || !review.knows_good_moves()
        })
    }

    /// Why the engine has stopped answering.
    pub const fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// The review, once one has begun.
    pub const fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// What each move is worth, the best first, once the screen shows the position.
    pub fn scores(&self) -> Vec<(Move, Score)> {
        if !self.table.is_at_rest() || self.would_give_answer_away() {
            return Vec::new();
        }
        let lines = self.evaluation.lines.iter();
        lines
            .filter_map(|line| Some((line.first_move()?, Score::of(line))))
            .collect()
    }

    /// The review lets the player look for the better move.
    fn would_give_answer_away(&self) -> bool {
        let Some(review) = self.review() else {
            return false;
        };
        let is_on_board = |it: &Mistake| review.game().moves()[..it.index] == *self.game().moves();
        self.tab == Tab::Review && review.costliest().iter().any(is_on_board)
    }

    /// The moves that the review lists, by the places that they lead to.
    pub fn mistakes(&self) -> Vec<(NodeId, Mistake)> {
        let Some(review) = self.complete_review() else {
            return Vec::new();
        };
        let mut mistakes = Vec::new();
        for mistake in review.costliest() {
            let moves = &review.game().moves()[..=mistake.index];
            if let Some(place) = self.cursor.tree().find(moves) {
                mistakes.push((place, mistake));
            }
        }
        mistakes
    }

    pub fn complete_review(&self) -> Option<&Review> {
        self.review().filter(|review| review.is_complete())
    }

    pub(super) fn is_reviewing(&self) -> bool {
        self.review().is_some_and(|review| !review.is_complete())
    }

    pub(super) fn show_review(&mut self, env: Env) {
        let is_asked_anew = self.tab == Tab::Review && self.is_review_outdated();
        self.tab = Tab::Review;
        let main = self.main_game();
        let reviewed_moves = self.review().map(|review| review.game().moves());
        if is_asked_anew || reviewed_moves != Some(main.moves()) {
            self.review = Some(Review::new(main, Review::side_of_interest(&self.save)));
            self.review_timer = ReviewTimer::starting_at(env.now);
            self.renew_query();
        }
        self.show_worst_move(env);
    }

    pub(super) fn cancel_review(&mut self) {
        self.review = Review::of_save(&self.save);
        self.renew_query();
    }

    pub(super) fn go_to_reviewed(&mut self, count: usize, env: Env) {
        if let Some(review) = &self.review
            && let Some(moves) = review.game().moves().get(..count)
            && let Some(place) = self.cursor.tree().find(moves)
        {
            self.go_to(place, env);
        }
    }

    /// Sets the query: the review's if one is under way, else the board's.
    pub(super) fn renew_query(&mut self) {
        self.query = self.review_query().or_else(|| self.board_query());
        self.failure = None;
    }

    fn review_query(&self) -> Option<Query> {
        self.review()?.query(self.review_timer.spent_millis as u32)
    }

    fn board_query(&self) -> Option<Query> {
        if !self.is_engine_on || self.game().outcome().is_some() {
            return None;
        }
        let millis = MILLIS_A_POSITION;
        Some(Query::new(self.game(), Task::Analyse { millis }))
    }

    pub(super) fn take_answer(&mut self, query: &Query, answer: Answer, env: Env) {
        if self.query.as_ref() != Some(query) {
            return;
        }
        match answer {
            Answer::Failed(failure) => {
                self.query = None;
                self.failure = Some(failure);
            }
            Answer::Progress(found) => {
                // A search that was paused begins again from the shallowest depth.
                if !self.is_reviewing() && found.depth >= self.evaluation.depth {
                    self.take_scores(found);
                }
            }
            Answer::Done(found) if self.is_reviewing() => self.continue_review(&found, env),
            Answer::Done(found) => {
                self.query = None;
                self.take_scores(found);
            }
        }
    }

    /// The review must not blame a move, or praise another, against what the board has proved.
    fn take_scores(&mut self, found: Evaluation) {
        if let Some(review) = &mut self.review {
            let has_changed = review.correct(self.cursor.game(), &found);
            if has_changed {
                self.save_review();
            }
        }
        self.evaluation = found;
    }

    fn continue_review(&mut self, found: &Evaluation, env: Env) {
        if let Some(review) = &mut self.review {
            let is_accepted = review.accept(found);
            // Asking again would bring the same useless answer.
            if !is_accepted {
                self.review = None;
            }
        }
        self.review_timer.note_answer(env.now);
        self.renew_query();
        if self.complete_review().is_some() {
            self.save_review();
            self.show_worst_move(env);
        }
    }

    fn show_worst_move(&mut self, env: Env) {
        if self.tab == Tab::Review
            && let Some(review) = self.complete_review()
            && let Some(worst) = review.costliest().first()
        {
            self.go_to_reviewed(worst.index, env);
        }
    }

    fn save_review(&mut self) {
        self.save.notes.review = self.review().map(Review::to_saved);
        self.table.emit(Effect::Changed);
    }
}
