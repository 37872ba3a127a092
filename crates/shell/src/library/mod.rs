//! Everything that the app stores, and the keys that it is stored under.
//!
//! Each save of a game goes under a new key and removes the key before it. Nothing is overwritten,
//! and nothing has to be read first: if two tabs go on from one save, both games are kept.

mod catalogue;
mod collections;
mod merge;
mod outbox;
mod progress;
mod roster;
mod stored_game;

use std::collections::BTreeMap;

use catalogue::Catalogue;
use mancala_record::{Backup, ByLink, DataError, Profile, Save};
pub use merge::Restored;
pub use outbox::Write;
use outbox::{Changes, Outbox, Urgency};
pub(crate) use progress::Feat;
pub use progress::Progress;
pub use stored_game::StoredGame;

use crate::Calendar;

const GAMES: &str = "game/";
/// Holds the key of the game that was played last, in any tab.
const CURRENT: &str = "current";
/// Where the first release kept the record that was last changed on the analysis board.
const ANALYSIS: &str = "analysis";
const COLLECTIONS: &str = "collection/";
/// Marks a collection while it is being written. It sorts after the games, and so is removed last.
const UNFINISHED: &str = "unfinished/";
const DONE: &str = "done/";
const PLAYERS: &str = "player/";
/// Marks of advice that the first release gave once. Nothing reads them, and no backup holds them.
const TOLD: &str = "told/";
const ASIDE: &str = "aside/";
pub(crate) const SETTINGS: &str = "settings";
pub(crate) const TAB_CURRENT: &str = "mancala.current";
pub(crate) const TAB_PENDING: &str = "mancala.pending";
/// What the first release had in its place: the keys that a save replaces, and the save.
pub(crate) const TAB_UNWRITTEN: &str = "mancala.unwritten";

const FEW_GAMES: usize = 20;

pub type Entries = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Read {
    /// The entries of [`Library::FIRST_READ`].
    AllButGames,
    /// The keys that begin with [`Library::GAME_PREFIX`], without their texts.
    GameKeys,
    /// The entries from the first of these keys to the last.
    Games(Vec<String>),
    /// Every entry, for a backup.
    Everything,
}

/// What has become of a game since it was opened.
pub(crate) enum Fate<'a> {
    Unchanged,
    SavedAnew(&'a StoredGame),
    Deleted,
    /// Only the other games can tell.
    Unknown,
}

/// What is known of storage.
#[derive(Debug, Default)]
pub struct Library {
    /// The entries other than games.
    known: Entries,
    /// The players among them, the removed ones too.
    roster: Vec<Profile>,
    pub(crate) unreadable_player: Option<DataError>,
    catalogue: Catalogue,
    pub(crate) outbox: Outbox,
    pub(crate) calendar: Calendar,
}

impl Library {
    /// What the keys begin with that are read at the start. They leave out the games, which may be many.
    pub const FIRST_READ: [&str; 7] = [
        CURRENT,
        SETTINGS,
        ANALYSIS,
        COLLECTIONS,
        UNFINISHED,
        DONE,
        PLAYERS,
    ];

    pub const GAME_PREFIX: &str = GAMES;

    /// How many games one write of an import takes.
    pub(crate) const WRITE_BATCH: usize = outbox::BATCH;

    /// The keys to read as well: those of the game that this tab had open, and of the one played last.
    pub fn current_keys(entries: &Entries, tab: &Entries) -> Vec<String> {
        let own = tab.get(TAB_CURRENT);
        let last = entries.get(CURRENT).filter(|&last| Some(last) != own);
        own.into_iter().chain(last).cloned().collect()
    }

    /// The library, and the game to go on with.
    pub(crate) fn open(
        entries: Entries,
        tab: &Entries,
        calendar: Calendar,
    ) -> (Self, Option<StoredGame>) {
        let mut library = Self {
            calendar,
            ..Self::default()
        };
        for (key, text) in unconfirmed(tab) {
            library.set(&key, text);
        }
        let mut entries = library.outbox.applied_to(entries, |_| true);
        let keys = Self::current_keys(&entries, tab);
        let game = keys.iter().find_map(|key| entries.remove_entry(key));
        let game = game.map(|(key, text)| library.stored_game(key, text));
        if let Some(game) = &game {
            library.catalogue.insert(game.clone());
        }
        library.take_all_but_games(entries);
        (library, game)
    }

    /// The games that have been read so far, the latest first.
    pub fn games(&self) -> impl Iterator<Item = &StoredGame> {
        self.catalogue.games()
    }

    /// Whether those are all.
    pub fn is_complete(&self) -> bool {
        self.catalogue.is_complete()
    }

    /// How many changes of an import or a restore are still being written.
    pub fn unwritten(&self) -> usize {
        self.outbox.backlog_left()
    }

    pub(crate) fn game(&self, key: &str) -> Option<&StoredGame> {
        self.catalogue.get(key)
    }

    pub(crate) fn game_by_id(&self, id: &str) -> Option<&StoredGame> {
        self.catalogue.by_id(id)
    }

    /// The latest game by link that passes a test.
    pub(crate) fn find_by_link(&self, test: impl Fn(&ByLink) -> bool) -> Option<&StoredGame> {
        self.games().find(|game| {
            let by_link = game.overview().and_then(|game| game.by_link.as_ref());
            by_link.is_some_and(&test)
        })
    }

    /// `key` is where the game was stored when it was opened, if anywhere.
    pub(crate) fn fate(&self, id: &str, key: Option<&str>) -> Fate<'_> {
        match self.game_by_id(id) {
            Some(game) if Some(&*game.key) == key => Fate::Unchanged,
            Some(game) => Fate::SavedAnew(game),
            None if !self.is_complete() => Fate::Unknown,
            None => key.map_or(Fate::Unchanged, |_| Fate::Deleted),
        }
    }

    /// Stores a game in place of the key `last`, and returns its own. `stamp` is new.
    pub(crate) fn keep(&mut self, save: &Save, last: Option<&str>, stamp: &str) -> String {
        let game = self.entry_for(save, stamp);
        let key = game.key.clone();
        if let Some(last) = last {
            self.remove(last, Urgency::Now);
            self.pass_on_current(last, &key);
        }
        self.outbox.set(&key, Some(game.text.clone()), Urgency::Now);
        self.admit(game);
        key
    }

    /// Makes it the game that a new tab opens.
    pub(crate) fn make_current(&mut self, key: &str) {
        self.set(CURRENT, Some(key.to_owned()));
    }

    fn pass_on_current(&mut self, from: &str, to: &str) {
        if self.get(CURRENT).is_some_and(|current| current == from) {
            self.make_current(to);
        }
    }

    /// Stores those of many games whose ids are new, and returns their keys.
    pub(crate) fn add_missing(&mut self, games: Vec<StoredGame>) -> Vec<String> {
        let mut keys = Vec::new();
        // A few games may have been typed, and have no file to be imported from again.
        let urgency = if games.len() > FEW_GAMES {
            Urgency::Backlog
        } else {
            Urgency::Now
        };
        for game in games {
            if game.id().and_then(|id| self.game_by_id(id)).is_none() {
                keys.push(game.key.clone());
                self.insert(game, urgency);
            }
        }
        keys
    }

    /// Deletes games in one write, and returns the entries for [`Library::undelete`].
    pub(crate) fn delete(&mut self, keys: &[String]) -> Entries {
        self.remove_all(keys, Urgency::Now)
    }

    /// Takes back what [`Library::add_missing`] has stored.
    pub(crate) fn take_back(&mut self, keys: &[String]) {
        self.remove_all(keys, Urgency::Backlog);
    }

    fn remove_all(&mut self, keys: &[String], urgency: Urgency) -> Entries {
        let games = Vec::from_iter(keys.iter().filter_map(|key| self.remove(key, urgency)));
        let mut removed = Entries::new();
        if let Some(id) = games.first().and_then(StoredGame::collection)
            && !self.has_collection(id)
        {
            for key in [COLLECTIONS, UNFINISHED].map(|prefix| format!("{prefix}{id}")) {
                removed.extend(self.known.remove_entry(&key));
                self.outbox.set(&key, None, urgency);
            }
        }
        removed.extend(games.into_iter().map(|game| (game.key, game.text)));
        removed
    }

    pub(crate) fn undelete(&mut self, entries: Entries) {
        for (key, text) in entries {
            match is_game(&key) {
                true => drop(self.add(self.stored_game(key, text), Urgency::Now)),
                false => self.set(&key, Some(text)),
            }
        }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&String> {
        self.known.get(key)
    }

    pub(crate) fn set(&mut self, key: &str, text: Option<String>) {
        if !is_game(key) {
            apply(&mut self.known, key, text.clone());
        } else if let Some(text) = text.clone() {
            self.catalogue
                .insert(self.stored_game(key.to_owned(), text));
        }
        if key.starts_with(PLAYERS) {
            self.read_roster();
        }
        self.outbox.set(key, text, Urgency::Now);
    }

    pub(crate) fn entry_for(&self, save: &Save, stamp: &str) -> StoredGame {
        self.stored_game(format!("{GAMES}{stamp}"), save.to_json())
    }

    fn stored_game(&self, key: String, text: String) -> StoredGame {
        StoredGame::new(key, text, self.calendar)
    }

    fn insert(&mut self, game: StoredGame, urgency: Urgency) {
        self.outbox.set(&game.key, Some(game.text.clone()), urgency);
        self.catalogue.insert(game);
    }

    fn remove(&mut self, key: &str, urgency: Urgency) -> Option<StoredGame> {
        self.outbox.set(key, None, urgency);
        self.catalogue.remove(key)
    }

    /// Storage may have changed.
    pub(crate) const fn refresh(&mut self) {
        self.catalogue.refresh();
    }

    /// What to read next, so as to know `all` games or just those that are gone.
    pub(crate) fn take_read(&mut self, all: bool) -> Option<Read> {
        self.catalogue.take_read(all)
    }

    pub(crate) fn take_all_but_games(&mut self, mut stored: Entries) {
        stored.retain(|key, _| !is_game(key));
        self.known = self.outbox.applied_to(stored, |key| !is_game(key));
        self.read_roster();
    }

    pub(crate) fn take_keys(&mut self, stored: Entries) {
        let outbox = &self.outbox;
        self.catalogue.take_keys(stored, |key| outbox.holds(key));
    }

    pub(crate) fn take_games(&mut self, keys: Vec<String>, stored: Entries) {
        for (key, text) in self.catalogue.take_batch(keys, stored) {
            if !self.outbox.holds(&key) && self.game(&key).is_none() {
                self.admit(self.stored_game(key, text));
            }
        }
    }

    pub(crate) fn give_up_reading(&mut self) {
        self.catalogue.give_up();
    }

    /// Everything, unreadable entries included.
    pub(crate) fn backup(&self, stored: Entries) -> Backup {
        let mut entries = self.outbox.applied_to(stored, |_| true);
        entries.retain(|key, _| key != CURRENT && !key.starts_with(TOLD));
        Backup::new(Vec::from_iter(entries))
    }
}

/// The changes that this tab had made, and not seen confirmed, before it was reloaded.
fn unconfirmed(tab: &Entries) -> Changes {
    let pending = tab.get(TAB_PENDING);
    let pending = pending.and_then(|json| serde_json::from_str(json).ok());
    let mut changes: Changes = pending.unwrap_or_default();
    let unwritten = tab
        .get(TAB_UNWRITTEN)
        .and_then(|text| text.split_once('\n'));
    if let Some((key, (earlier, text))) = tab.get(TAB_CURRENT).zip(unwritten) {
        changes.extend(earlier.split_whitespace().map(|key| (key.to_owned(), None)));
        changes.insert(key.clone(), Some(text.to_owned()));
        changes.insert(CURRENT.to_owned(), Some(key.clone()));
    }
    changes
}

pub(crate) fn is_game(key: &str) -> bool {
    key.starts_with(GAMES)
}

pub(crate) fn apply(entries: &mut Entries, key: &str, text: Option<String>) {
    match text {
        Some(text) => entries.insert(key.to_owned(), text),
        None => entries.remove(key),
    };
}
