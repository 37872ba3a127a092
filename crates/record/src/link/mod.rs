//! A game in the fragment of an address: `rules=R&position=P&moves=M&end=E&south=S&north=N`.

mod named;
mod parts;
mod sealed;

use std::fmt;

use mancala_rules::{
    End, Excerpt, Game, Move, MovesError, PositionError, Rules, RulesError, Side, Variant,
};
pub use named::NamedLink;
pub use parts::LinkParts;
use thiserror::Error;

use crate::Seat;

/// Why a link, or the same parts given as attributes, holds no game.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum LinkError {
    /// The `rules` part.
    #[error("rules: {0}")]
    Rules(#[from] RulesError),
    /// The `sealed` part.
    #[error("sealed: \"{0}\" is the seal of no move")]
    Seal(Excerpt),
    /// The `position` part.
    #[error("position: {0}")]
    Position(#[from] PositionError),
    /// The `moves` part.
    #[error("moves: {0}")]
    Moves(#[from] MovesError),
    /// The `moves` part is longer than [`Link::MAX_MOVES`].
    #[error("moves: a link holds at most {} moves", Link::MAX_MOVES)]
    TooManyMoves,
    /// The `end` part names no end.
    #[error(
        "end: \"{0}\" is not agreed, south-resigned, north-resigned, south-timeout or north-timeout"
    )]
    UnknownEnd(Excerpt),
    /// The `end` part follows moves that had already ended the game.
    #[error("end: the moves have already ended the game")]
    EndAfterEnd,
    /// The `south` or `north` part.
    #[error("{}: \"{seat}\" is not human or a level from 1 to 8", .side.name())]
    Seat { side: Side, seat: Excerpt },
    /// The `view` part.
    #[error("view: \"{0}\" is not south or north")]
    View(Excerpt),
    /// The `game` part is longer than [`NamedLink::MAX_ID_CHARS`].
    #[error("game: it has at most {} characters", NamedLink::MAX_ID_CHARS)]
    LongId,
    /// The `clock` part.
    #[error("clock: \"{0}\" is not seconds each and seconds a turn, such as 300+3")]
    Clock(Excerpt),
    /// One of the other [`Terms::PARTS`](crate::Terms::PARTS).
    #[error("{part}: \"{value}\" is not one of {choices}")]
    Choice {
        part: &'static str,
        value: Excerpt,
        choices: &'static str,
    },
}

/// A game and who plays it. It displays as a fragment without the `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game so far.
    pub game: Game,
    /// South's seat and North's.
    pub seats: [Seat; 2],
}

impl Link {
    pub const PARTS: [&str; 6] = ["rules", "position", "moves", "end", "south", "north"];

    pub const MAX_MOVES: usize = 10_000;

    /// Reads a fragment, ignoring parts of other names.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let parts = LinkParts::parse(fragment);
        Self::from_parts(&|name| parts.get(name))
    }

    /// Builds a link from whatever `lookup` gives for each of [`Link::PARTS`]. An empty value
    /// means the usual one.
    pub fn from_parts(lookup: &dyn Fn(&str) -> Option<String>) -> Result<Self, LinkError> {
        let part = |name| {
            lookup(name)
                .map(|text| text.trim().to_owned())
                .filter(|text| !text.is_empty())
        };
        let moves = part("moves").unwrap_or_default();
        let rules = match part("rules") {
            Some(text) => text.parse()?,
            None => Rules::default(),
        };
        if rules.split_moves(&moves).count() > Self::MAX_MOVES {
            return Err(LinkError::TooManyMoves);
        }
        let mut game = unplayed_game(rules, part("position").as_deref())?;
        play_steps(&mut game, &moves, part("end").as_deref())?;

        let seat = |side: Side, usual| match part(side.name()) {
            Some(text) => Seat::from_name(&text).ok_or(LinkError::Seat {
                side,
                seat: text.as_str().into(),
            }),
            None => Ok(usual),
        };
        let south = seat(Side::South, Seat::Human)?;
        let names_a_game = ["rules", "position", "moves"]
            .into_iter()
            .any(|name| lookup(name).is_some());
        let usual_north = if south == Seat::Human && !names_a_game {
            Seat::usual_computer()
        } else {
            Seat::Human
        };
        let north = seat(Side::North, usual_north)?;
        Ok(Self {
            game,
            seats: [south, north],
        })
    }

    /// The parts that differ from the usual, and always the rules.
    pub fn parts(&self) -> Vec<(&'static str, String)> {
        let game = &self.game;
        let seat = |side: Side| {
            self.seats[side.index()]
                .level()
                .map(|level| level.to_string())
        };
        let values = [
            Some(game.rules().to_string()),
            unusual_start(game),
            Some(Move::text(game.moves())).filter(|moves| !moves.is_empty()),
            game.ended_by().map(|end| end.name().to_owned()),
            seat(Side::South),
            seat(Side::North),
        ];
        Self::PARTS
            .into_iter()
            .zip(values)
            .filter_map(|(name, value)| Some((name, value?)))
            .collect()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Notation uses no character that a fragment has to escape.
        let parts: Vec<String> = self
            .parts()
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        f.write_str(&parts.join("&"))
    }
}

pub(crate) fn unusual_start(game: &Game) -> Option<String> {
    (game.start() != game.rules().start()).then(|| game.start().to_string())
}

pub(crate) fn unplayed_game(rules: Rules, start: Option<&str>) -> Result<Game, LinkError> {
    match start {
        Some(start) => Ok(Game::from_text(rules, start)?),
        None => Ok(Game::new(rules)),
    }
}

pub(crate) fn play_steps(game: &mut Game, moves: &str, end: Option<&str>) -> Result<(), LinkError> {
    game.play_text(moves)?;
    if let Some(name) = end {
        let end = End::from_name(name).ok_or_else(|| LinkError::UnknownEnd(name.into()))?;
        game.end(end).map_err(|_| LinkError::EndAfterEnd)?;
    }
    Ok(())
}
