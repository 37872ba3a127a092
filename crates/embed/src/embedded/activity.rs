//! The machine behind a board: a session for a game or a replay, and a quiz for a puzzle.

use mancala_play::{Effect, Env, Machine, Msg, Session, SessionMode};
use mancala_protocol::Failure;
use mancala_record::Save;

use crate::quiz::Quiz;
use crate::{Attributes, EmbedMode};

#[derive(Clone)]
pub(super) enum Activity {
    Game(Box<Session>),
    Puzzle(Box<Quiz>),
}

impl Activity {
    pub fn new(attributes: &Attributes, save: Save, seed: u32) -> Self {
        let mode = match attributes.mode {
            EmbedMode::Play => SessionMode::Play,
            EmbedMode::Replay => SessionMode::Replay,
            EmbedMode::Puzzle => {
                return Self::Puzzle(Box::new(Quiz::new(&save.game, &attributes.solution)));
            }
        };
        let mut session = Session::new(save, mode, seed).without_count();
        if attributes.autoplays {
            session.start_autoplay();
        }
        Self::Game(Box::new(session))
    }

    pub fn stop_autoplay(&mut self) {
        if let Self::Game(session) = self {
            session.stop_autoplay();
        }
    }

    pub fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        match self {
            Self::Game(session) => session.update(msg, env),
            Self::Puzzle(quiz) => quiz.update(msg, env),
        }
    }

    pub fn machine(&self) -> &dyn Machine {
        match self {
            Self::Game(session) => session.as_ref(),
            Self::Puzzle(quiz) => quiz.as_ref(),
        }
    }

    pub const fn is_puzzle(&self) -> bool {
        matches!(self, Self::Puzzle(_))
    }

    /// A puzzle has no save.
    pub fn save(&self) -> Option<&Save> {
        match self {
            Self::Game(session) => Some(session.save()),
            Self::Puzzle(_) => None,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Game(session) => session.failure(),
            Self::Puzzle(quiz) => quiz.failure(),
        }
    }

    pub fn is_at_rest(&self) -> bool {
        match self {
            Self::Game(session) => session.is_at_rest(),
            Self::Puzzle(quiz) => quiz.is_at_rest(),
        }
    }
}
