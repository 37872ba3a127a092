//! Saving, finding and deleting games, and what is stored about their collections.

use std::collections::BTreeSet;
use std::rc::Rc;

use mancala_record::{Membership, Revision, Save, fingerprint};

use super::{Library, News, ReadState};
use crate::bin::{self, Bin};
use crate::catalogue::Added;
use crate::fields::Editable;
use crate::outbox::Priority;
use crate::store::under;
use crate::{Deletion, Entries, StoredGame, keys, stamps};

/// What has become of a game since a copy of it was taken.
#[derive(Debug)]
pub enum Whereabouts {
    Unchanged,
    /// It has been saved anew.
    Replaced(StoredGame),
    /// It is in the bin, or has been emptied from there.
    InBin,
    /// The database has no trace of it.
    Missing,
    /// Only the games that are still unread can tell.
    Unknown,
}

/// This tab's unbroken run of saves of one game.
#[derive(Debug)]
pub(super) struct Editor {
    name: String,
    last_key: Rc<str>,
}

impl Library {
    /// The collection of the record that the first release kept from the analysis board.
    pub const LAST_ANALYSIS: &str = "analysis";

    /// The games that have been read so far, the latest first. [`Library::games_state`] tells
    /// whether those are all.
    pub fn games(&self) -> impl Iterator<Item = &StoredGame> {
        self.catalogue.listed()
    }

    pub fn game(&self, key: &str) -> Option<&StoredGame> {
        self.catalogue.get(key)
    }

    pub fn game_by_id(&self, id: &str) -> Option<&StoredGame> {
        self.catalogue.by_id(id)
    }

    pub fn whereabouts(&self, game: &StoredGame) -> Whereabouts {
        if self.game(game.key()).is_some() {
            return Whereabouts::Unchanged;
        }
        if let Some(later) = game.id().and_then(|id| self.game_by_id(id)) {
            return Whereabouts::Replaced(later.clone());
        }
        if self.catalogue.is_in_bin(game.key()) {
            return Whereabouts::InBin;
        }
        if self.games_state() != ReadState::Read {
            return Whereabouts::Unknown;
        }
        let mut deleted = self.catalogue.in_bin().values();
        if deleted.any(|deleted| deleted.id() == game.id()) {
            return Whereabouts::InBin;
        }
        let emptied_at = self.store.get(keys::EMPTIED).and_then(stamps::time_of);
        if emptied_at > game.saved_at() {
            return Whereabouts::InBin;
        }
        Whereabouts::Missing
    }

    /// Stores a game in place of the save that it was made from, if any.
    pub fn keep(&mut self, save: Save, made_from: Option<&StoredGame>) -> StoredGame {
        let key = self.new_game_key();
        let id = save.id.clone();
        let editor = self.editor_name(&id, made_from);
        let revision = match made_from.map(StoredGame::revision) {
            Some(Ok(earlier)) => earlier.edited(save, &editor),
            Some(Err(_)) | None => Revision::from(save),
        };
        let game = StoredGame::made_in_this_tab(&key, revision, self.calendar);
        let editor = Editor {
            name: editor,
            last_key: game.key().clone(),
        };
        self.editors.insert(id, editor);
        if let Some(earlier) = made_from {
            self.discard(earlier);
        }
        self.add_game(game.clone(), Priority::Now);
        if let Some(earlier) = made_from {
            self.pass_on_openness(earlier);
        }
        game
    }

    fn editor_name(&mut self, id: &str, made_from: Option<&StoredGame>) -> String {
        if let (Some(editor), Some(earlier)) = (self.editors.get(id), made_from)
            && editor.last_key == *earlier.key()
        {
            return editor.name.clone();
        }
        self.store.stamps.make_short_id()
    }

    /// Stores again a game that is [`Whereabouts::Missing`].
    pub fn write_back_game(&mut self, game: &StoredGame) {
        self.add_game(game.clone(), Priority::Now);
        self.news.push(News::WrittenBack);
    }

    /// Removes a game that has nothing to lose, without the bin.
    pub fn discard(&mut self, game: &StoredGame) {
        self.catalogue
            .remove(&mut self.store, game.key(), Priority::Now);
    }

    pub(crate) fn new_game_key(&mut self) -> String {
        format!("{}{}", keys::GAME, self.store.stamps.make())
    }

    pub(crate) fn add_game(&mut self, game: StoredGame, priority: Priority) -> Added {
        let twin = game.id().and_then(|id| self.game_by_id(id)).cloned();
        let added = self.catalogue.add(&mut self.store, game.clone(), priority);
        if let Some(twin) = twin {
            self.pass_on_openness(&twin);
            self.pass_on_openness(&game);
        }
        added
    }

    pub(super) fn take_stored_game(&mut self, game: StoredGame) {
        let twin = game.id().and_then(|id| self.game_by_id(id)).cloned();
        self.catalogue.take_stored(&mut self.store, game.clone());
        if let Some(twin) = twin {
            self.pass_on_openness(&twin);
            self.pass_on_openness(&game);
        }
    }

    /// Whatever would have opened `earlier` opens the save that has replaced it.
    fn pass_on_openness(&mut self, earlier: &StoredGame) {
        let Some(later) = earlier.id().and_then(|id| self.game_by_id(id)) else {
            return;
        };
        let later_key = later.key().clone();
        if self.store.get(keys::CURRENT) == Some(earlier.key()) {
            self.store.set(keys::CURRENT, &later_key);
        }
        if self.open_game.as_deref() == Some(earlier.key()) {
            self.open_game = Some(later_key.to_string());
        }
    }

    /// Makes it the game that a reload of this tab opens.
    pub fn note_open(&mut self, game: &StoredGame) {
        self.open_game = Some(game.key().to_string());
    }

    /// Makes it the game that a new tab opens as well.
    pub fn note_played(&mut self, game: &StoredGame) {
        let listed = game.id().and_then(|id| self.game_by_id(id));
        let game = listed.unwrap_or(game).clone();
        self.note_open(&game);
        self.store.set(keys::CURRENT, game.key());
    }

    /// What the tab has to hold for [`Opening::open_game`](super::Opening::open_game).
    pub fn open_game_key(&self) -> Option<&str> {
        self.open_game.as_deref()
    }

    /// The game that this tab had open, or else the one that was played last in any tab.
    pub fn game_to_resume(&self) -> Option<&StoredGame> {
        self.keys_to_resume().find_map(|key| self.game(key))
    }

    pub(super) fn keys_to_resume(&self) -> impl Iterator<Item = &str> {
        let played_last = self.store.get(keys::CURRENT);
        self.open_game.as_deref().into_iter().chain(played_last)
    }

    /// Puts games in the bin, as one deletion.
    pub fn delete(&mut self, games: &[StoredGame]) {
        let keys: Vec<&str> = games.iter().map(|game| &**game.key()).collect();
        Bin::put(&mut self.store, &keys);
        self.follow_bin();
    }

    /// The same for games, and the names of their collections, that the database no longer has.
    pub fn put_in_bin(&mut self, entries: &Entries) {
        let mut games = Vec::new();
        for (key, text) in entries {
            if keys::is_game(key) {
                games.push(self.stored_game(key, text));
            } else if !self.store.has(key) {
                self.store.set(key, text);
            }
        }
        self.delete(&games);
        for game in games {
            let text = game.text().clone();
            self.store.change(game.key(), Some(text), Priority::Now);
            self.take_stored_game(game);
        }
    }

    /// What the bin holds, the latest first.
    pub fn deletions(&self) -> Vec<Deletion> {
        self.bin.deletions(|key| self.catalogue.in_bin().get(key))
    }

    /// Brings back the games of a deletion.
    pub fn undelete(&mut self, deletion: &Deletion) {
        // Two tabs may each have deleted the same game.
        let keys: BTreeSet<&Rc<str>> = deletion.games.iter().map(StoredGame::key).collect();
        for other in self.deletions() {
            if other.games.iter().any(|game| keys.contains(game.key())) {
                self.store.remove(&bin::key_of(&other.id));
            }
        }
        self.follow_bin();
        for game in &deletion.games {
            self.pass_on_openness(game);
        }
    }

    /// Removes the bin's games for good. It does nothing until all games have been read.
    pub fn empty_bin(&mut self) {
        if self.games_state() != ReadState::Read {
            return;
        }
        let games = Vec::from_iter(self.catalogue.in_bin().values().cloned());
        self.remove_for_good(&games);
        // A tab that has slept through the deletion must not take it for a loss.
        let now = self.store.stamps.make();
        self.store.set(keys::EMPTIED, &now);
        for id in self.bin.ids() {
            self.store.change(&bin::key_of(id), None, Priority::Cleanup);
        }
        self.follow_bin();
    }

    /// Removes games without the bin, and the names of collections that this leaves empty.
    pub(crate) fn remove_for_good(&mut self, games: &[StoredGame]) {
        for game in games {
            self.catalogue
                .remove(&mut self.store, game.key(), Priority::Freeing);
        }
        let mut emptied: BTreeSet<&str> = games.iter().filter_map(StoredGame::collection).collect();
        for game in self.catalogue.all() {
            if let Some(id) = game.collection() {
                emptied.remove(id);
            }
        }
        for id in emptied {
            for key in self.keys_about_collection(id) {
                self.store.change(&key, None, Priority::Cleanup);
            }
        }
    }

    pub(super) fn follow_bin(&mut self) {
        let bin = Bin::in_store(&self.store);
        if bin != self.bin {
            self.catalogue
                .set_bin_keys(&mut self.store, bin.game_keys());
            self.bin = bin;
        }
    }

    /// The keys of what is stored about collections that have games only in the bin.
    pub(super) fn keys_only_for_bin(&self) -> BTreeSet<String> {
        let in_bin = self.catalogue.in_bin().values();
        let mut deleted: BTreeSet<&str> = in_bin.filter_map(StoredGame::collection).collect();
        for id in self.games().filter_map(StoredGame::collection) {
            deleted.remove(id);
        }
        let keys = deleted.iter().flat_map(|id| self.keys_about_collection(id));
        keys.collect()
    }

    fn keys_about_collection(&self, id: &str) -> Vec<String> {
        let name_key = collection_key(id);
        let mut keys = self.store.keys_under(&format!("{}{name_key}/", keys::EDIT));
        keys.push(name_key);
        keys.push(unfinished_key(id));
        keys.retain(|key| self.store.has(key));
        keys
    }

    /// Absent if it has never had one.
    pub fn collection_name(&self, id: &str) -> Option<String> {
        let key = collection_key(id);
        let name = Editable::of(&key)?.text_in(self.store.entries());
        if name.is_empty() && !self.store.has(&key) {
            return None;
        }
        Some(name)
    }

    pub fn rename_collection(&mut self, id: &str, name: &str) {
        if let Some(entry) = Editable::of(&collection_key(id)) {
            entry.edit(&mut self.store, name);
        }
    }

    /// Whether its import was cut short, or is still under way.
    pub fn is_collection_unfinished(&self, id: &str) -> bool {
        self.store.has(&unfinished_key(id))
    }

    /// A record that the first release kept from the analysis board, and that is not yet a game.
    pub fn old_analysis(&self) -> Option<&str> {
        let (_, record) = under(self.store.entries(), keys::ANALYSIS).next()?;
        Some(record)
    }

    /// Replaces such a record with the JSON of its save, or sets it aside if it has none.
    pub fn convert_old_analysis(&mut self, record: &str, save: Option<&str>) {
        let membership = Membership {
            collection: Self::LAST_ANALYSIS.to_owned(),
            number: 1,
            source: String::new(),
        };
        match save.map(|json| Save::json_in_collection(json, fingerprint(record), membership)) {
            Some(Ok(json)) => {
                let key = self.new_game_key();
                self.add_game(self.stored_game(&key, &json), Priority::Now);
            }
            Some(Err(_)) | None => self.store.set_aside(record),
        }
        for key in self.store.keys_under(keys::ANALYSIS) {
            if self.store.get(&key) == Some(record) {
                self.store.remove(&key);
            }
        }
    }
}

pub(crate) fn collection_key(id: &str) -> String {
    format!("{}{id}", keys::COLLECTION)
}

pub(crate) fn unfinished_key(id: &str) -> String {
    format!("{}{id}", keys::UNFINISHED)
}
