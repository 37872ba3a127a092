//! What a table asks to be heard.

use mancala_rules::Hole;

use crate::LocalResult;

/// A noise of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// This many seeds are scooped up.
    Lift(u8),
    /// A seed lands in a hole, which then holds this many.
    Drop(Hole, u8),
    FreeTurn,
    /// This many seeds are won.
    Capture(u8),
    /// This many seeds leave for a store. The first lands after one time in milliseconds, and the
    /// last after the other.
    Pour(u8, [f64; 2]),
    /// The final count has come this far, from 0 to 1.
    Count(f32),
    /// A player's time is nearly up.
    LowTime,
    End(LocalResult),
}
