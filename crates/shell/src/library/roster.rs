//! The people who share the device.

use mancala_record::{Backup, Colour, Picture, Profile};

use super::{DONE, GAMES, Library, PLAYERS};

impl Library {
    /// The players, in the order that they were added.
    pub fn players(&self) -> impl Iterator<Item = &Profile> {
        self.roster.iter().filter(|player| player.removed.is_none())
    }

    pub fn player(&self, id: &str) -> Option<&Profile> {
        self.players().find(|player| player.id == id)
    }

    /// Those who were removed at `since` or later.
    pub(crate) fn removed_players(&self, since: u64) -> impl Iterator<Item = &Profile> {
        (self.roster.iter()).filter(move |player| player.removed >= Some(since))
    }

    /// Whether something that was stored for `owner` is the player's. What was stored for nobody
    /// is the first player's, and until there is one, everybody's.
    pub(crate) fn is_owned_by(&self, player: Option<&str>, owner: Option<&str>) -> bool {
        owner == player || (owner.is_none() && first_of(&self.roster) == player)
    }

    /// Someone who looks unlike the others, as far as pictures and colours last.
    pub(crate) fn new_player(&self, id: String) -> Profile {
        let using = |has: &dyn Fn(&Profile) -> bool| self.players().filter(|one| has(one)).count();
        let picture = (Picture::ALL.into_iter()).min_by_key(|&it| using(&|one| one.picture == it));
        let colour = (Colour::ALL.into_iter()).min_by_key(|&it| using(&|one| one.colour == it));
        Profile {
            id,
            picture: picture.unwrap_or_default(),
            colour: colour.unwrap_or_default(),
            is_first: first_of(&self.roster).is_none(),
            ..Profile::default()
        }
    }

    pub(crate) fn keep_player(&mut self, player: &Profile) {
        self.set(&format!("{PLAYERS}{}", player.id), Some(player.to_json()));
    }

    pub(super) fn read_roster(&mut self) {
        let read = |(key, text): (&String, &String)| {
            Some(Profile::from_json(key.strip_prefix(PLAYERS)?, text))
        };
        let read = Vec::from_iter(self.known.iter().filter_map(read));
        self.unreadable_player = read.iter().find_map(|player| player.clone().err());
        self.roster = read.into_iter().flatten().collect();
    }

    /// A backup from another device has a first player of its own. This writes their id into all
    /// that is theirs, so that it does not pass to the first player here.
    pub(super) fn name_first_player(&self, backup: &mut Backup) {
        let read =
            |key: &str, text: &str| Profile::from_json(key.strip_prefix(PLAYERS)?, text).ok();
        let theirs = Vec::from_iter(
            backup
                .entries
                .iter()
                .filter_map(|(key, text)| read(key, text)),
        );
        let ours = first_of(&self.roster);
        let Some(id) = first_of(&theirs).filter(|&id| ours.is_some_and(|ours| ours != id)) else {
            return;
        };
        for (key, text) in &mut backup.entries {
            if let Some(mut player) = read(key, text) {
                player.is_first = false;
                *text = player.to_json();
            } else if let Some(mark) = key.strip_prefix(DONE).filter(|mark| !mark.contains('/')) {
                *key = format!("{DONE}{id}/{mark}");
            } else if key.starts_with(GAMES)
                && let Some(json) = self.game_given_to(id, key, text)
            {
                *text = json;
            }
        }
    }

    fn game_given_to(&self, id: &str, key: &str, text: &str) -> Option<String> {
        let game = self.stored_game(key.to_owned(), text.to_owned());
        let side = game.overview()?.lone_human()?;
        let mut save = game.read().ok()?;
        let profile = &mut save.players[side.index()].profile;
        profile.get_or_insert_with(|| id.to_owned());
        Some(save.to_json())
    }
}

fn first_of(players: &[Profile]) -> Option<&str> {
    Some(&players.iter().find(|player| player.is_first)?.id)
}
