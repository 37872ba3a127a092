//! Everything stored, in one file.

use serde::{Deserialize, Serialize};

use crate::{DataError, versioned};

const VERSION: u32 = 1;

/// Format version 1. Entries are kept as the text that was stored, so unreadable ones survive too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    version: u32,
    pub entries: Vec<(String, String)>,
}

impl Backup {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 250_000_000;

    pub fn new(entries: Vec<(String, String)>) -> Self {
        Self {
            version: VERSION,
            entries,
        }
    }

    pub fn to_json(&self) -> String {
        versioned::write(self)
    }

    pub fn from_json(text: &str) -> Result<Self, DataError> {
        versioned::read(
            text.trim_start_matches('\u{feff}'),
            VERSION,
            Self::MAX_BYTES,
            |backup: &Self| backup.version,
        )
    }
}
