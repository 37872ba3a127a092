//! What the animation says and sounds like, without the words or the sounds.

use mancala_rules::{Outcome, Pit, Position, Side};

/// Something worth a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    /// A player sows this many seeds from a pit.
    Sows(Pit, u8),
    /// A chain has gone on this many times in this turn.
    Chain(Side, u16),
    /// An optional chain waits with this many seeds.
    ChainWaits(Side, u8),
    /// A player stops an optional chain.
    Stops(Side),
    /// The pit that the seeds came from is passed over.
    SkipsOrigin,
    /// A last seed and the facing pit are captured: this many seeds in all.
    Captures(Side, u8),
    /// Twos and threes are harvested: this many seeds in all.
    Harvests(Side, u8),
    /// A harvest of the whole row takes nothing.
    GrandSlamSpared,
    /// The player moves again.
    FreeTurn(Side),
    /// The game ends.
    Ends(Outcome),
}

/// The traces of the latest turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// Whose turn it was.
    pub side: Option<Side>,
    /// The pits played, in order.
    pub played: Vec<Pit>,
    /// The pits captured or harvested.
    pub captured: Vec<Pit>,
    /// How many times a chain went on since the last pit was played.
    pub(crate) relays: u16,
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
    /// The game is over.
    End,
}

/// Something to be heard now that the animation has reached it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A noise.
    Sound(Sound),
    /// A whole move for a screen reader: what happened, and the position after it.
    Told(Vec<Caption>, Position),
}
