//! Changes to the record on the analysis board.

use mancala_play::Effect;
use mancala_record::{Mark, NodeId, Record};

use super::{Analysis, Field};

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
/// How many deletions a game remembers.
const MAX_CUTS: usize = 100;

impl Analysis {
    /// What a field holds.
    pub fn text(&self, field: &Field) -> &str {
        match (&self.typed, field) {
            (Some((typing, text)), _) if typing == field => text,
            (_, Field::Comment) => self.explorer.tree().comment(self.explorer.at()),
            (_, Field::Tag(name)) => self.explorer.record().tag(name).unwrap_or_default(),
        }
    }

    /// The names of the tags that can be edited. A game played here has the result that it had.
    pub fn tag_names(&self) -> Vec<&str> {
        let mut names = Vec::from(USUAL_TAGS);
        names.retain(|&name| name != Record::RESULT || self.save.origin.is_study());
        let own = self.explorer.record().tags().iter().map(|tag| &*tag.0);
        // A tag that has just been emptied stays under the cursor.
        let typing = self.typed.iter().filter_map(|(field, _)| match field {
            Field::Tag(name) => Some(&**name),
            Field::Comment => None,
        });
        let mut others =
            Vec::from_iter(own.chain(typing).filter(|name| !USUAL_TAGS.contains(name)));
        others.sort_unstable();
        others.dedup();
        [names, others].concat()
    }

    /// How many moves the deletion that can be undone took out.
    pub fn removed_moves(&self) -> Option<usize> {
        self.save.notes.cuts.last().map(|cut| cut.moves())
    }

    /// Whether a game that was played is no longer how the main line begins.
    pub fn has_left_played_game(&self) -> bool {
        !self.save.origin.is_study()
            && !self
                .explorer
                .tree()
                .main_moves()
                .starts_with(self.original.moves())
    }

    pub(super) fn restore_played(&mut self) {
        self.refusal = self
            .explorer
            .add_main_line(&self.original)
            .err()
            .map(Into::into);
        self.keep();
    }

    pub(super) fn type_in(&mut self, field: Field, text: String) {
        match &field {
            Field::Comment => self.explorer.comment(&text),
            Field::Tag(name) => self.explorer.set_tag(name, &text),
        }
        self.typed = Some((field, text));
        self.keep();
    }

    pub(super) fn toggle_mark(&mut self, mark: Mark) {
        let at = self.explorer.at();
        if at != NodeId::START {
            let is_new = self.explorer.tree().mark(at) != Some(mark);
            self.explorer.mark(is_new.then_some(mark));
            self.keep();
        }
    }

    pub(super) fn promote(&mut self) {
        self.explorer.promote();
        self.keep();
    }

    pub(super) fn remove(&mut self) {
        if let Some(cut) = self.explorer.remove() {
            let cuts = &mut self.save.notes.cuts;
            cuts.push(cut);
            cuts.drain(..cuts.len().saturating_sub(MAX_CUTS));
            self.jump();
            self.keep();
        }
    }

    pub(super) fn unremove(&mut self) {
        let Some(cut) = self.save.notes.cuts.last() else {
            return;
        };
        match self.explorer.put_back(cut) {
            Ok(()) => {
                self.save.notes.cuts.pop();
                self.jump();
                self.keep();
            }
            Err(error) => self.refusal = Some(error),
        }
    }

    pub(super) fn keep(&mut self) {
        self.save.annotate(self.explorer.record());
        self.original = self.save.game.clone();
        self.tabletop.emit(Effect::Changed);
    }
}
