//! What one player asks of the other: to end and count, or to take a move back.

use mancala_record::Step;
use mancala_rules::{End, Side, Variant};

use super::{Purpose, Session};
use crate::{Effect, Env, Machine, Sentence};

/// A request, with the player who has made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    EndAndCount(Side),
    Undo(Side),
}

impl Request {
    pub const fn asker(self) -> Side {
        match self {
            Self::EndAndCount(side) | Self::Undo(side) => side,
        }
    }
}

impl Session {
    /// A link has no way to carry an offer and its answer.
    pub(super) fn can_offer_end(&self) -> bool {
        self.can_end_and_count() && self.save.by_link.is_none()
    }

    /// The player whose majority lets either side stop the game now.
    pub(super) fn majority(&self) -> Option<Side> {
        if !self.can_end_and_count() {
            return None;
        }
        self.game().rules().sure_winner(&self.game().position())
    }

    fn can_end_and_count(&self) -> bool {
        self.game().rules().suits_end_and_count() && self.can_move_now()
    }

    /// The request that a person here has to answer. The computer answers for itself.
    pub(super) fn request_to_person(&self) -> Option<Request> {
        let request = self.request?;
        let is_to_person = self.save.is_played_here(request.asker().opponent());
        is_to_person.then_some(request)
    }

    pub(super) fn offer_end(&mut self, side: Side, env: Env) {
        if self.majority().is_some() {
            return self.end_and_count(env);
        }
        if !self.can_offer_end() {
            return;
        }
        if self.save.is_played_here(side.opponent()) {
            self.request = Some(Request::EndAndCount(side));
        } else {
            self.ask_computer_to_end(side);
        }
    }

    pub(super) fn ask_computer_to_end(&mut self, person: Side) {
        self.request = Some(Request::EndAndCount(person));
        self.start_search(Purpose::WeighOffer(person));
    }

    pub(super) fn end_and_count(&mut self, env: Env) {
        self.play_new_step(Step::End(End::Agreed), env);
    }

    pub(super) fn agree(&mut self, env: Env) {
        match self.request_to_person() {
            Some(Request::Undo(_)) => self.undo(),
            Some(Request::EndAndCount(_)) => self.end_and_count(env),
            None => {}
        }
    }

    pub(super) fn play_on(&mut self) {
        if self.request_to_person().is_some() {
            self.decline();
        } else if self.majority().is_some() {
            self.save.plays_on = true;
            self.table.emit(Effect::Changed);
        }
    }

    pub(super) fn decline(&mut self) {
        if let Some(request) = self.request.take() {
            let decliner = request.asker().opponent();
            self.table.show_remark(Sentence::Declines(decliner));
        }
    }
}
