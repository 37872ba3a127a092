//! Why a file was refused.

use std::fmt;

use mancala_games::{
    Excerpt, IllegalMove, InNumbers, Move, Position, PositionError, Preset, Rules, RulesError,
    Variant,
};
use thiserror::Error;

use crate::{MAX_GAMES, MAX_IMPORT_BYTES, MAX_TAGS};
use mancala_record::{LinkError, TreeError};

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub struct ImportError {
    /// The line, counted from 1, unless the fault is that of the whole file.
    pub line: Option<usize>,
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
    #[error("no game found: expected a record, a list of moves or a position")]
    NoGame,
    #[error("cannot read the tag in \"{0}\": write it as [Name \"value\"]")]
    BadTag(Excerpt),
    #[error("the tag {0} is given two different values")]
    Contradiction(Excerpt),
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The Variant is a name for several games. [`Assumptions`](crate::Assumptions) takes the answer.
    #[error("\"{}\" can mean several games: choose from {}", Excerpt::from(.name.as_str()), names(.choices))]
    WhichGame {
        /// The Variant as it was written.
        name: String,
        /// The likeliest comes first.
        choices: Vec<Preset>,
    },
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("cannot read the link: {0}")]
    Link(#[from] LinkError),
    /// Numbers stand where moves should, and no reading of them is legal, or more than one is.
    #[error(
        "cannot tell what these numbers mean: pits are written {}, and a position as {example}",
        .example.layout().letter_ranges().replace(", ", " and ")
    )]
    Numbers {
        /// The usual start of the game.
        example: Position,
    },
    #[error("\"{0}\" is not a move: put comments in {{braces}}")]
    NotAMove(Excerpt),
    #[error("move {number}, {attempt}, is illegal: {cause}")]
    Illegal {
        number: usize,
        attempt: Move,
        cause: IllegalMove,
    },
    /// A move harvests other than the record says, so a move or the Variant is wrong.
    #[error(
        "move {number}, {attempt}+{written}, harvests {harvested}: check the moves and the Variant"
    )]
    WrongHarvest {
        number: usize,
        attempt: Move,
        /// The harvest in the record.
        written: usize,
        /// The harvest by the rules.
        harvested: u8,
    },
    /// A move of a numbered board does not do what the record says.
    #[error("move {number}, {written}, {}", match .played {
        Some(played) => format!("is {played} by the rules: check the moves before it"),
        None => "cannot be played: check the moves before it".to_owned(),
    })]
    Misfit {
        number: usize,
        written: InNumbers,
        /// What sowing that pit does, if it may be sown.
        played: Option<InNumbers>,
    },
    /// The numbers of the moves show that some are missing or repeated.
    #[error("move {0} is out of order: moves are missing or repeated before it")]
    OutOfOrder(usize),
    /// A comment or variation is never closed, or closed without being opened.
    #[error("\"{0}\" has no partner")]
    Unpaired(char),
    #[error("a variation must follow the move that it replaces")]
    EarlyVariation,
    /// Lines of bare moves are legal both as one game and as several.
    #[error("these lines could be one game or several: join them, or end each game with *")]
    OneGameOrSeveral,
}

fn names(presets: &[Preset]) -> String {
    let names: Vec<&str> = presets.iter().map(|preset| preset.name()).collect();
    names.join(", ")
}

impl Cause {
    pub(crate) fn numbers(rules: Rules) -> Self {
        Self::Numbers {
            example: rules.start(),
        }
    }

    pub(crate) const fn at(self, line: usize) -> ImportError {
        ImportError {
            line: Some(line),
            cause: self,
        }
    }
}
