//! Changes on their way to the database. Each stays here until the database has confirmed it.

use std::collections::BTreeMap;
use std::rc::Rc;

use mancala_protocol::Failure;

use crate::backoff::Backoff;

/// A batch ends at either size, so that it neither stalls the page nor holds up a move.
pub const BATCH_ENTRIES: usize = 400;
pub const BATCH_BYTES: usize = 1_000_000;

/// The text for each key, or `None` to remove it. A write makes all of its changes or none.
pub type Changes = BTreeMap<String, Option<Rc<str>>>;

/// No change is written before all of those with a higher priority are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Removals that make room, in batches. A full database refuses a write that adds anything.
    Freeing,
    /// All of these go in one write. The tab holds a copy, since a reload can cut that short.
    Now,
    /// Changes by the thousand, in batches.
    Bulk,
    /// What is safe to do only once the bulk is written.
    Cleanup,
}

impl Priority {
    const ALL: [Self; 4] = [Self::Freeing, Self::Now, Self::Bulk, Self::Cleanup];
}

#[derive(Debug, Default)]
pub struct Outbox {
    /// One for each priority. A key is in at most one of them.
    queues: [Changes; 4],
    /// Writes go one at a time, so that one which is tried again cannot overtake a later one.
    in_flight: Option<(Priority, Changes)>,
    backoff: Backoff,
}

impl Outbox {
    pub fn set(&mut self, key: &str, text: Option<Rc<str>>, priority: Priority) {
        for queue in &mut self.queues {
            queue.remove(key);
        }
        self.queues[priority as usize].insert(key.to_owned(), text);
        if matches!(priority, Priority::Freeing | Priority::Now) {
            self.backoff.stop_waiting();
        }
    }

    pub fn take_write(&mut self) -> Option<Changes> {
        if self.in_flight.is_some() || self.backoff.retry_at().is_some() {
            return None;
        }
        let has_changes = |&priority: &Priority| !self.queue(priority).is_empty();
        let priority = Priority::ALL.into_iter().find(has_changes)?;
        let changes = match priority {
            Priority::Now => self.queue(priority).clone(),
            Priority::Freeing | Priority::Bulk | Priority::Cleanup => {
                first_batch(self.queue(priority))
            }
        };
        self.in_flight = Some((priority, changes.clone()));
        Some(changes)
    }

    /// The write has succeeded. Returns its changes.
    pub fn confirm(&mut self) -> Changes {
        self.backoff.succeed();
        let Some((priority, changes)) = self.in_flight.take() else {
            return Changes::new();
        };
        let queue = &mut self.queues[priority as usize];
        for (key, text) in &changes {
            let is_still_wanted = queue.get(key) == Some(text);
            if is_still_wanted {
                queue.remove(key);
            }
        }
        changes
    }

    pub fn fail(&mut self, failure: Failure, now: f64) {
        self.in_flight = None;
        self.backoff.fail(failure, now);
    }

    pub const fn backoff(&self) -> &Backoff {
        &self.backoff
    }

    pub const fn backoff_mut(&mut self) -> &mut Backoff {
        &mut self.backoff
    }

    pub fn holds(&self, key: &str) -> bool {
        self.queues.iter().any(|queue| queue.contains_key(key))
    }

    pub fn is_urgent(&self, key: &str) -> bool {
        self.queue(Priority::Now).contains_key(key)
    }

    pub fn is_empty(&self) -> bool {
        self.queues.iter().all(Changes::is_empty)
    }

    pub fn has_bulk(&self) -> bool {
        let in_batches = [Priority::Freeing, Priority::Bulk, Priority::Cleanup];
        in_batches
            .iter()
            .any(|&priority| !self.queue(priority).is_empty())
    }

    pub fn changes(&self) -> impl Iterator<Item = (&String, &Option<Rc<str>>)> {
        self.queues.iter().flatten()
    }

    /// The copy for the tab to hold, as JSON of key to text or `null`.
    pub fn urgent_json(&self) -> Option<String> {
        let urgent = self.queue(Priority::Now);
        if urgent.is_empty() {
            return None;
        }
        let texts: BTreeMap<&str, Option<&str>> = urgent
            .iter()
            .map(|(key, text)| (key.as_str(), text.as_deref()))
            .collect();
        serde_json::to_string(&texts).ok()
    }

    const fn queue(&self, priority: Priority) -> &Changes {
        &self.queues[priority as usize]
    }
}

fn first_batch(queue: &Changes) -> Changes {
    let mut batch = Changes::new();
    let mut bytes = 0;
    for (key, text) in queue {
        batch.insert(key.clone(), text.clone());
        bytes += text.as_deref().map_or(0, str::len);
        if batch.len() >= BATCH_ENTRIES || bytes >= BATCH_BYTES {
            break;
        }
    }
    batch
}
