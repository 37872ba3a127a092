//! The message that tells a player of each error, on the page or from the worker that reads files.

use std::fmt::Display;

use mancala_protocol::Phrase;
use mancala_rules::{Hole, IllegalMove, Mark, MovesError, PositionError, RulesError};

use crate::{DataError, Link, LinkError, MAX_MOVES, NamedLink, TimeControl, TreeError};

pub trait ToPhrase {
    fn to_phrase(&self) -> Phrase;
}

/// Each mark has a message of its own.
fn bad_mark(hole: Hole, mark: Mark) -> Phrase {
    Phrase::new(&format!("error-position-{}", mark.name)).with("pit", hole)
}

/// The English text of an error that has no message of its own.
fn untranslated(error: &dyn Display) -> Phrase {
    Phrase::new("error-other").with("text", error)
}

impl ToPhrase for IllegalMove {
    fn to_phrase(&self) -> Phrase {
        Phrase::new(&format!("refused-{}", self.name()))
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
            _ => untranslated(self),
        }
    }
}

impl ToPhrase for PositionError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::PartCount {
                pits,
                others: "reserves",
                ..
            } => Phrase::new("error-position-reserves").with("n", pits),
            Self::PartCount { pits, .. } => Phrase::new("error-position-parts").with("n", pits),
            Self::BadCount(part) => Phrase::new("error-position-count").with("text", part),
            Self::BadSide(part) => Phrase::new("error-position-side").with("text", part),
            Self::TooManySeeds(most) => Phrase::new("error-position-seeds").with("n", most),
            Self::BadChain(part) => Phrase::new("error-position-chain").with("text", part),

            Self::ChainNotOptional => Phrase::new("error-position-no-chains"),
            Self::BadMark(hole, mark) => bad_mark(*hole, *mark),
            Self::BadNote(note) => Phrase::new("error-position-note").with("text", note),
            Self::BadResult => Phrase::new("error-position-result"),
            Self::TooMuchDebt(most) => Phrase::new("error-position-debt").with("n", most),
            Self::UnlentDebt => Phrase::new("error-position-unlent"),
            Self::Refused(refusal) => Phrase::new(&format!("error-position-{}", refusal.name)),
            _ => untranslated(self),
        }
    }
}

impl ToPhrase for MovesError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NotAMove {
                number,
                text,
                layout,
            } => Phrase::new("error-not-a-move")
                .with("n", number)
                .with("text", text)
                .with("pits", layout.move_ranges()),
            Self::Illegal {
                number,
                attempt,
                cause,
            } => Phrase::new("error-illegal-move")
                .with("n", number)
                .with("text", attempt)
                .with_phrase("cause", cause.to_phrase()),
            _ => untranslated(self),
        }
    }
}

impl ToPhrase for LinkError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Rules(error) => error.to_phrase(),
            Self::Position(error) => error.to_phrase(),
            Self::Moves(error) => error.to_phrase(),
            Self::Seal(seal) => Phrase::new("error-seal").with("text", seal),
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
