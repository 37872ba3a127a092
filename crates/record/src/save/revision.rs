//! A save as it is stored, and what becomes of two copies of one game.

use mancala_rules::Side;

use super::Save;
use super::edits::Edits;
use super::part::Part;
use crate::{DataError, Origin, fingerprint};

/// A save, and the edits that it has had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub save: Save,
    edits: Edits,
}

/// Two copies of one game, put together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merged {
    /// It has the edits of both.
    pub game: Revision,
    /// Where both changed the same thing, this is the game with the earlier copy's changes. Its new
    /// id follows from those, so that every tab and device comes to the same one.
    pub other_version: Option<Revision>,
}

/// Which copy a part is to be taken from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Earlier,
    Later,
    /// Either would lose an edit of the other.
    Both,
}

impl From<Save> for Revision {
    fn from(save: Save) -> Self {
        Self {
            save,
            edits: Edits::default(),
        }
    }
}

impl Revision {
    pub fn from_json(text: &str) -> Result<Self, DataError> {
        let (save, edits) = Save::with_edits_from_json(text)?;
        Ok(Self { save, edits })
    }

    pub fn to_json(&self) -> String {
        self.save.to_json_with(self.edits.clone())
    }

    /// What `editor` has made of this game. The name of an editor may be used again only to go on
    /// from the revision that it made last.
    #[must_use]
    pub fn edited(&self, save: Save, editor: &str) -> Self {
        let mut edits = self.edits.clone();
        for part in Part::all_of([&self.save, &save]) {
            let before = part.fingerprint(&self.save);
            if before != part.fingerprint(&save) {
                edits.note(editor, &part.name(), before);
            }
        }
        Self { save, edits }
    }

    /// Whether nothing would be lost with it, not even a name or a date that was typed into it.
    pub fn is_blank(&self) -> bool {
        let mut typed_parts = vec![Part::Date];
        for (player, part) in self
            .save
            .players
            .iter()
            .zip([Part::SouthName, Part::NorthName])
        {
            if player.profile.is_none() {
                typed_parts.push(part);
            }
        }
        let is_edited = |part: &Part| self.edits.has_edited(&part.name());
        self.save.is_blank() && !typed_parts.iter().any(is_edited)
    }

    /// Puts two copies together, part by part. `later` is the one that was saved later.
    pub fn merge(earlier: &Self, later: &Self) -> Merged {
        if !can_be_mixed(&earlier.save, &later.save) {
            let difference = earlier.save.to_json();
            return Merged {
                game: later.clone(),
                other_version: Some(earlier.clone().renamed(&difference)),
            };
        }
        let mut game = later.clone();
        let mut contested = Vec::new();
        for part in parts_of(earlier, later) {
            match source_of(&part, earlier, later, &game.save) {
                Source::Earlier => game.copy_part(earlier, &part),
                Source::Later => {}
                Source::Both => contested.push(part),
            }
        }
        game.keep_order_of_tags(&earlier.save, &later.save);
        game.edits.see_all_of(&earlier.edits);
        game.keep_what_only_grows(&earlier.save);
        game.keep_what_only_grows(&later.save);
        if contested.is_empty() {
            return Merged {
                game,
                other_version: None,
            };
        }
        let mut other = game.clone();
        let mut difference = String::new();
        for part in &contested {
            other.copy_part(earlier, part);
            difference += &part.fingerprint(&earlier.save);
        }
        other.step_aside(contested.contains(&Part::Play));
        Merged {
            game,
            other_version: Some(other.renamed(&difference)),
        }
    }

    /// One game must not count twice in the results, nor wait twice for a friend.
    fn step_aside(&mut self, has_own_moves: bool) {
        let save = &mut self.save;
        if let Some(by_link) = &mut save.by_link {
            by_link.superseded = true;
        }
        if save.origin == Origin::Played && save.game.outcome().is_some() && !has_own_moves {
            save.origin = Origin::Continued;
        }
    }

    fn renamed(mut self, difference: &str) -> Self {
        self.save.id = fingerprint(&format!("{} {difference}", self.save.id));
        self
    }

    fn copy_part(&mut self, from: &Self, part: &Part) {
        part.copy(&from.save, &mut self.save);
        self.edits.copy_part(&from.edits, &part.name());
    }

    /// A copy that has all the tags already gives them their order, so that it need not change.
    fn keep_order_of_tags(&mut self, earlier: &Save, later: &Save) {
        for copy in [later, earlier] {
            let tags = &copy.notes.tags;
            let merged = &self.save.notes.tags;
            if tags.len() == merged.len() && tags.iter().all(|tag| merged.contains(tag)) {
                return self.save.notes.tags.clone_from(tags);
            }
        }
    }

    /// Help that was had stays had, and a game that was somebody's does not become nobody's.
    fn keep_what_only_grows(&mut self, copy: &Save) {
        if copy.helped {
            self.save.helped = true;
        }
        for side in Side::BOTH {
            let profile = &mut self.save.players[side.index()].profile;
            if profile.is_none() {
                profile.clone_from(&copy.players[side.index()].profile);
            }
        }
    }

    fn has_seen(&self, other: &Self, part: &Part) -> bool {
        let value = part.fingerprint(&other.save);
        self.edits.has_seen(&other.edits, &part.name(), &value)
    }
}

/// They include the tags that both have deleted, whose edits must not be forgotten.
fn parts_of(earlier: &Revision, later: &Revision) -> Vec<Part> {
    let mut parts = Part::all_of([&earlier.save, &later.save]);
    for name in earlier.edits.parts() {
        if let Some(tag) = Part::tag_named(name)
            && !parts.contains(&tag)
        {
            parts.push(tag);
        }
    }
    parts
}

/// The two players of a game by link each have a game of their own under the same id.
fn can_be_mixed(one: &Save, other: &Save) -> bool {
    let are_opponents = match (one.friend(), other.friend()) {
        (Some(friend), Some(others_friend)) => friend != others_friend,
        _ => false,
    };
    one.game.restarted() == other.game.restarted()
        && one.origin.is_study() == other.origin.is_study()
        && !are_opponents
}

/// `merged` has the moves that the game will have.
fn source_of(part: &Part, earlier: &Revision, later: &Revision, merged: &Save) -> Source {
    let later_has_seen = later.has_seen(earlier, part);
    let earlier_has_seen = earlier.has_seen(later, part);
    if later_has_seen && !earlier_has_seen {
        return Source::Later;
    }
    if earlier_has_seen && !later_has_seen {
        return Source::Earlier;
    }
    if part.value(&earlier.save) == part.value(&later.save) {
        return if later.edits.has_edited(&part.name()) {
            Source::Later
        } else {
            Source::Earlier
        };
    }
    if holds_all(part, &later.save, &earlier.save, merged) {
        Source::Later
    } else if holds_all(part, &earlier.save, &later.save, merged) {
        Source::Earlier
    } else if *part == Part::Date && is_dated_on_arrival(merged) {
        source_of_date(earlier, later)
    } else {
        Source::Both
    }
}

/// Each device gives these games the day on which it first saw them.
fn is_dated_on_arrival(save: &Save) -> bool {
    save.by_link.is_some() || matches!(save.origin, Origin::SetUp | Origin::Continued)
}

/// A date that was typed counts, or else the first.
fn source_of_date(earlier: &Revision, later: &Revision) -> Source {
    let is_typed = |copy: &Revision| copy.edits.has_edited(&Part::Date.name());
    match (is_typed(earlier), is_typed(later)) {
        (true, true) => Source::Both,
        (true, false) => Source::Earlier,
        (false, true) => Source::Later,
        (false, false) if earlier.save.date < later.save.date => Source::Earlier,
        (false, false) => Source::Later,
    }
}

/// Whether nothing that `lesser` has in a part would be lost by taking that of `greater`.
fn holds_all(part: &Part, greater: &Save, lesser: &Save, merged: &Save) -> bool {
    match part {
        Part::Play => greater.origin.is_study() || lesser.leads_to(&greater.whole_game()),
        Part::Tree => {
            let with_tree_of = |copy: &Save| {
                let mut save = merged.clone();
                Part::Tree.copy(copy, &mut save);
                save
            };
            // Moves that were deleted on purpose must not come back unsaid.
            let has_deletions =
                (lesser.notes.cuts.iter()).all(|cut| greater.notes.cuts.contains(cut));
            has_deletions && with_tree_of(lesser).has_tree_within(&with_tree_of(greater))
        }
        // The engine can review a game again, so either review will do.
        Part::Review => greater.notes.review.is_some(),
        Part::SouthName | Part::NorthName | Part::Date | Part::Tag(_) => {
            part.value(lesser).is_empty()
        }
    }
}
