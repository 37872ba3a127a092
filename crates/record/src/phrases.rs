//! The message that tells a player of each error, on the page or from the worker that reads files.

use mancala_games::{IllegalMove, MovesError, PositionError, RulesError};
use mancala_protocol::Phrase;

use crate::{DataError, Link, LinkError, MAX_MOVES, NamedLink, TimeControl, TreeError};

pub trait ToPhrase {
    fn to_phrase(&self) -> Phrase;
}

impl ToPhrase for IllegalMove {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::GameOver => Phrase::new("refused-game-over"),
            Self::NotOwnPit(_) => Phrase::new("refused-not-own"),
            Self::EmptyPit(_) => Phrase::new("refused-empty"),
            Self::MustFeed(_) => Phrase::new("refused-must-feed"),
            Self::SingleSeed(_) => Phrase::new("refused-single-seed"),
            Self::Tuzdyk(_) => Phrase::new("refused-tuzdyk"),
            Self::ChainWaits => Phrase::new("refused-chain-waits"),
            Self::NoChain => Phrase::new("refused-no-chain"),
        }
    }
}

impl ToPhrase for RulesError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::UnknownPreset { name, choices } => Phrase::new("error-preset")
                .with("text", name)
                .with("choices", choices.join(", ")),
            Self::UnknownOption { option, preset } => Phrase::new("error-option")
                .with("text", option)
                .with("game", preset),
            Self::BadValue {
                option,
                value,
                choices,
            } => Phrase::new("error-value")
                .with("option", option)
                .with("text", value)
                .with("choices", choices.join(", ")),
            Self::Contradiction(option) => Phrase::new("error-contradiction").with("text", option),
        }
    }
}

impl ToPhrase for PositionError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::PartCount { pits, .. } => Phrase::new("error-position-parts").with("n", pits),
            Self::BadCount(part) => Phrase::new("error-position-count").with("text", part),
            Self::BadSide(part) => Phrase::new("error-position-side").with("text", part),
            Self::TooManySeeds(most) => Phrase::new("error-position-seeds").with("n", most),
            Self::BadChain(part) => Phrase::new("error-position-chain").with("text", part),
            Self::BadTuzdyk(pit) => Phrase::new("error-position-tuzdyk").with("pit", pit),
            Self::ChainNotOptional => Phrase::new("error-position-no-chains"),
        }
    }
}

impl ToPhrase for MovesError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NotAMove {
                number,
                letter,
                layout,
            } => Phrase::new("error-not-a-move")
                .with("n", number)
                .with("text", letter)
                .with("pits", layout.letter_ranges()),
            Self::Illegal {
                number,
                attempt,
                cause,
            } => Phrase::new("error-illegal-move")
                .with("n", number)
                .with("text", attempt)
                .with_phrase("cause", cause.to_phrase()),
        }
    }
}

impl ToPhrase for LinkError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Rules(error) => error.to_phrase(),
            Self::Position(error) => error.to_phrase(),
            Self::Moves(error) => error.to_phrase(),
            Self::TooManyMoves => Phrase::new("error-too-many-moves").with("n", Link::MAX_MOVES),
            Self::UnknownEnd(end) => Phrase::new("error-end").with("text", end),
            Self::EndAfterEnd => Phrase::new("error-end-after-end"),
            Self::Seat { side, seat } => Phrase::new("error-seat")
                .with("side", side.name())
                .with("text", seat),
            Self::View(view) => Phrase::new("error-view").with("text", view),
            Self::LongId => Phrase::new("error-long-id").with("n", NamedLink::MAX_ID_CHARS),
            Self::Clock(clock) => Phrase::new("error-clock")
                .with("text", clock)
                .with("most", TimeControl::SECONDS.end())
                .with("n", TimeControl::INCREMENTS.end()),
            Self::Choice {
                part,
                value,
                choices,
            } => Phrase::new("error-value")
                .with("option", part)
                .with("text", value)
                .with("choices", choices),
        }
    }
}

impl ToPhrase for DataError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Newer(_) => Phrase::new("error-newer"),
            Self::TooLarge(bytes) => Phrase::new("error-too-large").with("n", bytes / 1_000_000),
            Self::Damaged(cause) => Phrase::new("error-damaged").with("text", cause),
            Self::BadGame(error) => {
                Phrase::new("error-damaged").with_phrase("text", error.to_phrase())
            }
            Self::Tree(error) => error.to_phrase(),
        }
    }
}

impl ToPhrase for TreeError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Illegal(cause) => cause.to_phrase(),
            Self::TooManyMoves => Phrase::new("import-too-many-moves").with("n", MAX_MOVES),
        }
    }
}
