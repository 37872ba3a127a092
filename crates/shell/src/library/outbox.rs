//! Changes on their way to the database.
//!
//! A change is pending until the database confirms it. Until then it goes out again with every
//! write, and the tab holds a copy, since a reload can cut a write short. Changes by the thousand
//! wait in a backlog instead, and go out in batches that neither stall the page nor hold up a move.

use std::collections::BTreeMap;

use super::{Entries, apply};

pub(super) const BATCH: usize = 400;

/// The text for each key, or `None` to remove it.
pub type Changes = BTreeMap<String, Option<String>>;

/// Changes to make all together or not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    pub changes: Changes,
    is_backlog: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Urgency {
    Now,
    Backlog,
}

#[derive(Debug, Default)]
pub(crate) struct Outbox {
    pending: Changes,
    backlog: Changes,
    has_news: bool,
    /// Writes go one at a time, so that one which is tried again cannot overtake a later one.
    is_writing: bool,
    /// A batch that has failed waits for a sign that storage works again.
    is_backlog_stuck: bool,
}

impl Outbox {
    pub fn set(&mut self, key: &str, text: Option<String>, urgency: Urgency) {
        let (queue, other) = match urgency {
            Urgency::Now => (&mut self.pending, &mut self.backlog),
            Urgency::Backlog => (&mut self.backlog, &mut self.pending),
        };
        other.remove(key);
        queue.insert(key.to_owned(), text);
        self.has_news |= urgency == Urgency::Now;
        self.is_backlog_stuck &= urgency == Urgency::Now;
    }

    /// The write that the latest changes call for.
    pub fn take_write(&mut self) -> Option<Write> {
        let is_backlog = !self.has_news;
        let changes = match is_backlog {
            _ if self.is_writing => return None,
            true if self.backlog_left() == 0 => return None,
            true => (self.backlog.iter().take(BATCH))
                .map(|(key, text)| (key.clone(), text.clone()))
                .collect(),
            false => self.pending.clone(),
        };
        (self.has_news, self.is_writing) = (false, true);
        Some(Write {
            changes,
            is_backlog,
        })
    }

    pub fn finish(&mut self, write: &Write, succeeded: bool) {
        (self.is_writing, self.is_backlog_stuck) = (false, !succeeded);
        let queue = match write.is_backlog {
            true => &mut self.backlog,
            false => &mut self.pending,
        };
        for (key, text) in write.changes.iter().filter(|_| succeeded) {
            if queue.get(key) == Some(text) {
                queue.remove(key);
            }
        }
    }

    /// How many changes of the backlog are still expected to be written.
    pub fn backlog_left(&self) -> usize {
        match self.is_backlog_stuck {
            true => 0,
            false => self.backlog.len(),
        }
    }

    pub fn holds(&self, key: &str) -> bool {
        self.pending.contains_key(key) || self.backlog.contains_key(key)
    }

    /// The copy for the tab to hold.
    pub fn pending_json(&self) -> Option<String> {
        let pending = Some(&self.pending).filter(|pending| !pending.is_empty())?;
        serde_json::to_string(pending).ok()
    }

    /// What `stored` will be once all is written, for the keys that are `wanted`.
    pub fn applied_to(&self, mut stored: Entries, wanted: fn(&str) -> bool) -> Entries {
        for (key, text) in self.backlog.iter().chain(&self.pending) {
            if wanted(key) {
                apply(&mut stored, key, text.clone());
            }
        }
        stored
    }
}
