//! The settings, the players, and what is whose.

use mancala_record::{Player, Profile, Save, Settings};

use super::{Library, News, ReadState};
use crate::fields::Editable;
use crate::store::under;
use crate::{Achievement, Achievements, Roster, achievements, keys, roster};

impl Library {
    /// The defaults stand in for whatever is unread.
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Stores the settings that differ from [`Library::settings`], and touches no other.
    pub fn change_settings(&mut self, settings: &Settings) {
        if *settings != self.settings {
            Editable::SETTINGS.edit(&mut self.store, &settings.to_json());
            self.follow_people();
        }
    }

    pub const fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Whether the settings and the roster are those of the database.
    pub const fn knows_people(&self) -> bool {
        self.store.has_been_read()
    }

    /// Who has the device, once it knows anybody.
    pub fn holder(&self) -> Option<&Profile> {
        let chosen = self.settings.player.as_deref();
        let chosen = chosen.and_then(|id| self.roster.player(id));
        if chosen.is_some() || !self.knows_people() {
            return chosen;
        }
        self.roster.players().next()
    }

    /// Someone to add. There is none while it is unknown who else there is.
    pub fn new_player(&mut self) -> Option<Profile> {
        if !self.knows_people() {
            return None;
        }
        Some(self.roster.new_player(self.store.stamps.make()))
    }

    /// Adds a player, or stores what has changed about one.
    pub fn keep_player(&mut self, player: &Profile) {
        let key = roster::key_of(&player.id);
        match Editable::of(&key) {
            Some(entry) if self.store.has(&key) => entry.edit(&mut self.store, &player.to_json()),
            _ => self.store.set(&key, &player.to_json()),
        }
        self.follow_people();
    }

    pub const fn achievements<'a>(&'a self, player: Option<&'a str>) -> Achievements<'a> {
        Achievements {
            store: &self.store,
            roster: &self.roster,
            player,
        }
    }

    /// With no player, it is nobody's in particular, unless the players are still unread.
    pub fn award(&mut self, player: Option<&str>, achievement: Achievement) {
        if self.achievements(player).has(achievement) {
            return;
        }
        let key = if player.is_none() && !self.knows_people() {
            achievements::unclaimed_key_of(&achievement.mark())
        } else {
            achievements::key_of(player, &achievement.mark())
        };
        self.store.set(&key, "");
    }

    /// Has a game of one person given to whoever turns out to have the device, once that is read.
    pub fn leave_unclaimed(&mut self, save: &Save) {
        self.store
            .set(&format!("{}{}", keys::UNCLAIMED_GAME, save.id), "");
    }

    pub(super) fn follow_people(&mut self) {
        let entries = self.store.entries();
        let settings = Editable::SETTINGS.text_in(entries);
        self.settings = Settings::from_json(&settings).unwrap_or_default();
        self.roster = Roster::in_entries(entries);
    }

    pub(super) fn set_damaged_settings_aside(&mut self) {
        let Some(text) = self.store.get(keys::SETTINGS).map(str::to_owned) else {
            return;
        };
        if let Err(error) = Settings::from_json(&text) {
            self.store.set_aside(&text);
            self.store.remove(keys::SETTINGS);
            self.news.push(News::SettingsSetAside(error));
        }
    }

    /// Leaves nothing but their games of those whose removal can no longer be undone.
    pub(super) fn forget_removed_players(&mut self) {
        for id in self.roster.gone(self.store.stamps.date()) {
            if let Some(entry) = Editable::of(&roster::key_of(&id)) {
                entry.remove(&mut self.store);
            }
            for key in self.store.keys_under(&achievements::key_of(Some(&id), "")) {
                self.store.remove(&key);
            }
            let mut settings = self.settings.clone();
            let setup = &mut settings.setup;
            for seat in [&mut setup.player_one, &mut setup.player_two] {
                if seat.profile.as_ref() == Some(&id) {
                    *seat = Player::from(seat.seat);
                }
            }
            self.change_settings(&settings);
            self.follow_people();
        }
    }

    pub(super) fn claim_marks(&mut self) {
        let holder = self.holder().map(|player| player.id.clone());
        for key in self.store.keys_under(keys::UNCLAIMED_MARK) {
            let mark = &key[keys::UNCLAIMED_MARK.len()..];
            self.store
                .set(&achievements::key_of(holder.as_deref(), mark), "");
            self.store.remove(&key);
        }
    }

    pub(super) fn has_unclaimed_games(&self) -> bool {
        let mut unclaimed = under(self.store.entries(), keys::UNCLAIMED_GAME);
        unclaimed.next().is_some()
    }

    pub(super) fn claim_games(&mut self) {
        for key in self.store.keys_under(keys::UNCLAIMED_GAME) {
            let game = self.game_by_id(&key[keys::UNCLAIMED_GAME.len()..]).cloned();
            if game.is_none() && self.games_state() != ReadState::Read {
                continue;
            }
            if let Some(game) = game
                && let Ok(mut save) = game.save()
                && let Some(holder) = self.holder()
                && give_to(&mut save, holder)
            {
                self.keep(save, Some(&game));
            }
            self.store.remove(&key);
        }
    }
}

/// Returns whether the game was nobody's.
fn give_to(save: &mut Save, player: &Profile) -> bool {
    let Some(side) = save.lone_human() else {
        return false;
    };
    let seat = &mut save.players[side.index()];
    if seat.profile.is_some() {
        return false;
    }
    seat.profile = Some(player.id.clone());
    if seat.name.is_empty() {
        seat.name = player.name.trim().to_owned();
    }
    true
}
