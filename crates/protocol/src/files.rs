//! What the page asks of the worker that reads and writes files, and what it hears back.

use mancala_rules::Preset;
use serde::{Deserialize, Serialize};

use crate::{Failure, Phrase};

/// The largest file of records that is read. A backup has no limit.
pub const MAX_FILE_BYTES: usize = 100_000_000;

/// The most games in a file of records.
pub const MAX_FILE_GAMES: usize = 500_000;

/// The `version` of the backups that this release writes, and the newest that it reads.
pub const BACKUP_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileJob {
    /// Read the records or the backup in the file that comes with the job.
    ReadFile { assumed: Assumed },
    /// Read records or a backup that were pasted.
    ReadText { text: String, assumed: Assumed },
    /// Write saves, given as JSON, as records.
    Write {
        saves: Vec<String>,
        line: ExportedLine,
        /// What each of the computer's levels is called in the player's language.
        level_names: Vec<String>,
    },
}

/// The rule sets, as text, of games whose records leave them open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assumed {
    /// The rules of a game that has no Variant.
    pub unnamed: String,
    /// The answers so far: each [`WhichGame::name`] with the rules that were chosen for it.
    pub named: Vec<(String, String)>,
}

impl Default for Assumed {
    fn default() -> Self {
        Self {
            unnamed: Preset::Oware.name().to_owned(),
            named: Vec::new(),
        }
    }
}

/// Which line of a save becomes the main line of its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportedLine {
    /// The game that My games lists.
    AsListed,
    /// The main line of the analysis board.
    OnBoard,
}

/// A read gives any number of batches, then `Finished`, `Refused` or `Failed`. A write gives
/// `Written` or `Failed`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileReply {
    /// The next games of a file of records, as saves with no id. A later game may still be refused.
    Games {
        saves: Vec<String>,
        percent: u8,
    },
    /// The next keys and values of a backup. They come only once the whole file has proved sound.
    Entries {
        entries: Vec<(String, String)>,
        percent: u8,
    },
    Finished,
    Refused(Refusal),
    Written {
        text: String,
        /// How many of the saves could be read, and so are in the text.
        games: usize,
        /// How many of those are played on numbered boards.
        numbered_games: usize,
    },
    Failed(Failure),
}

impl FileReply {
    /// Whether this reply ends its job.
    pub const fn is_last(&self) -> bool {
        !matches!(self, Self::Games { .. } | Self::Entries { .. })
    }
}

/// Why a file cannot be read as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub reason: Phrase,
    /// What the player can answer so that the file is read after all.
    pub question: Option<WhichGame>,
}

/// A record's Variant is a name for several games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WhichGame {
    /// The Variant as it was written.
    pub name: String,
    /// The names of the presets that it may mean, the likeliest first.
    pub choices: Vec<String>,
}
