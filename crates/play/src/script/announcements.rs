//! What is said before a step's seeds move, and after.

use mancala_record::Step;
use mancala_rules::{Event, Hole, Move};

use super::Script;
use super::pace::READ_MS;
use crate::picking::names_an_end;
use crate::{Marks, Sentence};

impl Script<'_> {
    pub(super) fn announce_step(&mut self) {
        let actor = self.played.actor;
        let is_hidden = self.played.game_after.hidden_move().is_some();
        if is_hidden || self.writer.frame().marks.side != Some(actor) {
            *self.writer.next_marks() = Marks {
                side: Some(actor),
                ..Marks::default()
            };
        }
        match self.played.step {
            Step::Move(_) if is_hidden => self.say(Sentence::HasChosen(actor)),
            Step::Move(mv @ (Move::Sow(_) | Move::SowTowards(..))) => {
                self.relays = 0;
                for pick in self.played.revealed.into_iter().chain([mv]) {
                    self.announce_pick(pick);
                }
                if self.played.events.contains(&Event::Beat) {
                    self.say(Sentence::BothSow);
                }
            }
            Step::Move(Move::SowOn) => self.say(Sentence::Chain(self.relays + 1)),
            Step::Move(Move::Stop) => {
                if let Some(before) = self.played.game_after.history().last() {
                    self.say(Sentence::stop(actor, before));
                }
            }
            Step::Move(_) | Step::End(_) => {}
        }
    }

    fn announce_pick(&mut self, mv: Move) {
        let Some(pit) = mv.pit() else {
            return;
        };
        let side = pit.side();
        let label = self.played.game_after.position().layout().label(pit);
        let caption = match self.played.events.first() {
            Some(Event::Transfer {
                from: Hole::Reserve(_),
                ..
            }) => Sentence::AddsSeed(side, label),
            _ => Sentence::Sows(side, label, self.played.first_handful(side)),
        };
        self.writer.next_marks().played.push(mv);
        self.spoken.push(caption.clone());
        let game = self.played.game_after;
        let before = game.history().last();
        if before.is_some_and(|before| names_an_end(game.rules(), before)) {
            self.spoken.extend(mv.direction().map(Sentence::FromEnd));
        } else {
            self.spoken.extend(mv.direction().map(Sentence::Towards));
        }
        self.writer.next_frame().caption = Some(caption);
    }

    /// Says that a chain waits or that the game is over, if either is so.
    pub(super) fn announce_result(&mut self) {
        let game = self.played.game_after;
        self.writer.next_marks().relays = self.relays;
        if let Some(question) = Sentence::waiting_chain(&game.position()) {
            self.say(question);
        }
        if let Some(outcome) = game.outcome() {
            self.say(Sentence::Ends(outcome));
            self.writer.next_frame().reward = None;
            self.writer.pass(READ_MS / 2.0);
        }
    }
}
