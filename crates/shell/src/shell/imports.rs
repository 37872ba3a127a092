//! Bringing records in.

use mancala_notation::{Cause, import};
use mancala_record::LinkParts;
use mancala_study::Viewpoint;

use super::Shell;
use crate::{Dialog, ImportFault, ImportMsg, ListStatus, Notice, Screen};

/// A longer text would make the form slow, and is no longer something to mend by hand.
const MOST_BYTES_TO_EDIT: usize = 100_000;

impl Shell {
    pub(super) fn import(&mut self, msg: ImportMsg) {
        match msg {
            ImportMsg::Typed(typed) => self.import.typed = typed,
            ImportMsg::Assume(preset) => self.import.assumed = preset,
            ImportMsg::Answer(preset) => self.import.answer(preset),
            ImportMsg::Cancel => self.cancel_import(),
            ImportMsg::Open => self.import_text(self.import.typed.clone()),
            ImportMsg::Text(text) => {
                if text.len() <= MOST_BYTES_TO_EDIT {
                    self.import.typed.clone_from(&text);
                }
                self.import_text(text);
            }
            ImportMsg::File(name, text) => {
                self.cancel_import();
                match text {
                    Ok(Some(text)) => self.import.begin(text, Some(name)),
                    Ok(None) => {
                        self.import.fault = Some(ImportFault::Refused(Cause::TooLarge.into()))
                    }
                    Err(failure) => self.import.fault = Some(ImportFault::Unreadable(failure)),
                }
            }
        }
        self.import_on();
    }

    /// A friend's link is followed, since an installed app may have no other way to be given one.
    fn import_text(&mut self, text: String) {
        self.cancel_import();
        match friends_link(&text) {
            Some(fragment) => {
                self.history.open(Screen::Play);
                self.enter_route();
                self.follow_link(&fragment, false);
            }
            None => self.import.begin(text, None),
        }
    }

    /// Takes back all that the import under way has stored.
    pub(super) fn cancel_import(&mut self) {
        self.import.fault = None;
        if let Some(job) = self.import.job.take() {
            self.library.take_back(&job.added);
        }
    }

    pub(super) fn is_reading_import(&self) -> bool {
        let job = self.import.job.as_ref();
        job.is_some_and(|job| !job.is_read()) && self.import.fault.is_none()
    }

    /// Reads the next slice. A paste or a drop opens the dialog only if there is something to show.
    pub(super) fn import_on(&mut self) {
        if self.is_reading_import() {
            let stamp = self.stamp();
            let job = self.import.job.as_mut();
            let refusal = job.and_then(|job| job.read_on(&self.library, &stamp).err());
            self.import.fault = refusal.map(ImportFault::Refused);
        }
        if self.is_reading_import() || self.import.fault.is_some() {
            self.history.open_dialog(Dialog::Import);
        }
    }

    /// Stores an import that has been read, and shows it once it is written.
    pub(super) fn finish_import(&mut self) {
        let job = self.import.job.as_mut();
        let Some(job) = job.filter(|job| job.is_read() && self.import.fault.is_none()) else {
            return;
        };
        // Each batch waits for the one before it to be written.
        while self.library.is_complete() && self.library.unwritten() == 0 {
            if !job.store_on(&mut self.library) {
                return self.show_import();
            }
        }
    }

    fn show_import(&mut self) {
        let Some(job) = self.import.job.take() else {
            return;
        };
        let only = self.library.game_by_id(&job.id_of(1));
        let Some(game) = only.filter(|_| job.count == 1) else {
            self.history.open_dialog(Dialog::Games);
            self.enter_route();
            self.list.open(Some(job.collection));
            let added = job.added.len();
            self.list.status =
                Some(ListStatus::Imported(added)).filter(|_| !self.is_saving_failing);
            return;
        };
        let key = Some(game.key.clone());
        let page = (game.read()).and_then(|save| self.analysis(&Viewpoint::of(&save), save, key));
        match page {
            Ok(page) => self.show(Screen::Analysis, Some(page)),
            Err(error) => self.notify(Notice::CannotAnalyse(error)),
        }
    }
}

/// The fragment of a link to a game by link, if a text holds that and no other record.
fn friends_link(text: &str) -> Option<String> {
    if text.len() > MOST_BYTES_TO_EDIT || text.contains(['[', '{']) {
        return None;
    }
    let link = LinkParts::only_link_in(text)?;
    let is_alone = || !import(text).is_ok_and(|records| records.len() > 1);
    (LinkParts::parse(&link).get("game").is_some() && is_alone()).then_some(link)
}
