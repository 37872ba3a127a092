//! Questions to the engine, and what its answers do.

use mancala_protocol::{Analysis, Query, SEED, Task, Ticket};
use mancala_record::Step;

use super::{Aside, Effect, Mode, Session};

const HINT_MS: u32 = 600;
const OFFER_MS: u32 = 400;
/// The computer plays on only for at least half a seed.
const GAIN_WORTH_PLAYING_FOR: i32 = SEED / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Move,
    Hint,
    Offer,
}

impl Session {
    /// Whether an answer from the engine is awaited.
    pub const fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    pub(super) fn let_computer_move(&mut self) {
        let paused = self.mode != Mode::Play
            || (self.is_watched() && self.can_redo())
            || matches!(self.aside, Some(Aside::EngineFailed(_)));
        // It thinks while the last move is shown, but never runs further ahead of the screen.
        if paused || self.is_thinking() || self.stage.steps_queued() > 1 {
            return;
        }
        let mover = self.game().position().mover();
        if let Some(level) = mover.and_then(|side| self.save.seat(side).level()) {
            let seed = self.seed.wrapping_add(self.last_ticket);
            self.ask(Purpose::Move, Task::Play { level, seed });
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.deciding_human().is_some() && !self.is_thinking() {
            self.aside = None;
            self.ask(Purpose::Hint, Task::Analyse { millis: HINT_MS });
        }
    }

    pub(super) fn weigh_offer(&mut self) {
        self.ask(Purpose::Offer, Task::Analyse { millis: OFFER_MS });
    }

    pub(super) fn hear(&mut self, ticket: Ticket, answer: Result<Analysis, String>, now: f64) {
        let Some((_, purpose)) = self.search.take_if(|search| search.0 == ticket) else {
            return;
        };
        let best = answer.and_then(|analysis| {
            let line = analysis.lines.into_iter().next();
            let legal = self.game().legal_moves();
            let best = line
                .and_then(|line| Some((line.first_move().filter(|&mv| legal.contains(mv))?, line)));
            best.ok_or_else(|| "the engine named no legal move".to_owned())
        });
        match (purpose, best) {
            (_, Err(cause)) => self.aside = Some(Aside::EngineFailed(cause)),
            (Purpose::Move, Ok((mv, _))) => self.take(Step::Move(mv), now),
            (Purpose::Hint, Ok((_, line))) => self.aside = Some(Aside::Hint(line)),
            (Purpose::Offer, Ok((_, line))) => {
                self.answer_offer(!self.expects_to_gain(line.score), now)
            }
        }
    }

    fn ask(&mut self, purpose: Purpose, task: Task) {
        self.last_ticket += 1;
        if self.search.replace((self.last_ticket, purpose)).is_some() {
            self.effects.push(Effect::Cancel);
        }
        self.effects.push(Effect::Search(
            self.last_ticket,
            Query::new(self.game(), task),
        ));
    }

    /// Whether playing on is better for the computer than a count, given the person's prospects.
    fn expects_to_gain(&self, human_score: i32) -> bool {
        let position = self.game().position();
        let counted = self.game().rules().counted(position, &mut ());
        position.mover().is_some_and(|human| {
            counted.margin(human) * SEED - human_score >= GAIN_WORTH_PLAYING_FOR
        })
    }
}
