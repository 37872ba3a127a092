//! The people who share the device.

use mancala_record::{Colour, DataError, Picture, Profile};

use crate::fields::Editable;
use crate::keys;
use crate::store::{Texts, under};

/// How long the removal of a player can be undone.
const UNDO_REMOVAL_MS: u64 = 7 * 24 * 60 * 60 * 1000;

#[derive(Debug, Default)]
pub struct Roster {
    /// In the order that they were added, the removed ones too.
    all: Vec<Profile>,
    unreadable: Option<DataError>,
}

impl Roster {
    pub(crate) fn in_entries(texts: &Texts) -> Self {
        let mut roster = Self::default();
        for (id, text) in under(texts, keys::PLAYER) {
            match read_player(id, text, texts) {
                Ok(player) => roster.all.push(player),
                Err(error) => roster.unreadable = Some(error),
            }
        }
        roster
    }

    /// In the order that they were added.
    pub fn players(&self) -> impl Iterator<Item = &Profile> {
        self.all.iter().filter(|player| player.removed.is_none())
    }

    pub fn player(&self, id: &str) -> Option<&Profile> {
        self.players().find(|player| player.id == id)
    }

    pub fn is_empty(&self) -> bool {
        self.players().next().is_none()
    }

    /// Those whose removal can still be undone on this date.
    pub fn removed(&self, date: u64) -> impl Iterator<Item = &Profile> {
        let can_come_back =
            move |player: &&Profile| player.removed.is_some() && !is_gone(player, date);
        self.all.iter().filter(can_come_back)
    }

    pub(crate) fn gone(&self, date: u64) -> Vec<String> {
        let gone = self.all.iter().filter(|player| is_gone(player, date));
        gone.map(|player| player.id.clone()).collect()
    }

    pub(crate) fn all(&self) -> &[Profile] {
        &self.all
    }

    pub(crate) const fn unreadable(&self) -> Option<&DataError> {
        self.unreadable.as_ref()
    }

    /// Whether something that was stored for `owner` is the player's. What was stored for nobody
    /// is the first player's, and while there are no players, everybody's.
    pub fn is_owned_by(&self, player: Option<&str>, owner: Option<&str>) -> bool {
        if owner == player {
            return true;
        }
        let player = player.and_then(|id| self.player(id));
        owner.is_none() && player.is_some_and(|player| player.is_first)
    }

    /// Someone who looks unlike the others, as far as pictures and colours last.
    pub(crate) fn new_player(&self, id: String) -> Profile {
        let uses_of_picture = |&picture: &Picture| {
            let users = self.players().filter(|player| player.picture == picture);
            users.count()
        };
        let uses_of_colour = |&colour: &Colour| {
            let users = self.players().filter(|player| player.colour == colour);
            users.count()
        };
        let picture = Picture::ALL.into_iter().min_by_key(uses_of_picture);
        let colour = Colour::ALL.into_iter().min_by_key(uses_of_colour);
        Profile {
            id,
            picture: picture.unwrap_or_default(),
            colour: colour.unwrap_or_default(),
            is_first: self.is_empty(),
            ..Profile::default()
        }
    }
}

pub fn key_of(id: &str) -> String {
    format!("{}{id}", keys::PLAYER)
}

fn read_player(id: &str, text: &str, texts: &Texts) -> Result<Profile, DataError> {
    let unedited = Profile::from_json(id, text)?;
    match Editable::of(&key_of(id)) {
        Some(entry) => Profile::from_json(id, &entry.text_in(texts)),
        None => Ok(unedited),
    }
}

fn is_gone(player: &Profile, date: u64) -> bool {
    player
        .removed
        .is_some_and(|removed| date > removed.saturating_add(UNDO_REMOVAL_MS))
}
