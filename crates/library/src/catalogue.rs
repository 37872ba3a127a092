//! The games that are known to be stored. Each id is listed once: two copies are put together.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use mancala_record::{Revision, fingerprint};

use crate::StoredGame;
use crate::outbox::Priority;
use crate::store::Store;

type Games = BTreeMap<Rc<str>, StoredGame>;

/// What adding a game came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    New,
    /// The copy that was here has gained something.
    Updated,
    /// Both copies had changed the same thing, so there are two games now.
    Forked,
    Known,
}

/// Whether the database has a game that is being listed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    Stored,
    ToBeWritten,
}

#[derive(Debug, Default)]
pub struct Catalogue {
    listed: Games,
    keys_by_id: BTreeMap<Box<str>, Rc<str>>,
    /// The keys that the bin names, whether their games have been read or not.
    bin_keys: BTreeSet<String>,
    in_bin: Games,
}

impl Catalogue {
    /// The latest first.
    pub fn listed(&self) -> impl Iterator<Item = &StoredGame> {
        self.listed.values().rev()
    }

    pub fn in_bin(&self) -> &Games {
        &self.in_bin
    }

    pub fn get(&self, key: &str) -> Option<&StoredGame> {
        self.listed.get(key)
    }

    pub fn by_id(&self, id: &str) -> Option<&StoredGame> {
        self.get(self.keys_by_id.get(id)?)
    }

    /// Whether the game of this key has been read, be it listed or in the bin.
    pub fn knows(&self, key: &str) -> bool {
        self.listed.contains_key(key) || self.in_bin.contains_key(key)
    }

    pub fn is_in_bin(&self, key: &str) -> bool {
        self.bin_keys.contains(key)
    }

    pub fn all(&self) -> impl Iterator<Item = &StoredGame> {
        self.listed.values().chain(self.in_bin.values())
    }

    /// Takes a game that the database has.
    pub fn take_stored(&mut self, store: &mut Store, game: StoredGame) {
        store.note_change();
        if self.is_in_bin(game.key()) {
            self.in_bin.insert(game.key().clone(), game);
        } else {
            self.list(store, game, Presence::Stored, Priority::Bulk);
        }
    }

    /// Stores a game, unless a copy here has all of it.
    pub fn add(&mut self, store: &mut Store, game: StoredGame, priority: Priority) -> Added {
        if let Some(same_key) = self.get(game.key())
            && same_key.text() == game.text()
        {
            return Added::Known;
        }
        self.list(store, game, Presence::ToBeWritten, priority)
    }

    /// Removes a game from the database.
    pub fn remove(&mut self, store: &mut Store, key: &str, priority: Priority) {
        self.forget(key);
        store.change(key, None, priority);
    }

    /// The database no longer has this key.
    pub fn forget(&mut self, key: &str) {
        self.in_bin.remove(key);
        self.unlist(key);
    }

    pub fn set_bin_keys(&mut self, store: &mut Store, keys: BTreeSet<String>) {
        for key in &keys {
            if let Some(game) = self.unlist(key) {
                self.in_bin.insert(game.key().clone(), game);
            }
        }
        self.bin_keys = keys;
        for game in std::mem::take(&mut self.in_bin).into_values() {
            self.take_stored(store, game);
        }
    }

    fn list(
        &mut self,
        store: &mut Store,
        game: StoredGame,
        presence: Presence,
        priority: Priority,
    ) -> Added {
        let twin = game.id().and_then(|id| self.by_id(id)).cloned();
        if let Some(twin) = twin
            && let Some(added) = self.merge(store, &twin, &game, presence, priority)
        {
            return added;
        }
        match presence {
            Presence::Stored => self.insert(game),
            Presence::ToBeWritten => self.write(store, game, priority),
        }
        Added::New
    }

    /// Gives `None` if one of the two cannot be replayed. Both are then kept as they are.
    fn merge(
        &mut self,
        store: &mut Store,
        listed: &StoredGame,
        arrival: &StoredGame,
        presence: Presence,
        mut priority: Priority,
    ) -> Option<Added> {
        if listed.text() == arrival.text() && presence == Presence::ToBeWritten {
            return Some(Added::Known);
        }
        let merger = Merger::of(listed, arrival)?;
        // A copy that only the tab holds must be replaced by something that it holds too.
        if store.outbox.is_urgent(listed.key()) || store.outbox.is_urgent(arrival.key()) {
            priority = Priority::Now;
        }
        // The copies go last, so that a write which is cut short leaves too much rather than too little.
        let removal = match priority {
            Priority::Now => Priority::Now,
            Priority::Freeing | Priority::Bulk | Priority::Cleanup => Priority::Cleanup,
        };
        let is_kept = |copy: &StoredGame| {
            copy.key() == merger.game.key() && copy.text() == merger.game.text()
        };
        if presence == Presence::Stored && !is_kept(arrival) {
            store.change(arrival.key(), None, removal);
        }
        if !is_kept(listed) {
            self.remove(store, listed.key(), removal);
            if presence == Presence::Stored && is_kept(arrival) {
                self.insert(arrival.clone());
            } else {
                self.write(store, merger.game, priority);
            }
        }
        if let Some(other_version) = merger.other_version
            && self.add(store, other_version, priority) == Added::New
        {
            return Some(Added::Forked);
        }
        Some(if merger.has_news_for_listed {
            Added::Updated
        } else {
            Added::Known
        })
    }

    fn write(&mut self, store: &mut Store, mut game: StoredGame, priority: Priority) {
        while self.knows(game.key()) || self.is_in_bin(game.key()) {
            game = game.with(&format!("{}+", game.key()), game.text().clone());
        }
        store.change(game.key(), Some(game.text().clone()), priority);
        self.insert(game);
    }

    fn insert(&mut self, game: StoredGame) {
        if let Some(id) = game.id() {
            self.keys_by_id.insert(id.into(), game.key().clone());
        }
        self.listed.insert(game.key().clone(), game);
    }

    fn unlist(&mut self, key: &str) -> Option<StoredGame> {
        let game = self.listed.remove(key)?;
        if let Some(id) = game.id()
            && self.keys_by_id.get(id) == Some(game.key())
        {
            self.keys_by_id.remove(id);
        }
        Some(game)
    }
}

/// What two copies of a game come to. Every tab and device comes to the same keys and texts.
struct Merger {
    game: StoredGame,
    other_version: Option<StoredGame>,
    has_news_for_listed: bool,
}

impl Merger {
    fn of(listed: &StoredGame, arrival: &StoredGame) -> Option<Self> {
        let listed_revision = listed.revision().ok()?;
        let listed_save = listed_revision.save.clone();
        let mut copies = [
            (listed, listed_revision),
            (arrival, arrival.revision().ok()?),
        ];
        copies.sort_by_key(|(copy, _)| (copy.key(), copy.text()));
        let [(earlier, earlier_revision), (later, later_revision)] = copies;

        let merged = Revision::merge(&earlier_revision, &later_revision);
        let has_news_for_listed = merged.game.save != listed_save;
        let game = if merged.game == later_revision {
            later.clone()
        } else if merged.game == earlier_revision {
            earlier.clone()
        } else {
            derived_from(later, merged.game)
        };
        let other_version = merged.other_version;
        Some(Self {
            game,
            other_version: other_version.map(|revision| derived_from(earlier, revision)),
            has_news_for_listed,
        })
    }
}

/// A new save that keeps the place of `copy` in the list.
pub fn derived_from(copy: &StoredGame, mut revision: Revision) -> StoredGame {
    revision.save = copy.dated(revision.save);
    let text = revision.to_json();
    let first_key = copy.key().split('+').next().unwrap_or_default();
    copy.with(&format!("{first_key}+{}", fingerprint(&text)), text.into())
}
