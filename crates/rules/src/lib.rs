//! The rules of the mancala games, on boards of two or four rows, with no I/O.
//!
//! [`Rules`] is any [`Preset`] with its options, and a [`Game`] plays by them: it takes only legal
//! moves, and keeps the history. Text becomes checked values at the edge. To draw a game, read its
//! [`Layout`] and [`Position`], and the [`Event`]s of each move. To ask what a game is like, or to
//! add one of your own, see [`Variant`].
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

mod error;
mod event;
mod game;
mod games;
mod hole;
mod in_numbers;
mod layout;
mod mark;
mod moves;
mod options;
mod outcome;
mod perft;
mod position;
mod preset;
mod rules;
mod shuffle;
mod summary;
mod variant;
mod with_signs;

pub use error::{Excerpt, IllegalMove, MovesError, PositionError, Refusal, RulesError};
pub use event::{Cause, Event, Sink};
pub use game::Game;
pub use games::Preset;
pub use hole::{Hole, Pit, Row, Side};
pub use in_numbers::InNumbers;
pub use layout::{Course, Layout, Place, Stores, Way};
pub use mark::{Holds, Mark};
pub use moves::{Direction, Move, Moves};
pub use options::Setting;
pub use outcome::{End, Outcome, Reason, Sweep};
pub use perft::perft;
pub use position::{Hand, Notes, Position, Turn};
pub use rules::Rules;
pub use summary::Summary;
pub use variant::{MAX_LAPS, Sowing, Variant};
pub use with_signs::WithSigns;
