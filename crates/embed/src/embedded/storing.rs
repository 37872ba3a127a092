//! Keeps a board's game under its `storage-key`, and resumes it.

use mancala_record::Save;

use super::Embedded;
use crate::{Bookmark, EmbedMode, bookmark};

impl Embedded {
    /// What another board needs to go on with the game. A puzzle begins anew.
    pub fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::of(self.activity.save()?, &self.attributes))
    }

    /// Goes on with `kept`, else with the stored game, else begins anew.
    pub(super) fn resume(&mut self, kept: Option<Bookmark>) {
        self.storage_key = self.usable_storage_key();
        let stored = self.load_stored_game();
        let kept = kept.and_then(|kept| kept.open(&self.attributes).ok().flatten());
        let was_under_way = kept.as_ref().is_some_and(|save| save.steps() > 0);
        let resumed = kept.or(stored);
        self.begin(resumed.unwrap_or_else(|| self.attributes.fresh_save()));
        // Like a video, a replay that has been taken out of its page waits to be played again.
        if was_under_way {
            self.activity.stop_autoplay();
        }
    }

    /// Takes up the stored game if another tab has played on in it, and returns whether it did.
    pub(super) fn catch_up_with_other_tab(&mut self) -> bool {
        if self.attributes.mode != EmbedMode::Play || self.is_stored() {
            return false;
        }
        let Some(stored) = self.load_stored_game() else {
            return false;
        };
        if Some(Bookmark::of(&stored, &self.attributes)) == self.bookmark() {
            return false;
        }
        self.begin(stored);
        true
    }

    fn is_stored(&self) -> bool {
        let (Some(storage), Some(key)) = (self.storage.as_deref(), &self.storage_key) else {
            return false;
        };
        self.bookmark()
            .is_some_and(|own| bookmark::is_stored(storage, key, &own))
    }

    /// The game that is shown in the place of a faulty one must not replace the stored game.
    fn usable_storage_key(&self) -> Option<String> {
        if self.attributes.has_faulty_game() || self.attributes.mode == EmbedMode::Puzzle {
            return None;
        }
        self.attributes.storage_key.clone()
    }

    fn load_stored_game(&mut self) -> Option<Save> {
        let storage = self.storage.as_deref()?;
        let key = self.storage_key.as_deref()?;
        match bookmark::load(storage, key, &self.attributes) {
            Ok(save) => save,
            Err(fault) => {
                self.report(fault);
                None
            }
        }
    }

    pub(super) fn store_game(&mut self) {
        let (Some(storage), Some(key)) = (self.storage.as_deref(), &self.storage_key) else {
            return;
        };
        let Some(bookmark) = self.bookmark() else {
            return;
        };
        if let Err(fault) = bookmark::store(storage, key, &bookmark) {
            self.report(fault);
        }
    }
}
