//! Deleted games. They stay under their keys, and one entry for each deletion names those.

use std::collections::BTreeSet;

use crate::store::{Store, under};
use crate::{StoredGame, keys, stamps};

/// Games that were deleted together.
#[derive(Clone, Debug)]
pub struct Deletion {
    pub id: String,
    /// In milliseconds since 1970.
    pub deleted_at: u64,
    /// Those that have been read so far.
    pub games: Vec<StoredGame>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Bin {
    /// The id and the keys of each deletion, the latest last.
    deletions: Vec<(String, Vec<String>)>,
}

impl Bin {
    pub fn in_store(store: &Store) -> Self {
        let mut deletions = Vec::new();
        for (id, text) in under(store.entries(), keys::BIN) {
            // An entry that cannot be read hides no game.
            let keys = serde_json::from_str(text).unwrap_or_default();
            deletions.push((id.to_owned(), keys));
        }
        Self { deletions }
    }

    /// Writes the entry of a deletion.
    pub fn put(store: &mut Store, game_keys: &[&str]) {
        let id = store.stamps.make();
        let text = serde_json::to_string(game_keys).expect("a list of texts is JSON");
        store.set(&key_of(&id), &text);
    }

    pub fn game_keys(&self) -> BTreeSet<String> {
        let keys = self.deletions.iter().flat_map(|(_, keys)| keys);
        keys.cloned().collect()
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.deletions.iter().map(|(id, _)| id.as_str())
    }

    /// The latest first, and only those that still have a game.
    pub fn deletions<'a>(&self, game_of: impl Fn(&str) -> Option<&'a StoredGame>) -> Vec<Deletion> {
        let mut deletions = Vec::new();
        for (id, keys) in self.deletions.iter().rev() {
            let games = keys.iter().filter_map(|key| game_of(key));
            let games: Vec<StoredGame> = games.cloned().collect();
            if !games.is_empty() {
                deletions.push(Deletion {
                    id: id.clone(),
                    deleted_at: stamps::time_of(id).unwrap_or_default(),
                    games,
                });
            }
        }
        deletions
    }
}

pub fn key_of(id: &str) -> String {
    format!("{}{id}", keys::BIN)
}
