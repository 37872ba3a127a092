//! What a page asks of the engine and what it hears back.
//!
//! The page and the worker share these types, so that the page holds no search code and the worker
//! no UI. They cross `postMessage` as JSON text. Both ends ship together: this is not a public format.

mod failure;
pub mod files;
mod level;
mod phrase;
mod score;

pub use failure::{Failure, FailureKind};
pub use level::{BadLevel, Level};
use mancala_rules::{Game, Move, MovesError, PositionError, RulesError};
pub use phrase::{Phrase, PhraseValue};
pub use score::Score;
use serde::{Deserialize, Serialize};

/// Scores count hundredths of a seed.
pub const SEED: i32 = 100;

/// Names one search, so that an answer to an abandoned question is recognised.
pub type Ticket = u32;

/// What to find out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// The move that a level would play. `seed` varies its games.
    Play {
        level: Level,
        /// The source of the level's variety.
        seed: u32,
        /// The most time that its clock allows, if that is less than a level takes anyway.
        millis: Option<u32>,
    },
    /// A score and a line for every legal move, at full strength. It ends early once all are exact.
    Analyse { millis: u32 },
}

/// A game and a task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    rules: String,
    start: String,
    moves: String,
    pub task: Task,
}

#[derive(Debug, thiserror::Error)]
pub enum QueryError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Moves(#[from] MovesError),
}

impl Query {
    /// Asks about the current position of `game`, whose history matters for repetition.
    pub fn new(game: &Game, task: Task) -> Self {
        Self {
            rules: game.rules().to_string(),
            start: game.start().to_string(),
            moves: Move::text(game.moves()),
            task,
        }
    }

    pub fn game(&self) -> Result<Game, QueryError> {
        let mut game = Game::from_text(self.rules.parse()?, &self.start)?;
        game.play_text(&self.moves)?;
        Ok(game)
    }
}

/// A move, what it is worth, and how play would go on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// The move and the best replies that the search saw. Never empty.
    #[serde(with = "move_names")]
    pub moves: Vec<Move>,
    /// The expected final margin for the side to move, stores included, in units of [`SEED`].
    pub score: i32,
    /// Whether the score is proved rather than estimated.
    pub exact: bool,
}

impl Line {
    pub fn first_move(&self) -> Option<Move> {
        self.moves.first().copied()
    }
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluation {
    /// For [`Task::Play`] the chosen move; for [`Task::Analyse`] every legal move, best first.
    pub lines: Vec<Line>,
    /// The depth of the last finished iteration, in moves.
    pub depth: u32,
    pub nodes: u64,
}

impl Evaluation {
    /// The line that begins with this move.
    pub fn line_of(&self, mv: Move) -> Option<&Line> {
        self.lines.iter().find(|line| line.first_move() == Some(mv))
    }
}

/// What a search sends back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// What it has found so far.
    Progress(Evaluation),
    Done(Evaluation),
    Failed(Failure),
}

/// From the page to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Start a search. Searches that overlap take turns.
    Search(Ticket, Query),
    /// Drop a search. It gets no further reply.
    Cancel(Ticket),
    /// The book of this name could not be loaded: play without it.
    NoBook(String),
}

/// From the worker to the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// Sent at start-up and at least once a second while searching, so that a hang can be told.
    Alive,
    /// The worker needs the file `books/<name>`. The page posts the array `[name, Uint8Array]`,
    /// or [`Request::NoBook`].
    NeedBook(String),
    /// The same for the file at this path, without which the worker cannot play.
    NeedWeights(String),
    /// An analysis so far.
    Progress(Ticket, Evaluation),
    Done(Ticket, Evaluation),
    /// The search is impossible, for this reason.
    Failed(Ticket, String),
}

mod move_names {
    use mancala_rules::Move;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(moves.iter().map(Move::to_string))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(names: D) -> Result<Vec<Move>, D::Error> {
        let read = |name: String| Move::parse(&name).ok_or_else(|| de::Error::custom("not a move"));
        Vec::deserialize(names)?.into_iter().map(read).collect()
    }
}
