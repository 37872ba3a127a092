//! Why a file was refused: in English for the command line, and as a phrase for the page.

use std::fmt;

use mancala_protocol::Phrase;
use mancala_protocol::files::{MAX_FILE_BYTES, MAX_FILE_GAMES, Refusal, WhichGame};
use mancala_record::{DataError, LinkError, ToPhrase, TreeError};
use mancala_rules::{
    Excerpt, IllegalMove, Move, MovesError, Pit, Position, PositionError, Preset, Rules,
    RulesError, Variant,
};
use thiserror::Error;

use crate::MAX_TAGS;

const MAX_FILE_MEGABYTES: usize = MAX_FILE_BYTES / 1_000_000;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub struct ImportError {
    /// The line, counted from 1, unless the fault is that of the whole file.
    pub line: Option<usize>,
    pub cause: Cause,
}

impl ImportError {
    /// The error as the page is told of it.
    pub fn to_refusal(&self) -> Refusal {
        let question = match &self.cause {
            Cause::WhichGame { name, choices } => Some(WhichGame {
                name: name.clone(),
                choices: preset_names(choices),
            }),
            _ => None,
        };
        Refusal {
            reason: self.to_phrase(),
            question,
        }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl ToPhrase for ImportError {
    fn to_phrase(&self) -> Phrase {
        let cause = self.cause.to_phrase();
        match self.line {
            Some(line) => Phrase::new("import-at-line")
                .with("n", line)
                .with_phrase("cause", cause),
            None => cause,
        }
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
    #[error("a file holds at most {MAX_FILE_MEGABYTES} MB")]
    TooLarge,
    #[error("a file holds at most {MAX_FILE_GAMES} games")]
    TooManyGames,
    #[error("a game has at most {MAX_TAGS} tags")]
    TooManyTags,
    /// A game has too many moves.
    #[error(transparent)]
    Tree(#[from] TreeError),
    /// A game is too large for a save.
    #[error("a game cannot be stored: {0}")]
    Unstorable(DataError),
    #[error("this is not plain text in an encoding that can be read: save it as UTF-8")]
    NotText,
    #[error("this is JSON, but not a backup of this game")]
    NotABackup,
    #[error("the backup is cut off before its end")]
    CutOffBackup,
    #[error("the backup is damaged")]
    DamagedBackup,
    #[error("the backup was written by a newer version of the game")]
    NewerBackup,
    #[error("no game found: expected a record, a list of moves or a position")]
    NoGame,
    #[error("cannot read the tag in \"{0}\": write it as [Name \"value\"]")]
    BadTag(Excerpt),
    #[error("the tag {0} is given two different values")]
    Contradiction(Excerpt),
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The Variant is a name for several games. [`Assumptions`](crate::Assumptions) takes the answer.
    #[error(
        "\"{}\" can mean several games: choose from {}",
        Excerpt::from(.name.as_str()),
        preset_names(.choices).join(", ")
    )]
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
        .example.layout().move_ranges().replace(", ", " and ")
    )]
    Numbers {
        /// The usual start of the game.
        example: Position,
    },
    #[error("a diagram of the board stands among the moves: remove it, or put it in {{braces}}")]
    Diagram,
    #[error(
        "\"--\" skips a turn, which the rules do not allow: remove that line of play, or put it in {{braces}}"
    )]
    NullMove,
    #[error("\"{0}\" is the markup of a web page: copy the game as the page shows it")]
    Markup(Excerpt),
    #[error("\"{0}\" is not a move: put comments in {{braces}}")]
    NotAMove(Excerpt),
    #[error("\"{0}\" is not a move: a remark goes after a semicolon")]
    NotInTranscript(Excerpt),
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
    /// A move does not end where the record says, or does not win what it says.
    #[error("move {number}, {written}, is {played} by the rules: check the moves before it")]
    Misfit {
        number: usize,
        written: String,
        /// What sowing that pit does, in the record's own notation.
        played: String,
    },
    /// A move that is written with its landing pit begins at a pit that cannot be sown.
    #[error("move {number}, {written}, cannot be played: check the moves before it")]
    Unplayable { number: usize, written: String },
    /// A pit can be sown either way, and the record does not say which.
    #[error("move {number}, {pit}, needs a direction: add L or R")]
    NoDirection { number: String, pit: Pit },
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

fn preset_names(presets: &[Preset]) -> Vec<String> {
    presets
        .iter()
        .map(|preset| preset.name().to_owned())
        .collect()
}

impl Cause {
    pub(crate) fn unclear_numbers(rules: Rules) -> Self {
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

impl ToPhrase for Cause {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::TooLarge => Phrase::new("import-too-large").with("n", MAX_FILE_MEGABYTES),
            Self::TooManyGames => Phrase::new("import-too-many-games").with("n", MAX_FILE_GAMES),
            Self::TooManyTags => Phrase::new("import-too-many-tags").with("n", MAX_TAGS),
            Self::Tree(error) => error.to_phrase(),
            Self::Unstorable(error) => error.to_phrase(),
            Self::NotText => Phrase::new("import-not-text"),
            Self::NotABackup => Phrase::new("import-not-a-backup"),
            Self::CutOffBackup => Phrase::new("import-backup-cut-off"),
            Self::DamagedBackup => Phrase::new("import-backup-damaged"),
            Self::NewerBackup => Phrase::new("error-newer"),
            Self::NoGame => Phrase::new("import-no-game"),
            Self::BadTag(line) => Phrase::new("import-bad-tag").with("text", line),
            Self::Contradiction(tag) => Phrase::new("import-contradiction").with("text", tag),
            Self::Rules(error) => error.to_phrase(),
            Self::WhichGame { name, .. } => {
                Phrase::new("import-which-game").with("text", Excerpt::from(name.as_str()))
            }
            Self::Position(error) => error.to_phrase(),
            Self::Link(error) => {
                Phrase::new("notice-bad-link").with_phrase("cause", error.to_phrase())
            }
            Self::Numbers { example } => Phrase::new("import-numbers")
                .with("pits", example.layout().move_ranges())
                .with("text", example),
            Self::Diagram => Phrase::new("import-diagram"),
            Self::NullMove => Phrase::new("import-null-move"),
            Self::Markup(markup) => Phrase::new("import-markup").with("text", markup),
            Self::NotInTranscript(word) => Phrase::new("import-not-a-bao-move").with("text", word),
            Self::NotAMove(word) => Phrase::new("import-not-a-move").with("text", word),
            &Self::Illegal {
                number,
                attempt,
                cause,
            } => MovesError::Illegal {
                number,
                attempt,
                cause,
            }
            .to_phrase(),
            Self::WrongHarvest {
                number,
                attempt,
                written,
                harvested,
            } => Phrase::new("import-wrong-harvest")
                .with("n", number)
                .with("text", format!("{attempt}+{written}"))
                .with("seeds", harvested),
            Self::Misfit {
                number,
                written,
                played,
            } => Phrase::new("import-misfit")
                .with("n", number)
                .with("text", written)
                .with("played", played),
            Self::Unplayable { number, written } => Phrase::new("import-unplayable")
                .with("n", number)
                .with("text", written),
            Self::NoDirection { number, pit } => Phrase::new("import-no-direction")
                .with("n", number)
                .with("text", pit),
            Self::OutOfOrder(number) => Phrase::new("import-out-of-order").with("n", number),
            Self::Unpaired(bracket) => Phrase::new("import-unpaired").with("text", bracket),
            Self::EarlyVariation => Phrase::new("import-early-variation"),
            Self::OneGameOrSeveral => Phrase::new("import-one-or-several"),
        }
    }
}
