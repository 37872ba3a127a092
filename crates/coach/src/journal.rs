//! All that one player has done. Journals merge by putting their entries together.

use std::collections::BTreeSet;

use mancala_rules::Preset;

use crate::Entry;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// The earliest first, and one for each subject.
    entries: Vec<Entry>,
    subjects: BTreeSet<String>,
}

impl Journal {
    /// The order of the texts does not matter. One that cannot be read is passed over.
    pub fn read<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        // Each begins with its time, which has thirteen digits until the year 2286.
        let in_order = BTreeSet::from_iter(texts);
        let mut journal = Self::default();
        for entry in in_order.into_iter().filter_map(Entry::parse) {
            if journal.subjects.insert(entry.subject()) {
                journal.entries.push(entry);
            }
        }
        journal
    }

    /// Whether an entry tells of something that the journal has yet to hear of.
    pub fn lacks(&self, entry: &Entry) -> bool {
        !self.subjects.contains(&entry.subject())
    }

    pub fn has_tried(&self, game: Preset, puzzle_id: &str) -> bool {
        let mut entries = self.of_game(game);
        entries.any(|entry| entry.deed.puzzle() == Some(puzzle_id))
    }

    pub(crate) fn of_game(&self, game: Preset) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.game == game)
    }
}
