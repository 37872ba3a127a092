//! The rules of Mancala (Bantumi), Kalah, Avalanche, Awélé and Oware.
//!
//! This is the stable API. Its types never change, so it keeps to these five games.
//!
//! Text becomes checked values at the edge, and a [`Game`] accepts only legal moves.
//!
//! ```
//! use mancala_rules::{Game, Side};
//!
//! let mut game = Game::new("bantumi".parse()?);
//! game.play_text("D")?; // The last seed lands in the store: South moves again.
//! assert_eq!(game.position().to_string(), "3-3-3-0-4-4-3-3-3-3-3-3-1-0-S");
//!
//! while let Some(first) = game.legal_moves().next() {
//!     game.play(first)?;
//! }
//! let outcome = game.outcome().expect("a game with no legal move is over");
//! assert_eq!(outcome.score(Side::South) + outcome.score(Side::North), 36);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
mod convert;
mod error;
mod event;
mod game;
mod moves;
mod options;
mod outcome;
mod position;
mod rules;

pub use board::{Hole, MAX_SEEDS, PITS_PER_SIDE, Pit, Side};
pub use error::{Excerpt, IllegalMove, MovesError, PositionError, RulesError};
pub use event::{Event, Sink};
pub use game::{Game, perft};
pub use moves::{Move, Moves};
pub use options::{
    Capture, Chain, Family, FreeTurn, GrandSlam, HarvestOptions, Leftover, Majority, Setting,
    Starvation, StoreOptions,
};
pub use outcome::{End, Outcome, Reason};
pub use position::{Position, Turn};
pub use rules::{Preset, Rules};
