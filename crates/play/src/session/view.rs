//! What a session shows and asks.

use std::iter::zip;

use mancala_games::Side;
use mancala_record::{MatchState, Seating};

use super::{Mode, Purpose, Session};
use crate::{
    Action, Conclusion, Ending, Env, Frame, Go, Input, Machine, Sentence, TableView, Tabletop, Tray,
};

/// With so few seeds on the board, or so many moves without a harvest, play may go round for ever.
const CIRCLING_SEEDS: u8 = 6;
const CIRCLING_MOVES: usize = 30;

impl Session {
    pub(super) fn table_view(&self, env: Env) -> TableView {
        let (save, at_rest) = (&self.save, self.tabletop.is_at_rest());
        let mut view = self.tabletop.view(
            self.game(),
            self.is_open() && !self.is_paused(),
            &self.asked,
        );
        let is_before_clocks = save.terms.clock.is_some() && save.clocks.is_none();
        let two_people = Side::BOTH.iter().all(|&side| self.is_human(side));
        let sit = |seating| two_people && self.mode == Mode::Play && env.seating == seating;
        // The result is counted only once the screen has shown it.
        let outcome = self.game().outcome().filter(|_| at_rest);
        let tally = outcome.map_or(save.tally, |_| save.running_tally());
        view.face_to_face = sit(Seating::FaceToFace);
        view.result = self.conclusion(&view.frame);
        view.frame.reward.take_if(|_| self.is_embedded);
        for (side, edge) in Side::BOTH.into_iter().zip(&mut view.edges) {
            edge.clock = self.clock_face(side);
            if let Some(advice @ Sentence::PickPit) =
                edge.message.last_mut().filter(|_| is_before_clocks)
            {
                *advice = Sentence::ClocksWait;
            }
            edge.level = save.seat(side).level();
            edge.thinking = edge.active && at_rest && self.query().is_some();
            edge.wins = (save.tally.games() > 0).then_some(tally.wins[side.index()]);
            // The result has a card of its own, which only the near player can read.
            if view.result.is_some() && !(view.face_to_face && side != save.near_side()) {
                edge.message.clear();
            }
            if view.face_to_face && !edge.active {
                edge.answers.clear();
            }
            if edge.answers.is_empty() || self.offer.or(self.takeback).is_some() {
                edge.answers = self.question(side, view.face_to_face).1;
            }
        }
        let shown = view.frame.actor.or(view.position.mover());
        let shown = shown.or(view.frame.marks.side);
        let handed_to = shown.filter(|_| sit(Seating::HandOver));
        let first_move = self
            .first_move
            .and_then(|mv| Tabletop::pit_of(&view.position, mv));
        TableView {
            sun: (!self.is_embedded).then_some(save.player_one),
            dealt: self.is_new && *view.frame.to == Tray::new(&self.game().start()),
            suggested: view.suggested.or(first_move),
            names: self.names(),
            bottom: handed_to.unwrap_or(save.near_side()),
            tools: self.tools(&view.frame, env),
            hides_counts: save.terms.hides_counts && self.mode == Mode::Play,
            is_paused: self.is_paused(),
            progress: (self.mode == Mode::Replay).then(|| self.progress()),
            ..view
        }
    }

    fn conclusion(&self, frame: &Frame) -> Option<Conclusion> {
        let counted = match frame.action {
            Action::Count(counted) => Some(counted),
            _ if self.tabletop.is_at_rest() => None,
            Action::Finish => Some(u8::MAX),
            _ => return None,
        };
        self.game().outcome().map(|outcome| Conclusion {
            outcome,
            ending: Ending::of(&self.save, outcome),
            tally: self.save.running_tally(),
            in_match: self.save.terms.best_of.zip(self.save.match_state()),
            counted,
            is_fresh: frame.action == Action::Finish,
        })
    }

    /// What the game is asking, and the answers on the edge of `reader`.
    pub(super) fn question(
        &self,
        reader: Side,
        face_to_face: bool,
    ) -> (Option<Sentence>, Vec<Input>) {
        let (game, position) = (self.game(), self.game().position());
        let circling = position.seeds_in_play() <= CIRCLING_SEEDS
            || game.quiet_history().len() >= CIRCLING_MOVES;
        let asker = position.mover().filter(|_| !face_to_face).unwrap_or(reader);
        let ask = |sentence, no, yes| (Some(sentence), vec![no, yes]);
        match (self.offer, &self.failed, self.majority()) {
            _ if self.is_paused() => (Some(Sentence::Paused), Vec::new()),
            _ if !self.tabletop.is_at_rest() => (None, Vec::new()),
            _ if self.takeback.is_some() => {
                let may_answer = !face_to_face || self.takeback != Some(reader);
                let answers = may_answer.then(|| vec![Input::PlayOn, Input::Agree]);
                (
                    self.takeback.map(Sentence::AsksUndo),
                    answers.unwrap_or_default(),
                )
            }
            _ if game.outcome().is_some() => (self.match_verdict(), Vec::new()),
            (Some(side), ..) if !self.is_offer_open() || (face_to_face && side == reader) => {
                (Some(Sentence::Offers(side)), Vec::new())
            }
            (Some(side), ..) => ask(Sentence::Offers(side), Input::PlayOn, Input::Agree),
            (_, Some((Purpose::Move, failure)), _) => {
                let failed = Sentence::EngineFailed(failure.clone());
                ask(failed, Input::TakeOver, Input::Retry)
            }
            (.., Some(side)) if !self.save.plays_on => ask(
                Sentence::Majority(side),
                Input::PlayOn,
                Input::StopAtMajority,
            ),
            _ if self.can_send() => (self.link_news(), Vec::new()),
            (_, Some(_), _) => (None, vec![Input::Retry]),
            _ if circling && self.can_offer_end() => (None, vec![Input::OfferEnd(asker)]),
            _ => (None, Vec::new()),
        }
    }

    fn match_verdict(&self) -> Option<Sentence> {
        match self.save.match_state()? {
            MatchState::Open => None,
            MatchState::Won(side) => Some(Sentence::MatchVerdict(Some(side))),
            MatchState::Drawn => Some(Sentence::MatchVerdict(None)),
        }
    }

    fn link_news(&self) -> Option<Sentence> {
        self.save.friend().map(match self.save.is_unsent() {
            true => Sentence::SendLink,
            false => Sentence::AwaitsLink,
        })
    }

    fn tools(&self, frame: &Frame, env: Env) -> Vec<(Input, bool)> {
        let (undo, redo) = (
            self.can_undo(env) && !self.is_paused(),
            !self.save.undone.is_empty(),
        );
        let steps = Go::ALONG_THE_LINE.map(Input::Go);
        match self.mode {
            Mode::Replay => zip(steps, [undo, undo, redo, redo]).collect(),
            // It has no menu to hold the last of these.
            Mode::Play if self.is_embedded => vec![
                (Input::Undo, undo),
                (Input::Redo, redo),
                (Input::ShowAgain, frame.marks.side.is_some()),
            ],
            Mode::Play => {
                let anyone = |has: fn(&Self, Side, Env) -> bool| {
                    Side::BOTH.iter().any(|&side| has(self, side, env))
                };
                let undo = anyone(Self::has_undo).then_some((Input::Undo, undo));
                let redo = redo.then_some((Input::Redo, true));
                // The button that sends a move takes the place of this one.
                let is_over = self.game().outcome().is_some() && self.tabletop.is_at_rest();
                let has_hint = anyone(Self::has_hints) && !self.can_send() && !is_over;
                let hint = has_hint.then(|| (Input::Hint, self.can_hint(env) && !self.is_paused()));
                let has_pause = self.save.terms.clock.is_some() && !is_over;
                let pause = has_pause.then(|| (Input::Pause, self.is_timed() && !self.is_paused()));
                [undo, redo, pause, hint].into_iter().flatten().collect()
            }
        }
    }

    fn progress(&self) -> (usize, usize) {
        let taken = self.save.steps();
        (taken, taken + self.save.undone.len())
    }
}
