//! The rules of every game, with no I/O. This crate may change freely; `mancala-rules` is the
//! stable one.
//!
//! A game is one file in [`variants`] that implements [`Variant`]. [`Rules`] is any of them with its
//! options, and a [`Game`] adds the history. Text becomes checked values at the edge.
//!
//! ```
//! use mancala_games::{Game, Rules, Side};
//!
//! let mut game = Game::new("bantumi".parse::<Rules>()?);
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

mod error;
mod event;
mod game;
mod in_numbers;
mod layout;
mod moves;
mod options;
mod outcome;
mod perft;
mod position;
mod rules;
mod shuffle;
mod summary;
mod variant;
pub mod variants;

pub use error::{Excerpt, IllegalMove, MovesError, PositionError, RulesError};
pub use event::{CaptureKind, Event, Sink};
pub use game::Game;
pub use in_numbers::InNumbers;
pub use layout::{Hole, Layout, Pit, Side};
pub use moves::{Move, Moves};
pub use options::Setting;
pub use outcome::{End, Outcome, Reason, Sweep};
pub use perft::perft;
pub use position::{Position, Turn};
pub use rules::{Family, Preset, Rules};
pub use summary::Summary;
pub use variant::Variant;
