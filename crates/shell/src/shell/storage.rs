//! What goes to storage and what comes back: the settings, the game in progress and "My games".

use mancala_protocol::Failure;
use mancala_record::{Backup, DataError, Save, Settings};

use super::Shell;
use crate::library::{SETTINGS, TAB_CURRENT, TAB_PENDING, TAB_UNWRITTEN, apply};
use crate::{Effect, Entries, ListMsg, ListStatus, Notice, Page, Read, Screen, StoredGame, Write};

impl Shell {
    /// Takes up the stored settings and game. Whatever cannot be read is reported and kept.
    pub(super) fn load(&mut self, game: Option<StoredGame>) {
        if let Some(text) = self.library.get(SETTINGS).cloned() {
            match Settings::from_json(&text) {
                Ok(settings) => self.settings = settings,
                Err(error) => {
                    let aside = format!("aside/{}", self.stamp());
                    self.library.set(&aside, Some(text));
                    self.library.set(SETTINGS, None);
                    self.notify(Notice::SettingsSetAside(error));
                }
            }
        }
        self.stand_in();
        match game.map(|game| (game.key, game.save)) {
            Some((key, Ok(save))) => {
                self.put_on_table(save, Some(key));
                self.is_first_visit = false;
            }
            Some((_, Err(error))) => self.notify(Notice::GameSetAside(error)),
            None => {}
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        self.library.set(SETTINGS, Some(settings.to_json()));
        if std::mem::replace(&mut self.settings, settings).language != self.settings.language {
            self.fetch_language();
        }
    }

    pub(super) fn keep_game(&mut self) {
        let stamp = self.stamp();
        self.library.keep_game(self.session.save(), &stamp);
        (self.is_first_visit, self.bad_link) = (false, None);
    }

    /// The end of a key that sorts by time, and that no other tab makes.
    fn stamp(&mut self) -> String {
        let id = self.fresh_id();
        format!("{}-{id}", self.device.date)
    }

    pub(super) fn remember(&mut self, key: &str, text: Option<String>) {
        if self.tab.get(key) != text.as_ref() {
            apply(&mut self.tab, key, text.clone());
            self.effects.push(Effect::Remember(key.to_owned(), text));
        }
    }

    pub(super) fn flush_storage(&mut self) {
        self.effects
            .extend(self.library.take_write().map(Effect::Write));
        self.remember(TAB_PENDING, self.library.pending_json());
        self.remember(TAB_UNWRITTEN, None);
        self.remember(TAB_CURRENT, self.library.open_key.clone());
        // When storage fails, the address may be the one place left where a reload finds the game.
        self.is_game_in_address |= self.is_saving_failing;
        self.is_game_in_address &= self.library.is_open_game_pending();
    }

    pub(super) fn written(&mut self, write: &Write, result: Result<(), Failure>) {
        self.library.finish(write, result.is_ok());
        match (result, write.restores) {
            (Ok(()), Some(games)) => {
                self.list.status = Some(ListStatus::Restored(games));
                self.follow_restored_game(write);
            }
            (Err(failure), Some(_)) => self.list.status = Some(ListStatus::Failed(failure)),
            (Ok(()), None) => {
                self.is_saving_failing = false;
                self.notices
                    .retain(|(notice, _)| !matches!(notice, Notice::CannotSave(_)));
            }
            (Err(failure), None) => {
                self.list.status = Some(ListStatus::Failed(failure.clone()));
                if !std::mem::replace(&mut self.is_saving_failing, true) {
                    self.notify(Notice::CannotSave(failure));
                }
            }
        }
    }

    /// Shows the later copy that a restore has put in the place of the game in progress.
    fn follow_restored_game(&mut self, write: &Write) {
        let open = self.library.open_key.as_ref();
        let is_replaced = open.is_some_and(|key| write.changes.contains_key(key));
        for (key, text) in write.changes.iter().filter(|_| is_replaced) {
            let save = text.as_deref().and_then(|text| Save::from_json(text).ok());
            if let Some(later) = save.filter(|save| save.id == self.session.save().id) {
                self.put_on_table(later, Some(key.clone()));
            }
        }
    }

    pub(super) fn read(&mut self, read: Read, result: Result<Entries, Failure>) {
        if let Err(failure) = &result {
            self.list.status = Some(ListStatus::Failed(failure.clone()));
        }
        match (read, result) {
            (Read::Games, stored) => self.library.list(stored.unwrap_or_default()),
            (Read::BackUp, Ok(stored)) => {
                self.effects
                    .push(Effect::SaveBackup(self.library.backup(stored).to_json()));
                self.list.status = Some(ListStatus::BackedUp);
            }
            (Read::Restore(backup), Ok(stored)) => self
                .effects
                .push(Effect::Write(self.library.merge(backup, stored))),
            (_, Err(_)) => {}
        }
    }

    pub(super) fn edit_list(&mut self, msg: ListMsg) {
        let games = self.library.games().unwrap_or_default();
        let find = |key: &String| games.iter().find(|game| game.key == *key).cloned();
        let save = |key| find(key)?.save.ok();
        match &msg {
            ListMsg::Resume(key) if self.library.open_key.as_ref() == Some(key) => {
                self.history.open(Screen::Play)
            }
            ListMsg::Resume(key) => {
                if let Some(save) = save(key) {
                    self.resume(save, Some(key.clone()));
                }
            }
            ListMsg::Replay(key) => {
                if let Some(save) = save(key) {
                    self.show(Screen::Replay(save.id.clone()), Some(Page::replay(save)));
                }
            }
            ListMsg::Delete(key) => {
                self.list.deleted.extend(find(key));
                self.library.set(key, None);
                self.list.status = Some(ListStatus::Deleted);
                if self.library.open_key.as_ref() == Some(key) {
                    self.stand_in();
                }
            }
            ListMsg::Undelete => {
                let Some(game) = self.list.deleted.pop() else {
                    return;
                };
                self.library.set(&game.key, Some(game.text));
                self.list.status = Some(ListStatus::Undeleted);
                if let (None, Ok(save)) = (&self.library.open_key, game.save) {
                    self.put_on_table(save, Some(game.key));
                }
            }
            ListMsg::More => self.list.more_pages += 1,
            ListMsg::BackUp => self.effects.push(Effect::Read(Read::BackUp)),
            ListMsg::Restore(Err(failure)) => {
                self.list.status = Some(ListStatus::Unreadable(failure.clone()))
            }
            ListMsg::Restore(Ok(text)) => {
                let too_large = Err(DataError::TooLarge(Backup::MAX_BYTES));
                match text.as_deref().map_or(too_large, Backup::from_json) {
                    Ok(backup) => self.effects.push(Effect::Read(Read::Restore(backup))),
                    Err(error) => self.list.status = Some(ListStatus::NotABackup(error)),
                }
            }
        }
    }
}
