//! Writes a backup a part at a time, so that it is never in memory whole.

use std::rc::Rc;

use mancala_protocol::files::BACKUP_VERSION;

use crate::outbox::BATCH_BYTES;

type Entry = (Rc<str>, Rc<str>);

/// The parts of `{"version":1,"entries":[[key,text],…]}`, as things stood when it was made.
#[derive(Debug)]
pub struct BackupWriter {
    entries: Vec<Entry>,
    written: usize,
    is_finished: bool,
}

impl BackupWriter {
    pub(crate) fn new(mut entries: Vec<Entry>) -> Self {
        entries.sort_by(|one, other| one.0.cmp(&other.0));
        Self {
            entries,
            written: 0,
            is_finished: false,
        }
    }

    /// How many entries are written, and how many there are.
    pub const fn progress(&self) -> (usize, usize) {
        (self.written, self.entries.len())
    }

    pub const fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub fn next_part(&mut self) -> String {
        let mut part = String::new();
        if self.written == 0 {
            part += &format!("{{\"version\":{BACKUP_VERSION},\"entries\":[");
        }
        while let Some((key, text)) = self.entries.get(self.written) {
            if part.len() >= BATCH_BYTES {
                return part;
            }
            if self.written > 0 {
                part.push(',');
            }
            part += &serde_json::to_string(&[&**key, &**text]).expect("two texts are JSON");
            self.written += 1;
        }
        self.is_finished = true;
        part + "]}"
    }
}
