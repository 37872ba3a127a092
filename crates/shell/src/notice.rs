//! Messages from the app itself, shown above the screen without stopping the game.

use mancala_games::Excerpt;
use mancala_protocol::Failure;
use mancala_record::{DataError, LinkError};

/// News or a problem. At most one of each kind is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(LinkError),
    /// A link has a part of this name, which was left out.
    UnknownLinkPart(Excerpt),
    /// The game has gone on since a link was made.
    OldLink,
    /// A link has other moves than the game that it names, and is kept beside it.
    LinkContradicts,
    /// A link names no game and could go on from several, so it is kept beside them.
    LinkFitsSeveral,
    /// A link goes on with a move of the receiver's that was not made on this device.
    LinkMovesForYou,
    LinkCopied,
    NoPage(Excerpt),
    /// An address names a game that is not stored here.
    NoGame,
    CannotSave(Failure),
    CannotAnalyse(DataError),
    /// Fair play rules out analysis until the game has ended.
    FairPlay,
    GameSetAside(DataError),
    UnreadablePlayer(DataError),
    SettingsSetAside(DataError),
    NoLanguage(Failure),
}

impl Notice {
    /// Such a notice goes with the next link or screen.
    pub(crate) const fn is_about_a_link(&self) -> bool {
        matches!(
            self,
            Self::BadLink(_)
                | Self::UnknownLinkPart(_)
                | Self::OldLink
                | Self::LinkContradicts
                | Self::LinkFitsSeveral
                | Self::LinkMovesForYou
                | Self::LinkCopied
        )
    }

    /// How long news stays. A problem stays until it is dismissed.
    pub const fn lifetime_ms(&self) -> Option<f64> {
        match self {
            Self::LinkCopied => Some(5_000.0),
            Self::OldLink | Self::FairPlay => Some(10_000.0),
            _ => None,
        }
    }
}
