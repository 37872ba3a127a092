//! An entry as it is kept over a reload, or a change of game.

use mancala_rules::{Holds, Rules, Variant};
use serde::{Deserialize, Serialize};

use super::BoardEntry;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryDraft {
    rules: String,
    position: String,
    counts: Vec<Option<u8>>,
    is_correcting: bool,
    #[serde(default)]
    is_mover_chosen: bool,
    at: usize,
    set_aside: Option<Box<EntryDraft>>,
}

impl BoardEntry {
    pub fn draft(&self) -> EntryDraft {
        EntryDraft {
            rules: self.rules.to_string(),
            position: self.position().to_string(),
            counts: self.holes.iter().map(|&(_, count)| count).collect(),
            is_correcting: self.is_correcting,
            is_mover_chosen: self.is_mover_chosen,
            at: self.at,
            set_aside: self.set_aside.clone().map(Box::new),
        }
    }

    pub fn of_draft(draft: &EntryDraft) -> Option<Self> {
        let mut entry = draft.entry_for(draft.rules()?)?;
        entry.set_aside = draft.set_aside.as_deref().cloned();
        Some(entry)
    }
}

impl EntryDraft {
    pub(super) fn rules(&self) -> Option<Rules> {
        self.rules.parse().ok()
    }

    /// `None` unless it fits these rules and their board.
    pub(super) fn entry_for(&self, rules: Rules) -> Option<BoardEntry> {
        let own_rules = self.rules()?;
        let mut entry = BoardEntry::new(rules);
        let has_same_rows = rules.layout().columns == own_rules.layout().columns;
        if !has_same_rows || entry.holes.len() != self.counts.len() {
            return None;
        }
        entry.base = rules.parse_position(&self.position).ok()?;
        entry.is_correcting = self.is_correcting;
        entry.is_mover_chosen = self.is_mover_chosen;
        entry.at = self.at.min(entry.holes.len());
        for ((_, count), &given) in entry.holes.iter_mut().zip(&self.counts) {
            *count = given;
        }
        // A house that has yet to get its seeds is not in the position.
        for (hole, mark) in rules.start().marks() {
            if !entry.keeps_base() && entry.count_of(hole).is_none() && mark.holds == Holds::Seeds {
                entry.base = entry.base.with_mark(hole, mark);
            }
        }
        entry.filled().is_ok().then_some(entry)
    }
}
