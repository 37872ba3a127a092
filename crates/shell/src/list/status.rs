//! What the last action in My games came to. Nothing is claimed before the database has confirmed it.

use mancala_library::{Library, Restored, Trouble};
use mancala_protocol::Failure;
use mancala_record::DataError;

use crate::ImportFault;

/// A number counts games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListStatus {
    Deleted {
        games: usize,
        /// Whether any of them had counted in somebody's results.
        changes_results: bool,
    },
    Undeleted(usize),
    BinEmptied,
    /// Of the games in a file, this many were not here yet.
    Imported(usize),
    Restored(Restored),
    /// Many changes are on their way to the database.
    Saving,
    Exported {
        games: usize,
        unreadable: usize,
        files: usize,
    },
    ExportFailed(Failure),
    BackedUp,
    FileRefused(ImportFault),
    CannotOpen(DataError),
    /// Fair play rules out analysis until the game has ended.
    FairPlay,
    HiddenMove,
    /// Storage cannot be read or written.
    Failed(Failure),
}

impl ListStatus {
    const fn claims_a_write(&self) -> bool {
        matches!(
            self,
            Self::Deleted { .. }
                | Self::Undeleted(_)
                | Self::BinEmptied
                | Self::Imported(_)
                | Self::Restored(_)
        )
    }
}

#[derive(Debug, Default)]
pub(super) enum Report {
    #[default]
    None,
    /// It will be true once the library is saved.
    Unconfirmed(ListStatus),
    True(ListStatus),
}

impl Report {
    pub const fn of(status: ListStatus) -> Self {
        if status.claims_a_write() {
            Self::Unconfirmed(status)
        } else {
            Self::True(status)
        }
    }

    pub fn follow(&mut self, library: &Library) {
        if let Self::Unconfirmed(status) = self
            && library.is_saved()
        {
            *self = Self::True(status.clone());
        }
    }

    pub fn status(&self, library: &Library) -> Option<ListStatus> {
        match (self, library.trouble()) {
            (Self::True(status), _) => Some(status.clone()),
            (_, Some(Trouble::CannotSave(failure) | Trouble::CannotRead(failure))) => {
                Some(ListStatus::Failed(failure))
            }
            (_, None) if library.is_busy_saving() => Some(ListStatus::Saving),
            (_, None) => None,
        }
    }
}
