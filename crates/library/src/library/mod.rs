//! The library's face to the app.

mod games;
mod people;
mod reading;

use std::collections::BTreeMap;

use mancala_protocol::Failure;
use mancala_record::{DataError, Settings};

pub use self::games::Whereabouts;
pub(crate) use self::games::{collection_key, unfinished_key};
use crate::bin::Bin;
use crate::catalogue::Catalogue;
use crate::outbox::{Changes, Priority};
use crate::reader::Reader;
use crate::store::Store;
use crate::{BackupWriter, Calendar, Roster, StoredGame, keys};

/// What a tab knows before it has read the database.
#[derive(Debug, Default)]
pub struct Opening<'a> {
    /// The last [`Library::unconfirmed_json`] from before a reload.
    pub unconfirmed: Option<&'a str>,
    /// The key of the game that this tab had open.
    pub open_game: Option<&'a str>,
    pub calendar: Calendar,
    /// The source of ids.
    pub seed: u64,
}

/// What is known of a part of the database. What is unread is not empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadState<'a> {
    Unread,
    /// It is tried again by itself, but there is no use in waiting for that.
    Failed(&'a Failure),
    Read,
}

/// What is wrong with the database, for as long as it lasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave(Failure),
    CannotRead(Failure),
}

/// Something for the player to be told once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// The database has lost something that this tab still had.
    WrittenBack,
    SettingsSetAside(DataError),
    UnreadablePlayer(DataError),
}

#[derive(Debug)]
pub struct Library {
    pub(crate) store: Store,
    pub(crate) catalogue: Catalogue,
    reader: Reader,
    /// These three follow from the store's entries.
    settings: Settings,
    roster: Roster,
    bin: Bin,
    /// The key of the game that this tab had open last.
    open_game: Option<String>,
    /// Whether all that the first screen needs has been read.
    has_opened: bool,
    /// For each game that this tab has saved: its name as an editor, and the key that it made last.
    editors: BTreeMap<String, games::Editor>,
    news: Vec<News>,
    calendar: Calendar,
    /// Milliseconds on a clock that never goes back.
    now: f64,
}

impl Library {
    pub fn open(opening: Opening) -> Self {
        let mut library = Self {
            store: Store::new(opening.seed),
            catalogue: Catalogue::default(),
            reader: Reader::default(),
            settings: Settings::default(),
            roster: Roster::default(),
            bin: Bin::default(),
            open_game: opening.open_game.map(str::to_owned),
            has_opened: false,
            editors: BTreeMap::new(),
            news: Vec::new(),
            calendar: opening.calendar,
            now: 0.0,
        };
        if let Some(json) = opening.unconfirmed {
            library.write_again(json);
        }
        library
    }

    fn write_again(&mut self, json: &str) {
        let changes: BTreeMap<String, Option<String>> =
            serde_json::from_str(json).unwrap_or_default();
        let mut games = Vec::new();
        for (key, text) in changes {
            if let Some(text) = &text
                && keys::is_game(&key)
            {
                games.push(self.stored_game(&key, text));
            }
            self.store.change(&key, text.map(Into::into), Priority::Now);
        }
        self.follow_entries();
        for game in games {
            self.catalogue.take_stored(&mut self.store, game);
        }
    }

    /// `now` is on a clock that never goes back, and `date` counts from 1970. Both are milliseconds.
    pub fn set_time(&mut self, now: f64, date: u64) {
        self.now = now;
        self.store.stamps.set_date(date);
        self.store.outbox.backoff_mut().advance(now);
        self.reader.backoff_mut().advance(now);
    }

    /// When a read or a write that has failed is to be tried again.
    pub fn next_retry(&self) -> Option<f64> {
        let write = self.store.outbox.backoff().retry_at();
        let read = self.reader.backoff().retry_at();
        write.into_iter().chain(read).reduce(f64::min)
    }

    pub const fn calendar(&self) -> Calendar {
        self.calendar
    }

    /// Goes up whenever what is known changes.
    pub const fn version(&self) -> u64 {
        self.store.version()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        if let Some(failure) = self.store.outbox.backoff().failure() {
            return Some(Trouble::CannotSave(failure.clone()));
        }
        let failure = self.reader.backoff().failure()?;
        Some(Trouble::CannotRead(failure.clone()))
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// The next write. There is no other until [`Library::written`] has been told how it went.
    pub fn take_write(&mut self) -> Option<Changes> {
        self.label_database();
        self.store.outbox.take_write()
    }

    pub fn written(&mut self, result: Result<(), Failure>) {
        match result {
            Ok(()) => {
                let changes = self.store.outbox.confirm();
                self.reader.note_written(changes);
            }
            Err(failure) => self.store.outbox.fail(failure, self.now),
        }
    }

    /// Tries again at once whatever has failed.
    pub const fn retry(&mut self) {
        self.store.outbox.backoff_mut().stop_waiting();
        self.refresh();
    }

    /// What the tab has to hold, in case a reload cuts a write short.
    pub fn unconfirmed_json(&self) -> Option<String> {
        self.store.outbox.urgent_json()
    }

    /// Whether the database has confirmed every change.
    pub fn is_saved(&self) -> bool {
        self.store.outbox.is_empty()
    }

    pub fn has_saved(&self, game: &StoredGame) -> bool {
        !self.store.outbox.holds(game.key())
    }

    /// Whether many changes are being written, and more of them had better wait.
    pub fn is_busy_saving(&self) -> bool {
        let outbox = &self.store.outbox;
        outbox.has_bulk() && outbox.backoff().failure().is_none()
    }

    /// Everything but the bin, unreadable entries included. `None` until all of that has been read.
    pub fn backup(&self) -> Option<BackupWriter> {
        if self.games_state() != ReadState::Read {
            return None;
        }
        let only_for_bin = self.keys_only_for_bin();
        let mut entries = Vec::new();
        for (key, text) in self.store.entries() {
            if !keys::is_local(key) && !only_for_bin.contains(key) {
                entries.push((key.as_str().into(), text.clone()));
            }
        }
        for game in self.games() {
            entries.push((game.key().clone(), game.text().clone()));
        }
        Some(BackupWriter::new(entries))
    }

    /// Whether a restore was cut short, or is still under way.
    pub fn has_unfinished_restore(&self) -> bool {
        self.store.has(keys::UNFINISHED_RESTORE)
    }

    pub fn forget_unfinished_restore(&mut self) {
        self.store.remove(keys::UNFINISHED_RESTORE);
    }

    /// A game as it was stored under a key.
    pub fn stored_game(&self, key: &str, text: &str) -> StoredGame {
        StoredGame::new(key, text.into(), self.calendar)
    }

    /// Call after any change of the entries that the settings, the roster or the bin follow from.
    pub(crate) fn follow_entries(&mut self) {
        self.follow_people();
        self.follow_bin();
    }
}
