//! Reads of the database, and what their answers bring.

use mancala_protocol::Failure;

use super::{Library, News, ReadState};
use crate::outbox::{Changes, Priority};
use crate::reader::{Purpose, Wanted};
use crate::store::{Texts, apply, under};
use crate::{Entries, Read, StoredGame, keys};

impl Library {
    /// That of the settings, the players and the game to go on with.
    pub fn opening_state(&self) -> ReadState<'_> {
        self.state_if(self.has_opened)
    }

    /// That of all games, as the database had them at the last [`Library::refresh`] or later.
    pub fn games_state(&self) -> ReadState<'_> {
        self.state_if(self.reader.has_read_all_games())
    }

    fn state_if(&self, is_read: bool) -> ReadState<'_> {
        if is_read {
            return ReadState::Read;
        }
        match self.reader.failure() {
            Some(failure) => ReadState::Failed(failure),
            None => ReadState::Unread,
        }
    }

    /// The database may have changed.
    pub const fn refresh(&mut self) {
        self.reader.refresh();
        self.store.note_change();
    }

    /// The next read. There is no other until [`Library::read`] has been given its answer.
    pub fn take_read(&mut self, wants_all_games: bool) -> Option<Read> {
        let wanted = Wanted {
            first_entries: !self.store.has_been_read(),
            games: self.unread_open_games(),
            all_games: wants_all_games || self.has_unclaimed_games(),
        };
        self.reader.take_read(wanted)
    }

    /// The sorted keys of the game that this tab had open and of the one played last, if unread.
    fn unread_open_games(&self) -> Vec<String> {
        let mut keys = Vec::new();
        for key in self.keys_to_resume() {
            let is_known = self.catalogue.knows(key) || self.store.outbox.holds(key);
            if keys::is_game(key) && !is_known && self.reader.may_find(key) {
                keys.push(key.to_owned());
            }
        }
        keys.sort();
        keys.dedup();
        keys
    }

    pub fn read(&mut self, result: Result<Entries, Failure>) {
        self.store.note_change();
        let answer = match result {
            Ok(answer) => answer,
            Err(failure) => return self.reader.fail(failure, self.now),
        };
        let Some(read) = self.reader.take_answered() else {
            return;
        };
        match read.purpose {
            Purpose::AllButGames => {
                self.take_entries(answer, &read.written_since);
                self.settle_entries();
            }
            Purpose::Index => self.take_index(answer, &read.written_since),
            Purpose::Games(keys) => self.take_games(keys, answer, &read.written_since),
        }
        self.claim_games();
        if self.unread_open_games().is_empty() {
            self.has_opened = true;
        }
    }

    /// Returns the entries that were known before.
    fn take_entries(&mut self, answer: Entries, written_since: &Changes) -> Texts {
        let mut stored = Texts::new();
        for (key, text) in answer {
            if !keys::is_game(&key) {
                stored.insert(key, text.into());
            }
        }
        for (key, text) in written_since {
            if !keys::is_game(key) {
                apply(&mut stored, key, text.clone());
            }
        }
        self.store.take_read(stored)
    }

    fn take_index(&mut self, answer: Entries, written_since: &Changes) {
        let (game_entries, other_entries): (Entries, Entries) =
            answer.into_iter().partition(|(key, _)| keys::is_game(key));
        let game_keys = Vec::from_iter(game_entries.into_keys());
        let earlier_entries = self.take_entries(other_entries, written_since);

        let outbox = &self.store.outbox;
        let is_own_change = |key: &str| outbox.holds(key) || written_since.contains_key(key);
        let mut vanished: Vec<StoredGame> = Vec::new();
        for game in self.catalogue.all() {
            let key: &str = game.key();
            let is_stored = game_keys.binary_search_by(|other| other.as_str().cmp(key));
            if is_stored.is_err() && !is_own_change(key) {
                vanished.push(game.clone());
            }
        }
        let is_known = |key: &str| self.catalogue.knows(key) || is_own_change(key);
        self.reader.plan_batches(&game_keys, is_known);

        if self.has_been_cleared(&earlier_entries) {
            self.write_back(earlier_entries, &vanished);
        } else {
            for game in &vanished {
                self.catalogue.forget(game.key());
            }
        }
        self.settle_entries();
    }

    /// Nothing but the browser ever removes a database's label.
    fn has_been_cleared(&self, earlier_entries: &Texts) -> bool {
        let mut labels = under(earlier_entries, keys::STORE);
        labels.any(|(id, _)| !self.store.has(&format!("{}{id}", keys::STORE)))
    }

    /// The old labels stay lost, so that every other tab writes back what it has too.
    fn write_back(&mut self, earlier_entries: Texts, games: &[StoredGame]) {
        for (key, text) in earlier_entries {
            if !key.starts_with(keys::STORE) && !self.store.has(&key) {
                self.store.set(&key, &text);
            }
        }
        for game in games {
            let is_open = self.keys_to_resume().any(|key| key == &**game.key());
            let priority = if is_open {
                Priority::Now
            } else {
                Priority::Bulk
            };
            self.store
                .change(game.key(), Some(game.text().clone()), priority);
        }
        self.news.push(News::WrittenBack);
    }

    /// Does what only fresh entries make safe.
    fn settle_entries(&mut self) {
        self.set_damaged_settings_aside();
        let was_unreadable = self.roster.unreadable().is_some();
        self.follow_entries();
        if let Some(error) = self.roster.unreadable()
            && !was_unreadable
        {
            self.news.push(News::UnreadablePlayer(error.clone()));
        }
        self.forget_removed_players();
        self.claim_marks();
        self.label_database();
    }

    /// Gives a database that has anything in it an entry whose loss shows that it was cleared.
    pub(super) fn label_database(&mut self) {
        let entries = self.store.entries();
        let has_label = under(entries, keys::STORE).next().is_some();
        let has_contents = !entries.is_empty() || !self.store.outbox.is_empty();
        if self.store.has_been_read() && has_contents && !has_label {
            let key = format!("{}{}", keys::STORE, self.store.stamps.make());
            self.store.set(&key, "");
        }
    }

    fn take_games(&mut self, keys: Vec<String>, mut answer: Entries, written_since: &Changes) {
        self.reader.strike_off(&keys);
        self.reader.note_sizes(&answer);
        for key in keys {
            let is_own_change = self.store.outbox.holds(&key) || written_since.contains_key(&key);
            if is_own_change || self.catalogue.knows(&key) {
                continue;
            }
            match answer.remove(&key) {
                Some(text) => {
                    let game = self.stored_game(&key, &text);
                    self.take_stored_game(game);
                }
                None => self.reader.note_missing(key),
            }
        }
    }
}
