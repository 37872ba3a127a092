//! Messages from the app itself, shown over the page without stopping the game.

use mancala_games::Excerpt;
use mancala_protocol::Failure;
use mancala_record::{DataError, LinkError, TreeError};

/// News or a problem. At most one of each kind is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(LinkError),
    /// A link has a part of this name, which was left out.
    UnknownLinkPart(Excerpt),
    NoPage(Excerpt),
    /// An address names a game that is not stored here.
    NoGame,
    CannotSave(Failure),
    CannotAnalyse(TreeError),
    GameSetAside(DataError),
    SettingsSetAside(DataError),
    NoLanguage(Failure),
    OfflineReady,
    /// The browser has not agreed to keep the games for good.
    MayBeEvicted,
}

impl Notice {
    /// How long news stays. A problem stays until it is dismissed.
    pub const fn lifetime_ms(&self) -> Option<f64> {
        match self {
            Self::OfflineReady => Some(5_000.0),
            Self::MayBeEvicted => Some(10_000.0),
            _ => None,
        }
    }
}
