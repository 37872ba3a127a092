//! Why text or a move was refused.

use std::fmt;

use thiserror::Error;

use crate::{Hole, Layout, Mark, Move, Pit};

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

/// One game's own reason to refuse a move or a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// A stable name, by which a program chooses its words.
    pub name: &'static str,
    /// The reason in English. For a move it follows the name of the pit.
    pub text: &'static str,
}

impl Refusal {
    /// A refusal with its name and its text.
    pub const fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text }
    }
}

fn either(choices: &[&str]) -> String {
    let (last, others) = choices.split_last().unwrap_or((&"", &[]));
    format!("{} or {last}", others.join(", "))
}

/// Why text is not a rule set.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub enum PositionError {
    /// The text has too few or too many parts.
    #[error(
        "a position is {pits} pits, 2 {others} and the side to move, joined by \"-\" (parts found: {found})"
    )]
    PartCount {
        /// The pits of the game's board, with any shared ends.
        pits: usize,
        /// What its other two holes are: `stores` or `reserves`.
        others: &'static str,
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
    /// The game does not allow this mark on this hole.
    #[error("pit {} cannot have the mark \"{}\" in this position", .0, .1.name)]
    BadMark(Hole, Mark),
    /// What follows the side to move means nothing in this game, or does not fit the position.
    #[error("\"{0}\" cannot follow the side to move in this position")]
    BadNote(Excerpt),
    /// A finished game without stores does not say who won.
    #[error("a finished game ends in X-S, X-N or X-D, for its winner or a draw")]
    BadResult,
    /// A player owes more than this.
    #[error("a player owes at most {0} seeds")]
    TooMuchDebt(u8),
    /// A player owes more than the other has won.
    #[error("a player cannot owe more than the other has won")]
    UnlentDebt,
    /// A rule of this game does not allow the position.
    #[error("{}", .0.text)]
    Refused(&'static Refusal),
    /// The position has a waiting chain, which the rule set does not allow.
    #[error("a waiting chain needs the option chain=optional")]
    ChainNotOptional,
}

/// Why a move cannot be played.
///
/// ```
/// use mancala_rules::{Game, Preset};
///
/// let mut game = Game::new(Preset::Bao.rules());
/// let refusal = game.play(game.parse_move("A1L").unwrap()).unwrap_err();
/// assert_eq!(refusal.to_string(), "pit A1 is empty");
/// assert_eq!(refusal.name(), "empty");
/// ```
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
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
    /// A rule of this game does not allow the move from this pit.
    #[error("pit {} {}", .0, .1.text)]
    Refused(Pit, &'static Refusal),
    /// The move was made for another board.
    #[error("this board has no such move")]
    OtherBoard,
    /// A chain waits for the choice to sow on or stop.
    #[error("a chain is waiting: play r to sow on or s to stop")]
    ChainWaits,
    /// There is no chain to sow on or stop.
    #[error("no chain is waiting")]
    NoChain,
}

impl IllegalMove {
    /// A stable name, by which a program chooses its words.
    pub const fn name(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::NotOwnPit(_) => "not-own",
            Self::EmptyPit(_) => "empty",
            Self::Refused(_, refusal) => refusal.name,
            Self::OtherBoard => "other-board",
            Self::ChainWaits => "chain-waits",
            Self::NoChain => "no-chain",
        }
    }
}

/// Why a list of moves cannot be played. Moves are numbered from 1.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum MovesError {
    /// A piece of the text is not a move.
    #[error("move {number}, \"{text}\", is not one of {}, r and s", .layout.move_ranges())]
    NotAMove {
        /// Its place in the list.
        number: usize,
        /// The piece.
        text: Excerpt,
        /// The board that has no such move.
        layout: &'static Layout,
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

impl MovesError {
    pub(crate) fn not_a_move(number: usize, text: &str, layout: &'static Layout) -> Self {
        Self::NotAMove {
            number,
            text: text.into(),
            layout,
        }
    }
}
