//! Why a link or stored data was refused, in the player's language.

use mancala_record::{DataError, Link, LinkError};
use mancala_rules::{Excerpt, MAX_SEEDS, MovesError, PositionError, RulesError};
use mancala_text::Text;

use super::words::refusal;

fn quoting(text: &Text, key: &str, excerpt: &Excerpt) -> String {
    text.with(key, &[("text", &excerpt.to_string())])
}

/// What is wrong with a rule set's text.
pub fn rules(text: &Text, error: &RulesError) -> String {
    match error {
        RulesError::UnknownPreset(name) => quoting(text, "error.preset", name),
        RulesError::UnknownOption { option, preset } => text.with(
            "error.option",
            &[("text", &option.to_string()), ("game", preset)],
        ),
        RulesError::BadValue {
            option,
            value,
            choices,
        } => text.with(
            "error.value",
            &[
                ("option", option),
                ("text", &value.to_string()),
                ("choices", &choices.join(", ")),
            ],
        ),
        RulesError::Contradiction(option) => quoting(text, "error.contradiction", option),
    }
}

/// What is wrong with a position.
pub fn position(text: &Text, error: &PositionError) -> String {
    match error {
        PositionError::PartCount(_) => text.get("error.position-parts"),
        PositionError::BadCount(part) => quoting(text, "error.position-count", part),
        PositionError::BadSide(part) => quoting(text, "error.position-side", part),
        PositionError::TooManySeeds => {
            text.with("error.position-seeds", &[("n", &MAX_SEEDS.to_string())])
        }
        PositionError::BadChain(part) => quoting(text, "error.position-chain", part),
        PositionError::ChainNotOptional => text.get("error.position-no-chains"),
    }
}

/// What is wrong with a link or an element's attributes.
pub fn link(text: &Text, error: &LinkError) -> String {
    match error {
        LinkError::Rules(error) => rules(text, error),
        LinkError::Position(error) => position(text, error),
        LinkError::Moves(MovesError::NotAMove { number, letter }) => text.with(
            "error.not-a-move",
            &[("n", &number.to_string()), ("text", &letter.to_string())],
        ),
        LinkError::Moves(MovesError::Illegal {
            number,
            attempt,
            cause,
        }) => {
            let (number, attempt) = (number.to_string(), attempt.to_string());
            text.with(
                "error.illegal-move",
                &[
                    ("n", &number),
                    ("text", &attempt),
                    ("cause", &refusal(text, *cause)),
                ],
            )
        }
        LinkError::TooManyMoves => text.with(
            "error.too-many-moves",
            &[("n", &Link::MAX_MOVES.to_string())],
        ),
        LinkError::UnknownEnd(end) => quoting(text, "error.end", end),
        LinkError::EndAfterEnd => text.get("error.end-after-end"),
        LinkError::Seat { side, seat } => text.with(
            "error.seat",
            &[("side", side.name()), ("text", &seat.to_string())],
        ),
    }
}

/// What is wrong with a save, the settings or a backup.
pub fn data(text: &Text, error: &DataError) -> String {
    match error {
        DataError::Newer(_) => text.get("error.newer"),
        DataError::TooLarge(bytes) => text.with(
            "error.too-large",
            &[("n", &(bytes / 1_000_000).to_string())],
        ),
        DataError::Damaged(cause) => quoting(text, "error.damaged", cause),
        DataError::BadGame(error) => text.with("error.damaged", &[("text", &link(text, error))]),
    }
}
