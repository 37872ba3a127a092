//! What is done in "My games".

use mancala_record::{Backup, DataError, Save};
use mancala_study::{AnalysisMsg, Viewpoint};

use super::Shell;
use crate::export::title;
use crate::library::is_game;
use crate::{
    Effect, Entries, Export, FileText, GameAction, ListMsg, ListStatus, Page, Read, SavedFile,
    Screen, StoredGame,
};

/// In the tab's own storage, so that a deletion can be undone after a reload too.
const TAB_DELETED: &str = "mancala.deleted";
/// Browsers give a tab about 5 MB, and changes that are not yet written need it more.
const MOST_DELETED_BYTES: usize = 1_000_000;

impl Shell {
    /// A tab with an older release stores games without telling the others, so this looks again.
    pub(super) fn open_list(&mut self) {
        self.list.open(None);
        self.library.refresh();
    }

    pub(super) fn edit_list(&mut self, msg: ListMsg) {
        self.list.status = None;
        match msg {
            ListMsg::Game(action, key) => {
                let outcome = self
                    .library
                    .game(&key)
                    .cloned()
                    .map(|game| self.act_on(game, action));
                if let Some(Err(error)) = outcome {
                    self.list.status = Some(ListStatus::CannotOpen(error));
                }
            }
            ListMsg::Filter(filter) => (self.list.filter, self.list.more_pages) = (filter, 0),
            ListMsg::Collection(id) => self.list.open(id),
            ListMsg::Rename(name) => {
                if let Some(id) = &self.list.collection {
                    self.library.name_collection(id, name);
                }
            }
            ListMsg::DeleteCollection(id) => {
                let games = self.library.games();
                let games = games.filter(|game| game.collection() == Some(&id));
                self.delete(&Vec::from_iter(games.map(|game| game.key.clone())));
            }
            ListMsg::Undelete => self.undelete(),
            ListMsg::More => self.list.more_pages += 1,
            ListMsg::Export => self.list.wants_export = true,
            ListMsg::CancelExport => self.list.export = None,
            ListMsg::BackUp => self.effects.push(Effect::Read(Read::Everything)),
            ListMsg::Restore(file) => self.read_backup(file),
        }
    }

    fn act_on(&mut self, game: StoredGame, action: GameAction) -> Result<(), DataError> {
        let (save, key) = (game.read(), Some(game.key.clone()));
        match action {
            GameAction::Delete => self.delete(&[game.key]),
            GameAction::Resume if self.open_key == key => self.history.open(Screen::Play),
            GameAction::Resume => self.resume(save?, key),
            GameAction::Rematch => self.rematch(&save?),
            GameAction::Replay | GameAction::Analyse | GameAction::Review
                if save.as_ref().is_ok_and(Save::bars_aids) =>
            {
                self.list.status = Some(ListStatus::FairPlay)
            }
            GameAction::Replay => {
                let save = save?;
                self.show(Screen::Replay(save.id.clone()), Some(Page::replay(save)));
            }
            GameAction::Analyse | GameAction::Review => {
                let save = save?;
                let page = self.analysis(&Viewpoint::of(&save), save, key)?;
                self.show(Screen::Analysis, Some(page));
                if action == GameAction::Review {
                    self.edit_analysis(AnalysisMsg::Review);
                }
            }
            GameAction::Export => {
                let (save, id) = (save?, game.id().map(str::to_owned));
                self.list.export = Some(Export::new(title(&save, &save.record()?), vec![id]));
            }
        }
        Ok(())
    }

    fn delete(&mut self, keys: &[String]) {
        if keys.is_empty() {
            return;
        }
        let entries = self.library.delete(keys);
        self.list.status = Some(ListStatus::Deleted(count_games(&entries)));
        self.put_in_bin(entries);
        if self.open_key.as_ref().is_some_and(|key| keys.contains(key)) {
            self.stand_in();
        }
    }

    pub(super) fn put_in_bin(&mut self, entries: Entries) {
        self.list.deleted.push(entries);
        self.keep_deleted();
    }

    fn undelete(&mut self) {
        let Some(entries) = self.list.deleted.pop() else {
            return;
        };
        self.list.status = Some(ListStatus::Undeleted(count_games(&entries)));
        let last = entries.keys().next_back().cloned();
        self.library.undelete(entries);
        self.keep_deleted();
        let game = last.and_then(|key| self.library.game(&key));
        if let Some(game) = game.filter(|_| self.open_key.is_none())
            && let Some(save) = game.read().ok().filter(|save| !save.origin.is_study())
        {
            self.put_on_table(save, Some(game.key.clone()));
        }
    }

    /// Keeps as many of the latest deletions as there is room for.
    fn keep_deleted(&mut self) {
        let mut bytes = 0;
        let fits = |entries: &&Entries| {
            bytes += entries.values().map(String::len).sum::<usize>();
            bytes <= MOST_DELETED_BYTES
        };
        let kept = self.list.deleted.iter().rev().take_while(fits).count();
        let latest = &self.list.deleted[self.list.deleted.len() - kept..];
        let json = serde_json::to_string(latest).ok().filter(|_| kept > 0);
        self.remember(TAB_DELETED, json);
    }

    pub(super) fn load_deleted(&mut self) {
        let kept = self.tab.get(TAB_DELETED);
        let kept = kept.and_then(|json| serde_json::from_str(json).ok());
        self.list.deleted = kept.unwrap_or_default();
    }

    /// Begins the export that has been waiting for the games to be read.
    pub(super) fn export_listed(&mut self) {
        if !self.library.is_complete() || !std::mem::take(&mut self.list.wants_export) {
            return;
        }
        let games = self.list.games(&self.library, &self.text);
        let ids = Vec::from_iter(games.iter().map(|game| game.id().map(str::to_owned)));
        let collection = self.list.collection.as_ref();
        let title = match collection.and_then(|id| self.library.collection_name(id)) {
            Some(name) => format!("{name} {}", self.list.filter.words),
            None => format!("mancala games {} {}", self.list.filter.words, self.today()),
        };
        if !ids.is_empty() {
            self.list.export = Some(Export::new(title, ids));
        }
    }

    /// Writes the next slice of the export under way, and offers the file after the last.
    pub(super) fn export_on(&mut self) {
        if let Some(export) = self
            .list
            .export
            .take_if(|export| export.step(&self.library))
        {
            let (_, all) = export.progress();
            let (file, games) = export.finish();
            let unreadable = all - games;
            self.effects.push(Effect::SaveFile(file));
            self.list.status = Some(ListStatus::Exported { games, unreadable });
        }
    }

    /// The game on the analysis board as a file.
    pub fn analysed_file(&self) -> Option<SavedFile> {
        let Some(Page::Analysis(analysis, _)) = self.page() else {
            return None;
        };
        let record = analysis.save().export_as_on_board().ok()?;
        let title = title(analysis.save(), &record);
        let in_numbers = record.tree.start().position().layout().numbered;
        Some(SavedFile::records(
            &title,
            mancala_notation::to_text(&record),
            in_numbers,
        ))
    }

    fn read_backup(&mut self, file: FileText) {
        let too_large = Err(DataError::TooLarge(Backup::MAX_BYTES));
        match file.map(|text| text.as_deref().map_or(too_large, Backup::from_json)) {
            Ok(Ok(backup)) => {
                self.storage_changed();
                self.waiting_backup = Some(backup);
            }
            Ok(Err(error)) => self.list.status = Some(ListStatus::NotABackup(error)),
            Err(failure) => self.list.status = Some(ListStatus::Unreadable(failure)),
        }
    }

    /// Restores the backup that has been waiting for the games to be read.
    pub(super) fn restore_waiting_backup(&mut self) {
        if let Some(backup) = self.waiting_backup.take_if(|_| self.library.is_complete()) {
            let stamp = self.stamp();
            let restored = self.library.restore(backup, &stamp);
            self.list.status = Some(ListStatus::Restored(restored));
            self.list.open(None);
            self.follow_settings();
        }
    }
}

fn count_games(entries: &Entries) -> usize {
    entries.keys().filter(|key| is_game(key)).count()
}
