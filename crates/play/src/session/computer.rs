//! Questions to the engine, and what its answers do.

use mancala_games::{End, Reason, Side, Variant};
use mancala_protocol::{Answer, Failure, Line, Query, SEED, Task};
use mancala_record::Step;

use super::{Mode, Purpose, Session};
use crate::{Effect, Env, Hint, Machine, Sentence};

const HINT_MS: u32 = 600;
const OFFER_MS: u32 = 400;
/// The computer plays on only for at least half a seed.
const GAIN_WORTH_PLAYING_FOR: i32 = SEED / 2;

impl Session {
    pub(super) fn let_computer_move(&mut self) {
        let paused =
            self.mode == Mode::Replay || (self.is_watched() && !self.save.undone.is_empty());
        let waits = self.search.is_some() || self.failed.is_some();
        // It thinks while the last move is shown, but never runs further ahead of the screen.
        if !paused && !waits && self.tabletop.animation().steps_queued() <= 1 {
            self.ask(Purpose::Move);
        }
    }

    pub(super) fn ask(&mut self, purpose: Purpose) {
        let level = self.mover().and_then(|side| self.save.seat(side).level());
        let task = match (purpose, level) {
            (Purpose::Move, None) => return,
            (Purpose::Move, Some(level)) => Task::Play {
                level,
                seed: self.seed,
                millis: self.time_to_think(),
            },
            (Purpose::Hint, _) => Task::Analyse { millis: HINT_MS },
            (Purpose::Offer(side), _) => {
                self.offer = Some(side);
                Task::Analyse { millis: OFFER_MS }
            }
        };
        self.tabletop.clear();
        (self.seed, self.failed) = (self.seed.wrapping_add(1), None);
        self.search = Some((purpose, Query::new(self.game(), task)));
    }

    pub(super) fn take_answer(&mut self, query: &Query, answer: Answer, env: Env) {
        let best = match answer {
            Answer::Progress(_) => return,
            Answer::Failed(failure) => Err(failure),
            Answer::Done(evaluation) => (evaluation.lines.into_iter().next())
                .and_then(|line| Some((Hint::new(self.game(), &line)?, line)))
                .ok_or_else(|| Failure::broken("the engine named no legal move")),
        };
        let Some((purpose, _)) = self.search.take_if(|(_, asked)| asked == query) else {
            return;
        };
        match (purpose, best) {
            (_, Err(failure)) => {
                self.tabletop
                    .remark(Sentence::EngineFailed(failure.clone()));
                self.offer.take_if(|_| purpose != Purpose::Hint);
                self.failed = Some((purpose, failure));
            }
            (Purpose::Move, Ok((hint, _))) => self.take(Step::Move(hint.mv), env),
            (Purpose::Hint, Ok((hint, _))) => {
                self.note_help();
                self.tabletop.emit(Effect::Changed);
                self.tabletop.remark(Sentence::Hint(hint));
            }
            (Purpose::Offer(side), Ok((_, line))) if self.expects_to_gain(side, &line) => {
                self.decline()
            }
            (Purpose::Offer(_), Ok(_)) => self.take(Step::End(End::Agreed), env),
        }
    }

    /// Whether playing on is better for the computer than a count, given the person's best line.
    fn expects_to_gain(&self, person: Side, best: &Line) -> bool {
        let mut counted = self.game().position();
        let sweep = self.game().rules().leftover();
        counted.finish(Reason::Players(End::Agreed), sweep, &mut ());
        counted.margin(person) * SEED - best.score >= GAIN_WORTH_PLAYING_FOR
    }
}
