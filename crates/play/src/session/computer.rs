//! Questions to the engine, and what its answers do.

use mancala_protocol::{Answer, Evaluation, Failure, Line, Query, SEED, Task};
use mancala_record::Step;
use mancala_rules::{End, Reason, Side, Variant};

use super::{Session, SessionMode};
use crate::{Effect, Env, Machine, Sentence};

const HINT_MS: u32 = 600;
const OFFER_MS: u32 = 400;
/// The computer plays on only for at least half a seed.
const GAIN_WORTH_PLAYING_FOR: i32 = SEED / 2;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Move,
    Hint,
    /// To answer this player's offer to end and count.
    WeighOffer(Side),
}

/// What the engine is doing for the current position.
#[derive(Clone, Debug)]
pub(super) enum Engine {
    Idle,
    Searching(Purpose, Query),
    Failed(Purpose, Failure),
}

impl Session {
    pub(super) fn let_computer_move(&mut self) {
        let is_rewound = self.is_only_watched() && !self.save.undone.is_empty();
        if self.mode == SessionMode::Replay || is_rewound {
            return;
        }
        // It thinks while the last move is shown, but never runs further ahead of the screen.
        let is_far_ahead = self.table.animation().steps_queued() > 1;
        if matches!(self.engine, Engine::Idle) && !is_far_ahead {
            self.start_search(Purpose::Move);
        }
    }

    pub(super) fn is_computer_thinking(&self) -> bool {
        self.is_at_rest() && matches!(self.engine, Engine::Searching(Purpose::Move, _))
    }

    /// Whether the person who plays `side` gets hints at all.
    pub(super) fn has_hints(&self, side: Side, env: Env) -> bool {
        let is_allowed = env.aids[side.index()].hints && !self.save.terms.fair_play;
        self.advisor.is_some() && is_allowed && self.save.is_played_here(side)
    }

    pub(super) fn can_hint(&self, env: Env) -> bool {
        self.can_move_now() && self.mover().is_some_and(|side| self.has_hints(side, env))
    }

    pub(super) fn ask_for_hint(&mut self, env: Env) {
        let is_busy = matches!(self.engine, Engine::Searching(..));
        if !self.can_hint(env) || is_busy {
            return;
        }
        match self.hint.clone() {
            Some(hint) => self.table.show_remark(Sentence::Hint(hint)),
            None => self.start_search(Purpose::Hint),
        }
    }

    /// The idea comes first. Asking again brings the move.
    fn give_hint(&mut self, line: &Line) {
        let Some(hint) = self.advisor.and_then(|advise| advise(self.game(), line)) else {
            return;
        };
        self.note_help();
        self.table.emit(Effect::Changed);
        self.hint = Some(hint.clone());
        self.table.show_remark(match hint.idea_to_look_for() {
            Some(_) => Sentence::Nudge(hint),
            None => Sentence::Hint(hint),
        });
    }

    pub(super) fn retry_search(&mut self) {
        match self.engine {
            Engine::Failed(Purpose::WeighOffer(person), _) => self.ask_computer_to_end(person),
            Engine::Failed(purpose, _) => self.start_search(purpose),
            Engine::Idle | Engine::Searching(..) => {}
        }
    }

    pub(super) fn start_search(&mut self, purpose: Purpose) {
        let Some(task) = self.task_for(purpose) else {
            return;
        };
        self.table.clear_remark_and_preview();
        self.seed = self.seed.wrapping_add(1);
        self.engine = Engine::Searching(purpose, Query::new(self.game(), task));
    }

    /// There is no task for a move unless it is the computer's turn.
    fn task_for(&self, purpose: Purpose) -> Option<Task> {
        let task = match purpose {
            Purpose::Move => Task::Play {
                level: self.save.seat(self.mover()?).level()?,
                seed: self.seed,
                millis: self.time_to_think(),
            },
            Purpose::Hint => Task::Analyse { millis: HINT_MS },
            Purpose::WeighOffer(_) => Task::Analyse { millis: OFFER_MS },
        };
        Some(task)
    }

    pub(super) fn take_answer(&mut self, query: &Query, answer: Answer, env: Env) {
        let purpose = match &self.engine {
            Engine::Searching(purpose, asked) if asked == query => *purpose,
            _ => return,
        };
        match answer {
            Answer::Progress(_) => {}
            Answer::Failed(failure) => self.fail_search(purpose, failure),
            Answer::Done(evaluation) => self.finish_search(purpose, &evaluation, env),
        }
    }

    fn finish_search(&mut self, purpose: Purpose, evaluation: &Evaluation, env: Env) {
        let best_line = evaluation.lines.first();
        let mut best_move = best_line.and_then(Line::first_move);
        best_move.take_if(|mv| !self.game().legal_moves().contains(*mv));
        let (Some(best_line), Some(mv)) = (best_line, best_move) else {
            return self.fail_search(purpose, Failure::broken("the engine named no legal move"));
        };
        self.engine = Engine::Idle;
        match purpose {
            Purpose::Move => self.play_new_step(Step::Move(mv), env),
            Purpose::Hint => self.give_hint(best_line),
            Purpose::WeighOffer(person) if self.expects_to_gain(person, best_line) => {
                self.decline()
            }
            Purpose::WeighOffer(_) => self.end_and_count(env),
        }
    }

    fn fail_search(&mut self, purpose: Purpose, failure: Failure) {
        let remark = Sentence::EngineFailed(failure.clone());
        self.table.show_remark(remark);
        if matches!(purpose, Purpose::WeighOffer(_)) {
            self.request = None;
        }
        self.engine = Engine::Failed(purpose, failure);
    }

    /// Whether playing on is better for the computer than a count, given the person's best line.
    fn expects_to_gain(&self, person: Side, best_line: &Line) -> bool {
        let mut counted = self.game().position();
        let sweep = self.game().rules().leftover();
        counted.finish(Reason::Players(End::Agreed), sweep, &mut ());
        let gain = counted.margin(person) * SEED - best_line.score;
        gain >= GAIN_WORTH_PLAYING_FOR
    }
}
