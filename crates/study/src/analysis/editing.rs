//! Changes to the record on the analysis board.

use mancala_play::Effect;
use mancala_record::{Mark, NodeId, Record};

use super::Analysis;

/// The tags that are offered even while they are empty.
const USUAL_TAGS: [&str; 8] = [
    "South",
    "North",
    "Event",
    "Site",
    "Date",
    "Round",
    "Result",
    "Annotator",
];
/// How many removals of a game can be undone.
const MAX_CUTS: usize = 100;

/// Somewhere to type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    /// The comment on the last move.
    Comment,
    Tag(String),
}

impl Analysis {
    /// What a field holds.
    pub fn text(&self, field: &Field) -> &str {
        if let Some((typed_in, text)) = &self.typed
            && typed_in == field
        {
            return text;
        }
        match field {
            Field::Comment => self.cursor.tree().comment(self.cursor.at()),
            Field::Tag(name) => self.cursor.record().tag(name).unwrap_or_default(),
        }
    }

    /// The names of the tags that can be edited: the usual ones, and then the record's own.
    pub fn tag_names(&self) -> Vec<&str> {
        let mut names = Vec::from(USUAL_TAGS);
        // A game that was played here has the result that it had.
        if !self.save.origin.is_study() {
            names.retain(|&name| name != Record::RESULT);
        }

        let tags = self.cursor.record().tags();
        let mut own: Vec<&str> = tags.iter().map(|(name, _)| name.as_str()).collect();
        // A tag that has just been emptied stays under the cursor.
        if let Some((Field::Tag(name), _)) = &self.typed {
            own.push(name);
        }
        own.retain(|name| !USUAL_TAGS.contains(name));
        own.sort_unstable();
        own.dedup();

        names.extend(own);
        names
    }

    /// How many moves the latest removal took out, if there is one to undo.
    pub fn removed_moves(&self) -> Option<usize> {
        self.save
            .notes
            .cuts
            .last()
            .map(|cut| cut.moves(self.save.game.rules()))
    }

    /// Whether a game that was played is no longer how the main line begins.
    pub fn has_left_played_game(&self) -> bool {
        if self.save.origin.is_study() {
            return false;
        }
        let main_line = self.cursor.tree().main_moves();
        !main_line.starts_with(self.original_game().moves())
    }

    pub(super) fn restore_played(&mut self) {
        let restored = self.cursor.add_main_line(&self.save.game);
        self.refusal = restored.err().map(Into::into);
        self.save_notes();
    }

    pub(super) fn type_in(&mut self, field: Field, text: String) {
        match &field {
            Field::Comment => self.cursor.set_comment(&text),
            Field::Tag(name) => self.cursor.set_tag(name, &text),
        }
        self.typed = Some((field, text));
        self.save_notes();
    }

    pub(super) fn toggle_mark(&mut self, mark: Mark) {
        let place = self.cursor.at();
        if place == NodeId::START {
            return;
        }
        if self.cursor.tree().mark(place) == Some(mark) {
            self.cursor.set_mark(None);
        } else {
            self.cursor.set_mark(Some(mark));
        }
        self.save_notes();
    }

    pub(super) fn promote(&mut self) {
        self.cursor.promote();
        self.save_notes();
    }

    pub(super) fn remove(&mut self) {
        let Some(cut) = self.cursor.remove() else {
            return;
        };
        let cuts = &mut self.save.notes.cuts;
        cuts.push(cut);
        let too_many = cuts.len().saturating_sub(MAX_CUTS);
        cuts.drain(..too_many);
        self.show_at_once();
        self.save_notes();
    }

    pub(super) fn undo_removal(&mut self) {
        let Some(cut) = self.save.notes.cuts.last() else {
            return;
        };
        if let Err(error) = self.cursor.put_back(cut) {
            self.refusal = Some(error);
            return;
        }
        self.save.notes.cuts.pop();
        self.show_at_once();
        self.save_notes();
    }

    /// Copies the record into the save, and tells the owner if that changes it.
    pub(super) fn save_notes(&mut self) {
        let before = self.save.clone();
        self.save.annotate(self.cursor.record());
        if self.save != before {
            self.table.emit(Effect::Changed);
        }
    }
}
