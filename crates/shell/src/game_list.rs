//! The state of "My games", and the results that the games add up to.

use std::collections::BTreeMap;

use mancala_games::Preset;
use mancala_protocol::Failure;
use mancala_record::{DataError, Seat};

use crate::{FileText, StoredGame};

const PAGE: usize = 30;

/// Something done in the list. A game is named by its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListMsg {
    Resume(String),
    Replay(String),
    Delete(String),
    /// Bring back the game that was deleted last.
    Undelete,
    More,
    BackUp,
    Restore(FileText),
}

/// What the last action came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListStatus {
    Deleted,
    Undeleted,
    BackedUp,
    /// A backup has added this many games.
    Restored(usize),
    NotABackup(DataError),
    Unreadable(Failure),
    Failed(Failure),
}

/// The dialog's state, for as long as it is open.
#[derive(Debug, Default)]
pub struct GameList {
    /// What the last action came to.
    pub status: Option<ListStatus>,
    /// The games that can be brought back, the latest last.
    pub deleted: Vec<StoredGame>,
    pub(crate) more_pages: usize,
}

impl GameList {
    pub const fn shown(&self) -> usize {
        PAGE * (1 + self.more_pages)
    }
}

/// Wins, draws and losses against the computer, for each game and level that has been played.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Results(pub BTreeMap<(Preset, Seat), [u32; 3]>);

impl Results {
    pub fn of(games: &[StoredGame]) -> Self {
        let mut results = Self::default();
        for save in games.iter().flat_map(|game| &game.save) {
            if let Some((person, outcome)) = save.lone_human().zip(save.game.outcome()) {
                let row = (save.game.rules().preset(), save.seat(person.opponent()));
                let column = outcome
                    .winner
                    .map_or(1, |winner| if winner == person { 0 } else { 2 });
                results.0.entry(row).or_default()[column] += 1;
            }
        }
        results
    }
}
