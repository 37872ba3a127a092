//! One stretch of the animation, in which the table's words and marks stay the same.

use std::rc::Rc;

use mancala_rules::{Hole, Move, Side};
use mancala_timeline::{Playback, Seeds};

use crate::Sentence;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// What the seeds do. All the frames of a move share it, and the board plays it by itself.
    pub playback: Playback,
    pub started: f64,
    pub millis: f64,
    pub action: Action,
    pub caption: Option<Sentence>,
    /// What a player has just earned. It stays until the next seeds are lifted.
    pub reward: Option<(Side, Reward)>,
    pub marks: Rc<Marks>,
    /// The player whose move is being shown; `None` at rest.
    pub actor: Option<Side>,
}

/// What happens during a frame, besides any moving of seeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Wait,
    /// The pit that is about to be played is marked.
    Choose,
    /// The stores have been counted up to this number.
    Count(u8),
    /// The game has ended before the players' eyes, not on an earlier visit.
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    FreeTurn,
    /// A capture of this many.
    Seeds(u8),
}

impl Frame {
    pub(crate) fn still(seeds: &Seeds) -> Self {
        Self {
            playback: Playback::still(seeds),
            started: 0.0,
            millis: 0.0,
            action: Action::Wait,
            caption: None,
            reward: None,
            marks: Rc::default(),
            actor: None,
        }
    }

    /// What stays on screen after this frame, which is the last of its move.
    pub(crate) fn at_rest(&self) -> Self {
        Self {
            started: 0.0,
            millis: 0.0,
            actor: None,
            ..self.clone()
        }
    }
}

/// What has been played and captured in the latest turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub side: Option<Side>,
    /// The moves that picked a pit, in order.
    pub played: Vec<Move>,
    pub captured: Vec<Hole>,
    /// How many times a chain went on since the last pit was played.
    pub(crate) relays: u16,
}
