//! What the tab keeps for itself, so that a reload brings it back.

use std::collections::BTreeMap;

use mancala_library::{Entries, Library, changes_of_unwritten_save};

use crate::Effect;

/// The key of the game that the tab has open.
const OPEN_GAME: &str = "mancala.current";
/// The changes that the database has not confirmed.
const UNCONFIRMED: &str = "mancala.pending";
/// Where the first release kept its unconfirmed save.
const UNWRITTEN: &str = "mancala.unwritten";
/// Where the second release kept the latest deletions.
const DELETED: &str = "mancala.deleted";
/// Which exercises are following each other.
const TRAINING_PATH: &str = "mancala.training";
/// Followed by the depth of a screen in the history.
const DRAFT: &str = "mancala.draft/";

#[derive(Debug)]
pub(crate) struct TabStorage {
    items: Entries,
    /// The keys that have changed since the browser was last told.
    changed: BTreeMap<String, Option<String>>,
}

impl TabStorage {
    pub fn new(items: Entries) -> Self {
        let mut tab = Self {
            items,
            changed: BTreeMap::new(),
        };
        if tab.unconfirmed().is_none()
            && let Some(changes) = tab.unwritten_save_as_changes()
        {
            tab.set(UNCONFIRMED, Some(changes));
            tab.set(UNWRITTEN, None);
        }
        tab
    }

    fn unwritten_save_as_changes(&self) -> Option<String> {
        changes_of_unwritten_save(self.open_game()?, self.items.get(UNWRITTEN)?)
    }

    pub fn open_game(&self) -> Option<&str> {
        self.items.get(OPEN_GAME).map(String::as_str)
    }

    pub fn unconfirmed(&self) -> Option<&str> {
        self.items.get(UNCONFIRMED).map(String::as_str)
    }

    /// Moves the deletions that the second release kept in the tab to the library's bin.
    pub fn hand_over_deletions(&mut self, library: &mut Library) {
        let Some(json) = self.items.get(DELETED) else {
            return;
        };
        let deletions: Vec<Entries> = serde_json::from_str(json).unwrap_or_default();
        for entries in &deletions {
            library.put_in_bin(entries);
        }
        self.set(DELETED, None);
    }

    pub fn follow(&mut self, library: &Library) {
        self.set(UNCONFIRMED, library.unconfirmed_json());
        self.set(OPEN_GAME, library.open_game_key().map(str::to_owned));
    }

    pub fn training_path(&self) -> Option<&str> {
        self.items.get(TRAINING_PATH).map(String::as_str)
    }

    pub fn keep_training_path(&mut self, path: Option<&str>) {
        self.set(TRAINING_PATH, path.map(str::to_owned));
    }

    pub fn draft(&self, depth: usize) -> Option<&str> {
        let draft = self.items.get(&format!("{DRAFT}{depth}"))?;
        Some(draft)
    }

    pub fn keep_draft(&mut self, depth: usize, draft: String) {
        self.set(&format!("{DRAFT}{depth}"), Some(draft));
    }

    pub fn forget_drafts_from(&mut self, depth: usize) {
        for key in Vec::from_iter(self.items.keys().cloned()) {
            let depth_of_draft = key.strip_prefix(DRAFT).and_then(|end| end.parse().ok());
            if depth_of_draft >= Some(depth) {
                self.set(&key, None);
            }
        }
    }

    pub fn take_effects(&mut self) -> impl Iterator<Item = Effect> + use<> {
        let changed = std::mem::take(&mut self.changed).into_iter();
        changed.map(|(key, text)| Effect::Remember(key, text))
    }

    fn set(&mut self, key: &str, text: Option<String>) {
        if self.items.get(key) == text.as_ref() {
            return;
        }
        match &text {
            Some(text) => self.items.insert(key.to_owned(), text.clone()),
            None => self.items.remove(key),
        };
        self.changed.insert(key.to_owned(), text);
    }
}
