//! Why text or a move was refused.

use std::fmt;

use thiserror::Error;

use crate::layout::{Layout, Pit};
use crate::moves::Move;

/// A piece of refused input, cut short and kept to one line so that a message can quote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    const MAX_CHARS: usize = 40;
}

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
        let mut excerpt: String = chars.by_ref().take(Self::MAX_CHARS).collect();
        if chars.next().is_some() {
            excerpt.push('…');
        }
        Self(excerpt)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn either(choices: &[&str]) -> String {
    let (last, others) = choices.split_last().unwrap_or((&"", &[]));
    format!("{} or {last}", others.join(", "))
}

/// Why text is not a rule set.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum RulesError {
    /// The first word names no preset.
    #[error("unknown game \"{name}\": choose {}", either(.choices))]
    UnknownPreset {
        /// The name as it was written.
        name: Excerpt,
        /// The names that there are.
        choices: Vec<&'static str>,
    },
    /// The preset's family has no such option.
    #[error("\"{option}\" is not an option of {preset}")]
    UnknownOption {
        /// The option as it was written.
        option: Excerpt,
        /// The preset's name.
        preset: &'static str,
    },
    /// The option has no such value.
    #[error("{option} cannot be \"{value}\": choose from {}", .choices.join(", "))]
    BadValue {
        /// The option's name.
        option: &'static str,
        /// The value as it was written.
        value: Excerpt,
        /// The values that the option has.
        choices: &'static [&'static str],
    },
    /// One option is given two different values.
    #[error("the option \"{0}\" is given two different values")]
    Contradiction(Excerpt),
}

/// Why text or a list of counts is not a position.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum PositionError {
    /// The text has too few or too many parts.
    #[error(
        "a position is {pits} pits, 2 stores and the side to move, joined by \"-\" (parts found: {found})"
    )]
    PartCount {
        /// The pits of the game's board.
        pits: usize,
        /// The parts of the text.
        found: usize,
    },
    /// A pit or store is not a number of seeds.
    #[error("\"{0}\" is not a number of seeds")]
    BadCount(Excerpt),
    /// The side to move is unknown.
    #[error("the side to move is S, N or X, not \"{0}\"")]
    BadSide(Excerpt),
    /// The position holds more seeds than this.
    #[error("a position holds at most {0} seeds")]
    TooManySeeds(u8),
    /// The part after the side is not a pit where a chain could be waiting.
    #[error("no chain can be waiting at \"{0}\"")]
    BadChain(Excerpt),
    /// The game has no tuzdyks, or this one breaks their rules.
    #[error("pit {0} cannot be a tuzdyk in this position")]
    BadTuzdyk(Pit),
    /// The position has a waiting chain, which the rule set does not allow.
    #[error("a waiting chain needs the option chain=optional")]
    ChainNotOptional,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The pit is in the other player's row.
    #[error("pit {0} is not in the row of the player to move")]
    NotOwnPit(Pit),
    /// The pit holds no seeds.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// The opponent's row is empty, and the move would leave it so.
    #[error("pit {0} does not feed the opponent's empty row")]
    MustFeed(Pit),
    /// The pit holds one seed, and another that could be played holds more.
    #[error("pit {0} holds a single seed, and a fuller pit can be played")]
    SingleSeed(Pit),
    /// The pit belongs to the opponent.
    #[error("pit {0} is the opponent's tuzdyk")]
    Tuzdyk(Pit),
    /// A chain waits for the choice to sow on or stop.
    #[error("a chain is waiting: play r to sow on or s to stop")]
    ChainWaits,
    /// There is no chain to sow on or stop.
    #[error("no chain is waiting")]
    NoChain,
}

/// Why a list of moves cannot be played. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum MovesError {
    /// A character is not a move.
    #[error("move {number}, \"{}\", is not one of {}, r and s", .letter.escape_default(), .layout.letter_ranges())]
    NotAMove {
        /// Its place in the list.
        number: usize,
        /// The character.
        letter: char,
        /// The board that has no such pit.
        layout: Layout,
    },
    /// A move is against the rules.
    #[error("move {number}, {attempt}, is illegal: {cause}")]
    Illegal {
        /// Its place in the list.
        number: usize,
        /// The move.
        attempt: Move,
        /// What is wrong with it.
        cause: IllegalMove,
    },
}
