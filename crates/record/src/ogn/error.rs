//! Why a file was refused.

use std::fmt;

use mancala_games::{Excerpt, IllegalMove, Move, PositionError, RulesError};
use thiserror::Error;

use super::{MAX_GAMES, MAX_IMPORT_BYTES, MAX_TAGS};
use crate::TreeError;

/// A refused file: where, and why.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub struct ImportError {
    /// The line, counted from 1, unless the fault is that of the whole file.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl From<Cause> for ImportError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// What is wrong with a file. A move's number is the one written before it, else its place in the list.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Cause {
    /// The file is larger than [`MAX_IMPORT_BYTES`].
    #[error("a file holds at most {} MB", MAX_IMPORT_BYTES / 1_000_000)]
    TooLarge,
    /// The file holds more than [`MAX_GAMES`].
    #[error("a file holds at most {MAX_GAMES} games")]
    TooManyGames,
    /// A game has more than [`MAX_TAGS`].
    #[error("a game has at most {MAX_TAGS} tags")]
    TooManyTags,
    /// A game has too many moves, or nests too deep.
    #[error(transparent)]
    Tree(#[from] TreeError),
    /// Nothing in the file is a game.
    #[error("no game found: expected a record, a list of moves or a position")]
    NoGame,
    /// A tag that decides the game cannot be read.
    #[error("cannot read the tag in \"{0}\": write it as [Name \"value\"]")]
    BadTag(Excerpt),
    /// A tag is given two values.
    #[error("the tag {0} is given two different values")]
    Contradiction(Excerpt),
    /// The Variant tag names no rule set.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A position is unreadable.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// Text among the moves is no move.
    #[error("\"{0}\" is not a move: put comments in {{braces}}")]
    NotAMove(Excerpt),
    /// A move is against the rules.
    #[error("move {number}, {attempt}, is illegal: {cause}")]
    Illegal {
        /// The move's number.
        number: usize,
        /// The move.
        attempt: Move,
        /// What is wrong with it.
        cause: IllegalMove,
    },
    /// A move harvests other than the record says, so a move or the Variant is wrong.
    #[error(
        "move {number}, {attempt}+{written}, harvests {harvested}: check the moves and the Variant"
    )]
    WrongHarvest {
        /// The move's number.
        number: usize,
        /// The move.
        attempt: Move,
        /// The harvest in the record.
        written: usize,
        /// The harvest by the rules.
        harvested: u8,
    },
    /// The numbers of the moves show that some are missing or repeated.
    #[error("move {0} is out of order: moves are missing or repeated before it")]
    OutOfOrder(usize),
    /// A comment or variation is never closed, or closed without being opened.
    #[error("\"{0}\" has no partner")]
    Unpaired(char),
    /// A variation follows no move.
    #[error("a variation must follow the move that it replaces")]
    EarlyVariation,
    /// Lines of bare moves are legal both as one game and as several.
    #[error("these lines could be one game or several: join them, or end each game with *")]
    OneGameOrSeveral,
}

impl Cause {
    pub(super) const fn at(self, line: usize) -> ImportError {
        ImportError {
            line: Some(line),
            cause: self,
        }
    }
}
