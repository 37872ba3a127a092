//! Why a move is good or bad. It is a pure function of the rules and the engine's lines, and says
//! nothing that it has not checked by playing the moves.
//!
//! ```
//! use mancala_explain::{Idea, why_good};
//! use mancala_rules::{Game, Preset, Variant};
//!
//! let rules = Preset::Kalah.rules();
//! let game = Game::from_text(rules, "0-0-3-6-0-0-5-1-1-1-1-1-14-15-S")?;
//! let explanation = why_good(&game, &rules.parse_moves("C")?).unwrap();
//! assert_eq!((explanation.idea, explanation.seeds), (Idea::Capture, 6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chances;
mod contrasts;
mod gains;
mod good_move;
mod idea;
mod mistake;
mod quiet;
mod turns;

pub use good_move::{has_unseen_choice, why_good};
pub use idea::Idea;
pub use mistake::{Cause, punishment, why_bad};

use mancala_rules::{Move, Pit};

/// No line that is shown has more moves than this.
pub const LONGEST_LINE: usize = 10;

/// An idea, and what shows it on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub idea: Idea,
    /// From the position before the move that is explained.
    pub line: Vec<Move>,
    /// What is at stake. Each [`Idea`] says what it counts.
    pub seeds: u8,
    /// The pits to look at.
    pub pits: Vec<Pit>,
}
