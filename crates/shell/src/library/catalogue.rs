//! The games that are known to be stored, and what has to be read to know them all.
//!
//! The text under a game's key never changes. So the keys alone tell what is new, and only that is
//! read: the latest first, in batches that do not stall the page.

use std::collections::{BTreeMap, BTreeSet};

use super::{Entries, Read, StoredGame};

/// The first batch only has to fill the screen.
const FIRST_BATCH: usize = 200;
const BATCH: usize = 2000;

#[derive(Debug, Default)]
pub(super) struct Catalogue {
    games: BTreeMap<String, StoredGame>,
    keys_by_id: BTreeMap<String, String>,
    /// The batches of keys that have yet to be read, the latest last.
    unread: Vec<Vec<String>>,
    /// Keys that were gone by the time that they were read.
    vanished: BTreeSet<String>,
    listing: Listing,
    is_reading: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Listing {
    #[default]
    Never,
    Outdated,
    Current,
}

impl Catalogue {
    /// The latest first.
    pub fn games(&self) -> impl Iterator<Item = &StoredGame> {
        self.games.values().rev()
    }

    pub fn get(&self, key: &str) -> Option<&StoredGame> {
        self.games.get(key)
    }

    pub fn by_id(&self, id: &str) -> Option<&StoredGame> {
        self.get(self.keys_by_id.get(id)?)
    }

    pub fn insert(&mut self, game: StoredGame) {
        if let Some(id) = game.id() {
            self.keys_by_id.insert(id.to_owned(), game.key.clone());
        }
        self.games.insert(game.key.clone(), game);
    }

    pub fn remove(&mut self, key: &str) -> Option<StoredGame> {
        let game = self.games.remove(key)?;
        if let Some(id) = game
            .id()
            .filter(|&id| self.keys_by_id.get(id) == Some(&game.key))
        {
            self.keys_by_id.remove(id);
        }
        Some(game)
    }

    /// Storage may have changed.
    pub const fn refresh(&mut self) {
        self.listing = Listing::Outdated;
    }

    pub fn is_complete(&self) -> bool {
        self.listing == Listing::Current && !self.is_reading && self.unread.is_empty()
    }

    /// What to read next. Unless `all` are wanted, it only finds out which games are gone.
    pub fn take_read(&mut self, all: bool) -> Option<Read> {
        let read = match self.listing {
            _ if self.is_reading => return None,
            Listing::Never | Listing::Current if !all => return None,
            Listing::Never | Listing::Outdated => Read::GameKeys,
            Listing::Current => Read::Games(self.unread.pop()?),
        };
        (self.listing, self.is_reading) = (Listing::Current, true);
        Some(read)
    }

    /// Takes the keys in storage. Those that are `unwritten` are known better here.
    pub fn take_keys(&mut self, stored: Entries, unwritten: impl Fn(&str) -> bool) {
        let is_gone = |key: &&String| !stored.contains_key(*key) && !unwritten(key);
        for key in Vec::from_iter(self.games.keys().filter(is_gone).cloned()) {
            self.remove(&key);
        }
        let is_unread = |key: &&String| !self.games.contains_key(*key) && !unwritten(key);
        // A batch is read as one range, so it spans few keys however many of them are known.
        let keys = Vec::from_iter(stored.into_keys());
        let (older, latest) = keys.split_at(keys.len().saturating_sub(FIRST_BATCH));
        let batches = (older.chunks(BATCH).chain([latest]))
            .map(|keys| Vec::from_iter(keys.iter().filter(is_unread).cloned()));
        self.unread = batches.filter(|batch| !batch.is_empty()).collect();
        self.is_reading = false;
    }

    /// Takes the answer to [`Read::Games`], and returns the entries that were asked for.
    pub fn take_batch(&mut self, keys: Vec<String>, mut stored: Entries) -> Vec<(String, String)> {
        self.is_reading = false;
        let mut found = Vec::new();
        for key in keys {
            match stored.remove(&key) {
                Some(text) => found.push((key, text)),
                // Another tab has just saved it anew, under a key that is not listed yet.
                None if self.vanished.insert(key) => self.refresh(),
                None => {}
            }
        }
        found
    }

    /// Storage cannot be read, so what is known has to do.
    pub fn give_up(&mut self) {
        self.is_reading = false;
        self.unread.clear();
    }
}
