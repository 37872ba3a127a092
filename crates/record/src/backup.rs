//! Everything stored, in one file, and how such a file merges with what is stored already.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::{DataError, Save, versioned};

const VERSION: u32 = 1;

/// Format version 1. Entries are kept as the text that was stored, so unreadable ones survive too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    version: u32,
    pub entries: Vec<(String, String)>,
}

/// The changes that restore a backup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merge {
    pub add: Vec<(String, String)>,
    /// The keys of stored games that an added one continues.
    pub remove: Vec<String>,
    /// How many of the added entries are games.
    pub games: usize,
}

impl Backup {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 100_000_000;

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
        )
    }

    /// What to change in `stored` so that it holds all that the backup does and loses no move.
    pub fn merge_into(self, stored: &[(String, String)]) -> Merge {
        let known: HashSet<&str> = stored.iter().map(|entry| entry.0.as_str()).collect();
        let mut versions: HashMap<String, Vec<(&str, Save)>> = HashMap::new();
        for (key, text) in stored {
            if let Ok(save) = Save::from_json(text) {
                versions
                    .entry(save.id.clone())
                    .or_default()
                    .push((key, save));
            }
        }
        let mut merge = Merge::default();
        for (mut key, text) in self.entries {
            let Ok(save) = Save::from_json(&text) else {
                if !known.contains(key.as_str()) {
                    merge.add.push((key, text));
                }
                continue;
            };
            let game = save.whole_game();
            let versions = versions.get(&save.id).map_or(&[][..], Vec::as_slice);
            if versions
                .iter()
                .any(|(_, stored)| save.leads_to(&stored.whole_game()))
            {
                continue;
            }
            let earlier = versions.iter().filter(|(_, stored)| stored.leads_to(&game));
            merge
                .remove
                .extend(earlier.map(|(key, _)| (*key).to_owned()));
            // What has the key is another game or a damaged copy, and neither may be overwritten.
            while known.contains(key.as_str()) {
                key.push('+');
            }
            merge.add.push((key, text));
            merge.games += 1;
        }
        merge
    }
}
