//! What every machine behind a table takes in and gives out.

use mancala_protocol::{Answer, Query};
use mancala_record::{Aids, Seating, Speed};
use mancala_rules::{Game, Move};

use crate::{Input, Playback, Sentence, Sound, TableView};

/// A game, a lesson or an analysis. It starts no timer and no search: it says which it needs now,
/// and the platform keeps just those running.
pub trait Machine {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect>;

    /// The game after the last committed step.
    fn game(&self) -> &Game;

    fn view(&self, env: Env) -> TableView;

    /// What the seeds on screen are doing.
    fn playback(&self) -> &Playback;

    /// When to send the next [`Msg::Tick`].
    fn next_tick(&self) -> Option<f64>;

    /// What the engine is to answer. An answer to any other query is stale, and ignored.
    fn query(&self) -> Option<&Query> {
        None
    }
}

/// The time, and the player's preferences.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Env {
    /// Milliseconds on a clock that never goes back.
    pub now: f64,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// The aids of South's player and North's.
    pub aids: [Aids; 2],
    pub seating: Seating,
}

impl Env {
    /// How long things take, against the normal speed.
    pub(crate) const fn pace(self) -> f64 {
        match self.speed {
            Speed::Slow => 1.7,
            Speed::Normal => 1.0,
            Speed::Fast => 0.55,
            Speed::Instant => 0.3,
        }
    }

    pub(crate) fn seeds_travel(self) -> bool {
        !self.reduced_motion && self.speed != Speed::Instant
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Input(Input),
    Tick,
    Answer(Query, Answer),
}

/// What a machine tells its owner.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    /// Tell a screen reader.
    Say(Vec<Sentence>),
    /// What is stored of the game or the record has changed.
    Changed,
    Moved(Move),
    /// The game has just ended or the exercise is solved, although the screen may not show it yet.
    Ended,
}
