//! What a session shows and asks.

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
        let seating = if two_people && self.mode == Mode::Play {
            env.seating
        } else {
            Seating::SideBySide
        };
        // The result is counted only once the screen has shown it.
        let tally = if at_rest {
            save.running_tally()
        } else {
            save.tally
        };
        view.face_to_face = seating == Seating::FaceToFace;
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
        let shown = view
            .frame
            .actor
            .or(view.position.mover())
            .or(view.frame.marks.side);
        TableView {
            names: Name::of(save),
            bottom: shown
                .filter(|_| seating == Seating::HandOver)
                .unwrap_or(save.near_side()),
            tools: self.tools(),
            progress: (self.mode == Mode::Replay).then(|| self.progress()),
            result: self
                .game()
                .outcome()
                .filter(|_| at_rest)
                .map(|outcome| (outcome, tally)),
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
        match (self.offer, &self.failed, self.majority()) {
            _ if !self.tabletop.is_at_rest() => (None, Vec::new()),
            (Some(side), ..) if !self.is_offer_open() || (face_to_face && side == reader) => {
                (Some(Sentence::Offers(side)), Vec::new())
            }
            (Some(side), ..) => (
                Some(Sentence::Offers(side)),
                vec![Input::PlayOn, Input::Agree],
            ),
            (_, Some((Purpose::Move, failure)), _) => (
                Some(Sentence::EngineFailed(failure.clone())),
                vec![Input::TakeOver, Input::Retry],
            ),
            (.., Some(side)) if !self.save.plays_on => (
                Some(Sentence::Majority(side)),
                vec![Input::PlayOn, Input::StopAtMajority],
            ),
            (_, Some(_), _) => (None, vec![Input::Retry]),
            _ if circling && self.can_end_and_count() => (None, vec![Input::OfferEnd(asker)]),
            _ => (None, Vec::new()),
        }
    }

    fn tools(&self) -> Vec<(Input, bool)> {
        let (undo, redo) = (self.can_undo(), !self.save.undone.is_empty());
        match self.mode {
            Mode::Replay => Go::ALONG_THE_LINE
                .map(Input::Go)
                .into_iter()
                .zip([undo, undo, redo, redo])
                .collect(),
            Mode::Play => vec![
                (Input::Undo, undo),
                (Input::Redo, redo),
                (Input::ShowAgain, self.progress().0 > 0),
                (Input::Hint, self.can_move()),
            ],
        }
    }

    fn progress(&self) -> (usize, usize) {
        let taken = self.game().moves().len() + usize::from(self.game().ended_by().is_some());
        (taken, taken + self.save.undone.len())
    }
}
