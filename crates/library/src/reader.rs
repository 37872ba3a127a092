//! What has been read of the database, and what to read next.
//!
//! The text under a game's key never changes. So the keys alone tell which games are new, and only
//! those are read: the latest first, in batches that do not stall the page.

use std::collections::BTreeSet;

use mancala_protocol::Failure;

use crate::Entries;
use crate::backoff::Backoff;
use crate::outbox::Changes;
use crate::read::Read;

/// The first read only has to fill the screen, and to show how large the games are.
const FIRST_READ: usize = 40;
const BATCH: usize = 2000;
/// The browser makes several copies of what it reads.
const BYTES_A_READ: usize = 1_000_000;

#[derive(Debug)]
pub enum Purpose {
    /// The first read, which is kept short for a quick start.
    AllButGames,
    Index,
    Games(Vec<String>),
}

/// A read that has been asked for.
#[derive(Debug)]
pub struct InFlight {
    pub purpose: Purpose,
    /// What this tab has written since. The answer may or may not show it.
    pub written_since: Changes,
}

/// How well the keys of the games are known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Index {
    #[default]
    NeverRead,
    Outdated,
    Current,
}

/// What the library has a use for.
pub struct Wanted {
    pub first_entries: bool,
    /// The keys of single games.
    pub games: Vec<String>,
    pub all_games: bool,
}

#[derive(Debug, Default)]
pub struct Reader {
    index: Index,
    /// The batches of games that have yet to be read, the latest last.
    unread: Vec<BTreeSet<String>>,
    /// How many games of the size last met make a read.
    games_a_read: Option<usize>,
    /// The keys that were not there when they were read.
    missed: BTreeSet<String>,
    in_flight: Option<InFlight>,
    backoff: Backoff,
    /// Whether a read has failed since the last call of [`Reader::refresh`].
    has_failed: bool,
}

impl Reader {
    /// The database may have changed.
    pub const fn refresh(&mut self) {
        self.index = Index::Outdated;
        self.has_failed = false;
        self.backoff.stop_waiting();
    }

    pub fn has_read_all_games(&self) -> bool {
        self.index == Index::Current && self.in_flight.is_none() && self.unread.is_empty()
    }

    /// Why there is no use in waiting for a read.
    pub fn failure(&self) -> Option<&Failure> {
        if !self.has_failed {
            return None;
        }
        self.backoff.failure()
    }

    pub const fn backoff(&self) -> &Backoff {
        &self.backoff
    }

    pub const fn backoff_mut(&mut self) -> &mut Backoff {
        &mut self.backoff
    }

    /// Whether the database may have a game of this key that has not been read.
    pub fn may_find(&self, key: &str) -> bool {
        match self.index {
            Index::Current => self.unread.iter().any(|batch| batch.contains(key)),
            Index::NeverRead | Index::Outdated => !self.missed.contains(key),
        }
    }

    pub fn take_read(&mut self, wanted: Wanted) -> Option<Read> {
        if self.in_flight.is_some() || self.backoff.retry_at().is_some() {
            return None;
        }
        let Some((purpose, read)) = self.next_read(wanted) else {
            self.backoff.succeed();
            return None;
        };
        self.in_flight = Some(InFlight {
            purpose,
            written_since: Changes::new(),
        });
        Some(read)
    }

    fn next_read(&mut self, wanted: Wanted) -> Option<(Purpose, Read)> {
        if self.index == Index::NeverRead && wanted.first_entries {
            return Some((Purpose::AllButGames, Read::all_but_games()));
        }
        let lacks_index = self.index == Index::NeverRead && wanted.all_games;
        if self.index == Index::Outdated || (lacks_index && wanted.games.is_empty()) {
            self.index = Index::Current;
            return Some((Purpose::Index, Read::index()));
        }
        if !wanted.games.is_empty() {
            let read = Read::each_of(&wanted.games);
            return Some((Purpose::Games(wanted.games), read));
        }
        if !wanted.all_games {
            return None;
        }
        let keys = self.take_latest_unread()?;
        let read = Read::span_of(&keys);
        Some((Purpose::Games(keys), read))
    }

    fn take_latest_unread(&mut self) -> Option<Vec<String>> {
        let mut keys = Vec::from_iter(self.unread.pop()?);
        let wanted = self.games_a_read.unwrap_or(FIRST_READ);
        let latest = keys.split_off(keys.len().saturating_sub(wanted));
        if !keys.is_empty() {
            self.unread.push(BTreeSet::from_iter(keys));
        }
        Some(latest)
    }

    /// Makes the next read fit the size of the games that have just come.
    pub fn note_sizes(&mut self, answer: &Entries) {
        // A game or two that were asked for by key say little about the others.
        if answer.len() <= 2 && self.games_a_read.is_none() {
            return;
        }
        let bytes: usize = answer.values().map(String::len).sum();
        let mean = bytes / answer.len().max(1);
        self.games_a_read = Some((BYTES_A_READ / mean.max(1)).max(1));
    }

    pub fn note_written(&mut self, changes: Changes) {
        if let Some(read) = &mut self.in_flight {
            read.written_since.extend(changes);
        }
    }

    pub const fn take_answered(&mut self) -> Option<InFlight> {
        self.in_flight.take()
    }

    pub fn fail(&mut self, failure: Failure, now: f64) {
        self.in_flight = None;
        self.index = Index::Outdated;
        self.has_failed = true;
        self.backoff.fail(failure, now);
    }

    /// Takes the sorted keys of all games in the database.
    pub fn plan_batches(&mut self, keys: &[String], is_known: impl Fn(&str) -> bool) {
        // A batch is read as one range, so it spans few keys however many of them are known.
        self.unread.clear();
        for span in keys.rchunks(BATCH).rev() {
            let unknown = span.iter().filter(|key| !is_known(key));
            let batch: BTreeSet<String> = unknown.cloned().collect();
            if !batch.is_empty() {
                self.unread.push(batch);
            }
        }
    }

    /// These games have been looked for.
    pub fn strike_off(&mut self, keys: &[String]) {
        for batch in &mut self.unread {
            // The keys of most reads have left the list already.
            if batch.first() <= keys.last() && batch.last() >= keys.first() {
                batch.retain(|key| keys.binary_search(key).is_err());
            }
        }
        self.unread.retain(|batch| !batch.is_empty());
    }

    /// Another tab may just have saved the game anew, under a key that is not listed yet.
    pub fn note_missing(&mut self, key: String) {
        if self.missed.insert(key) {
            self.index = Index::Outdated;
        }
    }
}
