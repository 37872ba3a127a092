//! What a session shows and asks.

use std::iter::zip;

use mancala_games::Side;
use mancala_record::Seating;

use super::{Mode, Purpose, Session};
use crate::{Env, Go, Input, Machine, Name, Sentence, TableView};

/// With so few seeds on the board, or so many moves without a harvest, play may go round for ever.
const CIRCLING_SEEDS: u8 = 6;
const CIRCLING_MOVES: usize = 30;

impl Session {
    pub(super) fn table_view(&self, env: Env) -> TableView {
        let (save, at_rest) = (&self.save, self.tabletop.is_at_rest());
        let mut view = self.tabletop.view(self.game(), self.is_open(), &self.asked);
        let two_people = Side::BOTH.iter().all(|&side| self.is_human(side));
        let sit = |seating| two_people && self.mode == Mode::Play && env.seating == seating;
        // The result is counted only once the screen has shown it.
        let outcome = self.game().outcome().filter(|_| at_rest);
        let tally = outcome.map_or(save.tally, |_| save.running_tally());
        view.face_to_face = sit(Seating::FaceToFace);
        for (side, edge) in Side::BOTH.into_iter().zip(&mut view.edges) {
            edge.level = save.seat(side).level();
            edge.thinking = edge.active && at_rest && edge.level.is_some() && self.search.is_some();
            edge.wins = (save.tally.games() > 0).then_some(tally.wins[side.index()]);
            if view.face_to_face && !edge.active {
                edge.answers.clear();
            }
            if edge.answers.is_empty() || self.offer.is_some() {
                edge.answers = self.question(side, view.face_to_face).1;
            }
        }
        let shown = view.frame.actor.or(view.position.mover());
        let shown = shown.or(view.frame.marks.side);
        let handed_to = shown.filter(|_| sit(Seating::HandOver));
        TableView {
            names: Name::of(save),
            bottom: handed_to.unwrap_or(save.near_side()),
            tools: self.tools(),
            progress: (self.mode == Mode::Replay).then(|| self.progress()),
            result: outcome.map(|outcome| (outcome, tally)),
            ..view
        }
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
            _ if !self.tabletop.is_at_rest() => (None, Vec::new()),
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
            _ if self.can_send() && game.outcome().is_none() => (self.link_news(), Vec::new()),
            (_, Some(_), _) => (None, vec![Input::Retry]),
            _ if circling && self.can_offer_end() => (None, vec![Input::OfferEnd(asker)]),
            _ => (None, Vec::new()),
        }
    }

    fn link_news(&self) -> Option<Sentence> {
        self.save.friend().map(match self.save.is_unsent() {
            true => Sentence::SendLink,
            false => Sentence::AwaitsLink,
        })
    }

    fn tools(&self) -> Vec<(Input, bool)> {
        let (undo, redo) = (self.can_undo(), !self.save.undone.is_empty());
        let steps = Go::ALONG_THE_LINE.map(Input::Go);
        match self.mode {
            Mode::Replay => zip(steps, [undo, undo, redo, redo]).collect(),
            // This leaves room for the button that sends it.
            Mode::Play if self.can_send() && !redo => vec![
                (Input::Undo, undo),
                (Input::ShowAgain, self.progress().0 > 0),
            ],
            Mode::Play => vec![
                (Input::Undo, undo),
                (Input::Redo, redo),
                (Input::ShowAgain, self.progress().0 > 0),
                (Input::Hint, self.can_move()),
            ],
        }
    }

    fn progress(&self) -> (usize, usize) {
        let taken = self.save.steps();
        (taken, taken + self.save.undone.len())
    }
}
