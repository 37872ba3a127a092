//! The entries other than games, as they will be once the outbox is written.

use std::collections::BTreeMap;
use std::rc::Rc;

use mancala_record::fingerprint;

use crate::keys;
use crate::outbox::{Outbox, Priority};
use crate::stamps::Stamps;

pub type Texts = BTreeMap<String, Rc<str>>;

#[derive(Debug)]
pub struct Store {
    entries: Texts,
    /// Until then, `entries` has only what this tab has written.
    has_been_read: bool,
    pub outbox: Outbox,
    pub stamps: Stamps,
    /// Goes up with every change of what is known.
    version: u64,
}

impl Store {
    pub fn new(seed: u64) -> Self {
        Self {
            entries: Texts::new(),
            has_been_read: false,
            outbox: Outbox::default(),
            stamps: Stamps::new(seed),
            version: 0,
        }
    }

    pub const fn entries(&self) -> &Texts {
        &self.entries
    }

    pub const fn has_been_read(&self) -> bool {
        self.has_been_read
    }

    pub const fn version(&self) -> u64 {
        self.version
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries.get(key).map(|text| &**text)
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// The keys that begin with `prefix`.
    pub fn keys_under(&self, prefix: &str) -> Vec<String> {
        under(&self.entries, prefix)
            .map(|(rest, _)| format!("{prefix}{rest}"))
            .collect()
    }

    pub fn set(&mut self, key: &str, text: &str) {
        if self.get(key) != Some(text) {
            self.change(key, Some(text.into()), Priority::Now);
        }
    }

    pub fn remove(&mut self, key: &str) {
        if self.has(key) {
            self.change(key, None, Priority::Now);
        }
    }

    /// Keeps a text that has no other place, for backups to carry.
    pub fn set_aside(&mut self, text: &str) {
        self.set(&format!("{}{}", keys::ASIDE, fingerprint(text)), text);
    }

    /// The change of a game is only written. The catalogue is what knows games.
    pub fn change(&mut self, key: &str, text: Option<Rc<str>>, priority: Priority) {
        if !keys::is_game(key) {
            apply(&mut self.entries, key, text.clone());
        }
        self.outbox.set(key, text, priority);
        self.note_change();
    }

    pub const fn note_change(&mut self) {
        self.version += 1;
    }

    /// Takes the entries that the database has, and returns those that were known before.
    pub fn take_read(&mut self, mut stored: Texts) -> Texts {
        for (key, text) in self.outbox.changes() {
            if !keys::is_game(key) {
                apply(&mut stored, key, text.clone());
            }
        }
        self.has_been_read = true;
        self.note_change();
        std::mem::replace(&mut self.entries, stored)
    }
}

/// The entries whose keys begin with `prefix`, each with the rest of its key.
pub fn under<'a>(texts: &'a Texts, prefix: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
    texts
        .range(prefix.to_owned()..)
        .map_while(move |(key, text)| Some((key.strip_prefix(prefix)?, &**text)))
}

pub fn apply(texts: &mut Texts, key: &str, text: Option<Rc<str>>) {
    match text {
        Some(text) => texts.insert(key.to_owned(), text),
        None => texts.remove(key),
    };
}
