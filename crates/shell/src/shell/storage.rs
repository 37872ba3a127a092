//! What goes to storage and what comes back, from this tab or another.

use mancala_protocol::Failure;
use mancala_record::Settings;

use super::Shell;
use crate::library::{Fate, SETTINGS, TAB_CURRENT, TAB_PENDING, TAB_UNWRITTEN, apply};
use crate::{
    Dialog, Effect, Entries, ListStatus, Notice, Page, Read, SavedFile, Screen, StoredGame, Write,
};

impl Shell {
    /// Takes up the stored settings and game. Whatever cannot be read is reported and kept.
    pub(super) fn load(&mut self, game: Option<StoredGame>) {
        if let Some(text) = self.library.get(SETTINGS).cloned() {
            match Settings::from_json(&text) {
                Ok(settings) => self.settings = settings,
                Err(error) => {
                    self.library.set_aside(text);
                    self.library.set(SETTINGS, None);
                    self.notify(Notice::SettingsSetAside(error));
                }
            }
        }
        if let Some(error) = self.library.unreadable_player.clone() {
            self.notify(Notice::UnreadablePlayer(error));
        }
        let stamp = self.stamp();
        self.library.migrate_analysis(&stamp);
        self.load_deleted();
        self.stand_in();
        match game.map(|game| (game.read(), game.key)) {
            Some((Ok(save), key)) => {
                self.put_on_table(save, Some(key));
                self.is_first_visit = false;
            }
            Some((Err(error), _)) => self.notify(Notice::GameSetAside(error)),
            None => {}
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        self.library.set(SETTINGS, Some(settings.to_json()));
        self.apply_settings(settings);
    }

    /// Takes up settings that a backup or another tab has stored.
    pub(super) fn follow_settings(&mut self) {
        if let Some(Ok(settings)) = self
            .library
            .get(SETTINGS)
            .map(|text| Settings::from_json(text))
        {
            self.apply_settings(settings);
        }
    }

    fn apply_settings(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.settings, settings).language != self.settings.language {
            self.fetch_language();
        }
    }

    pub(super) fn keep_game(&mut self) {
        let (stamp, last) = (self.stamp(), self.open_key.take());
        let key = (self.library).keep(self.session.save(), last.as_deref(), &stamp);
        self.library.make_current(&key);
        (self.open_key, self.is_first_visit) = (Some(key), false);
        self.held_link.take_if(|_| self.waiting_link.is_none());
    }

    /// The end of a key that no other tab makes. Keys sort by time, even if the clock is set back.
    pub(super) fn stamp(&mut self) -> String {
        self.last_stamp = self.device.date.max(self.last_stamp + 1);
        let id = self.fresh_id();
        format!("{}-{id}", self.last_stamp)
    }

    pub(super) fn remember(&mut self, key: &str, text: Option<String>) {
        if self.tab.get(key) != text.as_ref() {
            apply(&mut self.tab, key, text.clone());
            self.effects.push(Effect::Remember(key.to_owned(), text));
        }
    }

    pub(super) fn storage_changed(&mut self) {
        self.library.refresh();
        self.effects.push(Effect::Read(Read::AllButGames));
    }

    /// Shows the game in progress as it was last saved, here or in another tab.
    pub(super) fn follow_game(&mut self) {
        match self.fate_of_game() {
            Fate::SavedAnew(game) => {
                if let Ok(save) = game.read() {
                    self.put_on_table(save, Some(game.key.clone()));
                    self.is_onlooker = true;
                }
            }
            Fate::Deleted if self.session.save().is_blank() => self.open_key = None,
            Fate::Deleted => {
                // The browser may have cleared its storage, and then this is the last copy.
                let entry = (self.open_key.take()).map(|key| (key, self.session.save().to_json()));
                self.put_in_bin(Entries::from_iter(entry));
                self.stand_in();
            }
            Fate::Unchanged | Fate::Unknown => {}
        }
    }

    fn fate_of_game(&self) -> Fate<'_> {
        match self
            .library
            .fate(&self.session.save().id, self.open_key.as_deref())
        {
            Fate::Unknown if self.open_key.is_none() => Fate::Unchanged,
            fate => fate,
        }
    }

    /// Whether anything on screen or under way has to know every game.
    fn needs_all_games(&self) -> bool {
        let lacks_game = match (self.page(), &self.route().screen) {
            (Some(Page::Analysis(analysis, key)), _) => {
                let fate = self.library.fate(&analysis.save().id, key.as_deref());
                matches!(fate, Fate::Unknown)
            }
            (page, screen) => page.is_none() && matches!(screen, Screen::Replay(_)),
        };
        lacks_game
            || matches!(self.fate_of_game(), Fate::Unknown)
            || matches!(
                self.route().dialog,
                Some(Dialog::Games | Dialog::Menu | Dialog::NewGame | Dialog::Players)
            )
            || self.waiting_link.is_some()
            || self.waiting_backup.is_some()
            || self.import.job.is_some()
    }

    pub(super) fn flush_storage(&mut self) {
        let write = self.library.outbox.take_write().map(Effect::Write);
        let read = self.library.take_read(self.needs_all_games());
        self.effects
            .extend(write.into_iter().chain(read.map(Effect::Read)));
        self.remember(TAB_PENDING, self.library.outbox.pending_json());
        self.remember(TAB_UNWRITTEN, None);
        self.remember(TAB_CURRENT, self.open_key.clone());
        // When storage fails, the address may be the one place left where a reload finds the game.
        self.is_game_in_address |= self.is_saving_failing;
        self.is_game_in_address &=
            (self.open_key.as_ref()).is_some_and(|key| self.library.outbox.holds(key));
    }

    pub(super) fn written(&mut self, write: &Write, result: Result<(), Failure>) {
        self.library.outbox.finish(write, result.is_ok());
        match result {
            Ok(()) => {
                self.is_saving_failing = false;
                self.notices
                    .retain(|(notice, _)| !matches!(notice, Notice::CannotSave(_)));
                self.effects.push(Effect::TellOtherTabs);
            }
            Err(failure) => {
                self.list.status = Some(ListStatus::Failed(failure.clone()));
                if !std::mem::replace(&mut self.is_saving_failing, true) {
                    self.notify(Notice::CannotSave(failure));
                }
            }
        }
    }

    pub(super) fn read(&mut self, read: Read, result: Result<Entries, Failure>) {
        match (read, result) {
            (Read::AllButGames, Ok(stored)) => {
                self.library.take_all_but_games(stored);
                self.follow_settings();
            }
            (Read::AllButGames, Err(_)) => {}
            (Read::GameKeys, Ok(stored)) => self.library.take_keys(stored),
            (Read::Games(keys), Ok(stored)) => self.library.take_games(keys, stored),
            (Read::Everything, Ok(stored)) => {
                let file = SavedFile::backup(&self.today(), self.library.backup(stored).to_json());
                self.effects.push(Effect::SaveFile(file));
                self.list.status = Some(ListStatus::BackedUp);
            }
            (read, Err(failure)) => {
                if read != Read::Everything {
                    self.library.give_up_reading();
                }
                self.list.status = Some(ListStatus::Failed(failure));
            }
        }
    }
}
