//! What a session is asking or waiting for, and the answers that it takes.

use mancala_protocol::Failure;
use mancala_record::MatchState;
use mancala_rules::Side;

use super::{Engine, Purpose, Request, Session};
use crate::{Effect, Input, Machine, Sentence};

/// With so few seeds on the board, or so many moves without a harvest, play may go round for ever.
const CIRCLING_SEEDS: u8 = 6;
const CIRCLING_MOVES: usize = 30;

pub(super) enum Question {
    Paused,
    /// A person here has to answer the other's request.
    Request(Request),
    /// The computer is weighing this player's offer.
    OfferToComputer(Side),
    /// The match is over, and this player has won it, if anyone has.
    MatchOver(Option<Side>),
    ComputerFailed(Failure),
    /// The search for a hint or for the answer to an offer has failed.
    OtherSearchFailed,
    /// This player is sure to win, so the game may stop.
    Majority(Side),
    SendLink(Side),
    AwaitLink(Side),
    /// Play may go round for ever, so the players are offered a count.
    Circling,
}

impl Question {
    pub fn sentence(&self) -> Option<Sentence> {
        let sentence = match *self {
            Self::Paused => Sentence::Paused,
            Self::Request(Request::Undo(side)) => Sentence::AsksUndo(side),
            Self::Request(Request::EndAndCount(side)) | Self::OfferToComputer(side) => {
                Sentence::Offers(side)
            }
            Self::MatchOver(winner) => Sentence::MatchVerdict(winner),
            Self::ComputerFailed(ref failure) => Sentence::EngineFailed(failure.clone()),
            Self::Majority(side) => Sentence::Majority(side),
            Self::SendLink(friend) => Sentence::SendLink(friend),
            Self::AwaitLink(friend) => Sentence::AwaitsLink(friend),
            Self::OtherSearchFailed | Self::Circling => return None,
        };
        Some(sentence)
    }

    /// The buttons for `player`, the likelier last.
    pub fn answers(&self, player: Side) -> Vec<Input> {
        match self {
            Self::Request(request) if request.asker() == player => Vec::new(),
            Self::Request(_) => vec![Input::PlayOn, Input::Agree],
            Self::ComputerFailed(_) => vec![Input::TakeOver, Input::Retry],
            Self::OtherSearchFailed => vec![Input::Retry],
            Self::Majority(_) => vec![Input::PlayOn, Input::StopAtMajority],
            Self::Circling => vec![Input::OfferEnd(player)],
            Self::Paused
            | Self::OfferToComputer(_)
            | Self::MatchOver(_)
            | Self::SendLink(_)
            | Self::AwaitLink(_) => Vec::new(),
        }
    }
}

impl Session {
    /// The most pressing question, if there is any.
    pub(super) fn question(&self) -> Option<Question> {
        if self.is_paused() {
            return Some(Question::Paused);
        }
        if !self.is_at_rest() {
            return None;
        }
        if self.game().outcome().is_some() {
            return self.question_after_game();
        }
        if let Some(request) = self.request_to_person() {
            return Some(Question::Request(request));
        }
        if let Some(request) = self.request {
            return Some(Question::OfferToComputer(request.asker()));
        }
        if let Engine::Failed(Purpose::Move, failure) = &self.engine {
            return Some(Question::ComputerFailed(failure.clone()));
        }
        if let Some(leader) = self.majority()
            && !self.save.plays_on
        {
            return Some(Question::Majority(leader));
        }
        if self.can_send() {
            return self.question_about_link();
        }
        if self.failure().is_some() {
            return Some(Question::OtherSearchFailed);
        }
        if self.may_circle() && self.can_offer_end() {
            return Some(Question::Circling);
        }
        None
    }

    /// Who answers where both players share one set of buttons.
    pub(super) fn player_to_answer(&self) -> Side {
        match self.request {
            Some(request) => request.asker().opponent(),
            None => self.mover().unwrap_or(Side::South),
        }
    }

    pub(super) fn speak_new_question(&mut self) {
        let sentence = self.question().and_then(|question| question.sentence());
        if sentence == self.spoken_question {
            return;
        }
        if let Some(sentence) = &sentence {
            self.table.emit(Effect::Say(vec![sentence.clone()]));
        }
        self.spoken_question = sentence;
    }

    fn question_after_game(&self) -> Option<Question> {
        match self.save.match_state()? {
            MatchState::Open => None,
            MatchState::Won(side) => Some(Question::MatchOver(Some(side))),
            MatchState::Drawn => Some(Question::MatchOver(None)),
        }
    }

    fn question_about_link(&self) -> Option<Question> {
        let friend = self.save.friend()?;
        if self.save.is_unsent() {
            Some(Question::SendLink(friend))
        } else {
            Some(Question::AwaitLink(friend))
        }
    }

    fn may_circle(&self) -> bool {
        let game = self.game();
        game.position().seeds_in_play() <= CIRCLING_SEEDS
            || game.quiet_history().len() >= CIRCLING_MOVES
    }
}
