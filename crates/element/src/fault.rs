//! What an element tells both the visitor and the page.

use mancala_games::{Excerpt, IllegalMove, Layout, Move};
use mancala_protocol::Failure;
use mancala_record::{DataError, LinkError};
use mancala_table::Explain;
use mancala_text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Link(LinkError),
    Choice {
        attribute: &'static str,
        given: Excerpt,
        choices: String,
    },
    NotAMove(Excerpt, Layout),
    Illegal(Move, IllegalMove),
    Replaying,
    Unreadable(DataError),
    CannotSave,
    Engine(Failure),
}

impl Explain for Fault {
    fn explain(&self, text: &Text) -> String {
        match self {
            Self::Link(error) => t!(text, EmbedBadAttribute, cause = error.explain(text)),
            Self::Choice {
                attribute,
                given,
                choices,
            } => {
                let cause = t!(
                    text,
                    ErrorValue,
                    option = attribute,
                    text = given,
                    choices = choices
                );
                t!(text, EmbedBadAttribute, cause = cause)
            }
            Self::NotAMove(given, layout) => t!(
                text,
                EmbedNotAMove,
                text = given,
                pits = layout.letter_ranges()
            ),
            Self::Illegal(mv, cause) => t!(
                text,
                EmbedIllegalMove,
                text = mv,
                cause = cause.explain(text)
            ),
            Self::Replaying => t!(text, EmbedReplaying),
            Self::Unreadable(error) => t!(text, EmbedUnreadable, cause = error.explain(text)),
            Self::CannotSave => t!(text, EmbedCannotSave),
            Self::Engine(failure) => t!(text, EngineFailed, cause = failure.detail),
        }
    }
}
