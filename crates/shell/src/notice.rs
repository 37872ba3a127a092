//! Messages from the app itself, shown over the page without stopping the game.

use mancala_games::Excerpt;
use mancala_protocol::Failure;
use mancala_record::{DataError, LinkError, TreeError};

/// News or a problem. At most one of each kind is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A link holds no game.
    BadLink(LinkError),
    /// A link has a part of this name, which was left out.
    UnknownLinkPart(Excerpt),
    /// An address leads nowhere.
    NoPage(Excerpt),
    /// An address names a game that is not stored here.
    NoGame,
    /// Storage has refused a write.
    CannotSave(Failure),
    /// A game is too long for the analysis board.
    CannotAnalyse(TreeError),
    /// The game in progress cannot be read.
    GameSetAside(DataError),
    /// The settings cannot be read.
    SettingsSetAside(DataError),
    /// The chosen language did not arrive.
    NoLanguage(Failure),
    /// The game now works offline.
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
