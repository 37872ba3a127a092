//! The parts of a save that people change one at a time.

use mancala_rules::{End, Move, Side};

use super::Save;
use crate::{Notes, fingerprint, versioned};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    /// The moves that were played, and all that no other part has.
    Play,
    SouthName,
    NorthName,
    Date,
    Tag(String),
    /// Variations, comments and marks. In a record they include the main line.
    Tree,
    Review,
}

impl Part {
    const OF_EVERY_SAVE: [Self; 6] = [
        Self::Play,
        Self::SouthName,
        Self::NorthName,
        Self::Date,
        Self::Tree,
        Self::Review,
    ];

    /// The parts that either save has, with [`Part::Play`] first.
    pub fn all_of(saves: [&Save; 2]) -> Vec<Self> {
        let mut parts = Vec::from(Self::OF_EVERY_SAVE);
        for save in saves {
            for (name, _) in &save.notes.tags {
                let tag = Self::Tag(name.clone());
                if !parts.contains(&tag) {
                    parts.push(tag);
                }
            }
        }
        parts
    }

    /// What a save calls it.
    pub fn name(&self) -> String {
        match self {
            Self::Play => "play".to_owned(),
            Self::SouthName => "south".to_owned(),
            Self::NorthName => "north".to_owned(),
            Self::Date => "date".to_owned(),
            Self::Tag(name) => format!("tag {name}"),
            Self::Tree => "tree".to_owned(),
            Self::Review => "review".to_owned(),
        }
    }

    pub fn tag_named(name: &str) -> Option<Self> {
        let tag = name.strip_prefix("tag ")?;
        Some(Self::Tag(tag.to_owned()))
    }

    /// What a save has in it, as text that is empty if that is nothing.
    pub fn value(&self, save: &Save) -> String {
        let notes = &save.notes;
        match self {
            Self::Play => without_other_parts(save).to_json(),
            Self::SouthName => save.players[Side::South.index()].name.clone(),
            Self::NorthName => save.players[Side::North.index()].name.clone(),
            Self::Date => save.date.clone(),
            Self::Tag(name) => notes.tag(name).unwrap_or_default().to_owned(),
            Self::Tree if save.origin.is_study() => {
                let end = save.game.ended_by().map(End::name);
                let moves = Move::text(save.game.moves());
                versioned::write(&(moves, end, &notes.tree, &notes.cuts))
            }
            Self::Tree => versioned::write(&(&notes.tree, &notes.cuts)),
            Self::Review => match &notes.review {
                Some(review) => versioned::write(review),
                None => String::new(),
            },
        }
    }

    pub fn fingerprint(&self, save: &Save) -> String {
        fingerprint(&self.value(save))
    }

    /// Gives `to` what `from` has in this part.
    pub fn copy(&self, from: &Save, to: &mut Save) {
        match self {
            Self::Play => {
                let rest = std::mem::replace(to, from.clone());
                for part in Self::all_of([from, &rest]) {
                    if part != Self::Play {
                        part.copy(&rest, to);
                    }
                }
            }
            Self::SouthName => copy_name(Side::South, from, to),
            Self::NorthName => copy_name(Side::North, from, to),
            Self::Date => to.date.clone_from(&from.date),
            Self::Tag(name) => to.notes.set_tag(name, from.notes.tag(name)),
            Self::Tree => {
                to.notes.tree.clone_from(&from.notes.tree);
                to.notes.played.clone_from(&from.notes.played);
                to.notes.cuts.clone_from(&from.notes.cuts);
                if to.origin.is_study() {
                    to.game = from.game.clone();
                    to.undone.clone_from(&from.undone);
                }
            }
            Self::Review => to.notes.review.clone_from(&from.notes.review),
        }
    }
}

fn copy_name(side: Side, from: &Save, to: &mut Save) {
    to.players[side.index()].name = from.players[side.index()].name.clone();
}

fn without_other_parts(save: &Save) -> Save {
    let mut bare = save.clone();
    bare.id.clear();
    bare.date.clear();
    bare.notes = Notes::default();
    for player in &mut bare.players {
        player.name.clear();
    }
    if bare.origin.is_study() {
        bare.game = bare.game.restarted();
        bare.undone.clear();
    }
    bare
}
