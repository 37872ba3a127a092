//! What every machine behind a table takes in and gives out.

use mancala_games::{Game, Move};
use mancala_protocol::{Answer, Query};
use mancala_record::{Seating, Speed};

use crate::{Input, Sentence, TableView};

/// A game, a lesson or an analysis. It starts no timer and no search: it says which it needs now,
/// and the platform keeps just those running.
pub trait Machine {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect>;

    /// The game after the last committed step.
    fn game(&self) -> &Game;

    fn view(&self, env: Env) -> TableView;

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
    /// Whether the first tap on a pit only previews its move.
    pub confirm_taps: bool,
    pub seating: Seating,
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

/// A noise of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A seed lands in a pit, which then holds this many.
    Drop(u8),
    /// A seed lands in a store.
    Bank,
    /// Captured seeds leave for the store.
    Capture,
    End,
}
