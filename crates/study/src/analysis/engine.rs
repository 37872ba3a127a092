//! What the analysis board asks the engine: the scores of its position, or a review.

use mancala_games::Move;
use mancala_play::{Effect, Env, Machine};
use mancala_protocol::{Answer, Evaluation, Line, Query, Score, Task};
use mancala_record::NodeId;

use super::{Analysis, Tab};
use crate::{Mistake, Review};

/// How long one position is searched, unless every score is proved sooner.
const MILLIS_A_POSITION: u32 = 30_000;
/// A longer wait for an answer means that the review was paused, not that the device is slow.
const LONGEST_ANSWER_MS: f64 = 1500.0;

impl Analysis {
    /// What each move is worth, the best first, once the screen shows the position.
    pub fn scores(&self) -> impl Iterator<Item = (Move, Score)> {
        let lines = self.evaluation.lines.iter();
        let score = |line: &Line| Some((line.first_move()?, Score::of(line)));
        lines
            .filter(|_| self.tabletop.is_at_rest())
            .filter_map(score)
    }

    /// The moves that the review lists, by the places that they lead to.
    pub fn mistakes(&self) -> Vec<(NodeId, Mistake)> {
        let Some(review) = self.review.as_ref().filter(|review| review.is_complete()) else {
            return Vec::new();
        };
        let place = |mistake: Mistake| {
            let moves = &review.game().moves()[..=mistake.index];
            Some((self.explorer.tree().find(moves)?, mistake))
        };
        review.costliest().into_iter().filter_map(place).collect()
    }

    pub(super) fn is_reviewing(&self) -> bool {
        self.review
            .as_ref()
            .is_some_and(|review| !review.is_complete())
    }

    pub(super) fn show_review(&mut self, env: Env) {
        let main = self.main_game();
        self.tab = Tab::Review;
        if (self.review.as_ref()).is_none_or(|review| review.game().moves() != main.moves()) {
            self.review = Some(Review::new(main, Review::side_of_interest(&self.save)));
            (self.asked_at, self.review_millis) = (env.now, 0.0);
            self.ask();
        }
        self.show_worst(env);
    }

    /// Sets the query: the review's if one is under way, else the board's.
    pub(super) fn ask(&mut self) {
        let task = Task::Analyse {
            millis: MILLIS_A_POSITION,
        };
        let is_wanted = self.is_engine_on && self.game().outcome().is_none();
        let board = is_wanted.then(|| Query::new(self.game(), task));
        let review = self
            .review
            .as_ref()
            .and_then(|review| review.query(self.review_millis as u32));
        (self.query, self.failure) = (review.or(board), None);
    }

    pub(super) fn take_answer(&mut self, answer: Answer, env: Env) {
        match (answer, self.is_reviewing()) {
            (Answer::Failed(failure), _) => (self.query, self.failure) = (None, Some(failure)),
            // A search that was paused begins again from the shallowest depth.
            (Answer::Progress(found), false) if found.depth >= self.evaluation.depth => {
                self.take_scores(found)
            }
            (Answer::Progress(_), _) => {}
            (Answer::Done(found), false) => {
                self.query = None;
                self.take_scores(found);
            }
            (Answer::Done(found), true) => self.go_on_reviewing(&found, env),
        }
    }

    /// The review must not blame a move, or praise another, against what the board has proved.
    fn take_scores(&mut self, found: Evaluation) {
        let game = self.explorer.game();
        if (self.review.as_mut()).is_some_and(|review| review.correct(game, &found)) {
            self.keep_review();
        }
        self.evaluation = found;
    }

    fn go_on_reviewing(&mut self, found: &Evaluation, env: Env) {
        self.review.take_if(|review| !review.accept(found));
        self.review_millis += (env.now - self.asked_at).min(LONGEST_ANSWER_MS);
        self.asked_at = env.now;
        self.ask();
        if self.review.as_ref().is_some_and(Review::is_complete) {
            self.keep_review();
            self.show_worst(env);
        }
    }

    fn show_worst(&mut self, env: Env) {
        let review = self.review.as_ref().filter(|review| review.is_complete());
        let worst = review.and_then(|review| review.costliest().first().copied());
        if let Some(worst) = worst.filter(|_| self.tab == Tab::Review) {
            self.go_to_reviewed(worst.index, env);
        }
    }

    fn keep_review(&mut self) {
        self.save.notes.review = self.review.as_ref().map(Review::to_saved);
        self.tabletop.emit(Effect::Changed);
    }
}
