//! Taking in games that may be here already: from a backup, from the bin, or from another tab.

use mancala_notation::import;
use mancala_record::{Backup, Membership, Origin, Profile, Save, Settings};

use super::outbox::Urgency;
use super::{ANALYSIS, ASIDE, CURRENT, DONE, Feat, GAMES, Library, PLAYERS, SETTINGS, StoredGame};
use crate::fingerprint;

/// What a backup has brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub new_games: usize,
    /// Games that were here, and that the backup has more of.
    pub later_games: usize,
    /// Games that were here with other moves or notes, and now are here twice.
    pub forked_games: usize,
    /// Games that cannot be opened, and are kept as they are.
    pub unreadable_games: usize,
    pub players: usize,
    pub lessons: usize,
    pub puzzles: usize,
    pub settings: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Merged {
    New,
    Later,
    /// It is kept beside another of its id.
    Forked,
    Known,
}

/// How one copy of a game compares with another.
enum Comparison {
    AddsNothing,
    HoldsAll,
    Differs,
}

impl Library {
    /// The collection of the record that the first release kept from the analysis board.
    pub const LAST_ANALYSIS: &str = "analysis";

    /// Adds all that a backup has and this device lacks. Its settings replace those here.
    pub(crate) fn restore(&mut self, mut backup: Backup, stamp: &str) -> Restored {
        self.name_first_player(&mut backup);
        let mut restored = Restored::default();
        for (key, text) in backup.entries {
            let game = match key.as_str() {
                ANALYSIS => self.last_analysis(&text, stamp),
                _ if key.starts_with(GAMES) => Some(self.stored_game(key.clone(), text.clone())),
                _ => None,
            };
            let is_readable = game.as_ref().is_some_and(|game| game.overview().is_some());
            match game.map(|game| self.add(game, Urgency::Backlog)) {
                Some(Merged::New) if !is_readable => restored.unreadable_games += 1,
                Some(Merged::New) => restored.new_games += 1,
                Some(Merged::Later) => restored.later_games += 1,
                Some(Merged::Forked) => restored.forked_games += 1,
                Some(Merged::Known) => {}
                None => self.restore_entry(&key, text, &mut restored),
            }
        }
        restored
    }

    fn restore_entry(&mut self, key: &str, text: String, restored: &mut Restored) {
        let settings = |text: &str| Settings::from_json(text).ok();
        let player = |text: &str| Profile::from_json(key.strip_prefix(PLAYERS)?, text).ok();
        let is_present = |text: &str| player(text).is_some_and(|one| one.removed.is_none());
        let mark = key
            .strip_prefix(DONE)
            .and_then(|key| key.rsplit('/').next());
        let is = |feat| usize::from(mark.is_some_and(|mark| mark.starts_with(feat)));
        match (key, self.get(key)) {
            (CURRENT, _) => {}
            (SETTINGS, own) if settings(&text).is_some() => {
                restored.settings |= own.and_then(|own| settings(own)) != settings(&text);
                self.set(key, Some(text));
            }
            (SETTINGS | ANALYSIS, _) => self.set_aside(text),
            (_, Some(own)) if *own == text => {}
            (_, Some(own)) if is_present(&text) && !is_present(own) => {
                restored.players += 1;
                self.set_aside(own.clone());
                self.set(key, Some(text));
            }
            (_, Some(_)) => self.set_aside(text),
            (_, None) => {
                restored.lessons += is(Feat::LESSON);
                restored.players += usize::from(is_present(&text));
                restored.puzzles += is(Feat::PUZZLE);
                self.set(key, Some(text));
            }
        }
    }

    /// Keeps a text that has no other place, for backups to carry.
    pub(crate) fn set_aside(&mut self, text: String) {
        self.set(&format!("{ASIDE}{}", fingerprint(&text)), Some(text));
    }

    /// Makes a game of the record that the first release kept from the analysis board.
    pub(crate) fn migrate_analysis(&mut self, stamp: &str) {
        if let Some(text) = self.get(ANALYSIS).cloned() {
            match self.last_analysis(&text, stamp) {
                Some(game) => drop(self.add(game, Urgency::Now)),
                None => self.set_aside(text),
            }
            self.set(ANALYSIS, None);
        }
    }

    fn last_analysis(&self, text: &str, stamp: &str) -> Option<StoredGame> {
        let [record] = &import(text).ok()?[..] else {
            return None;
        };
        let save = Save {
            membership: Some(Membership {
                collection: Self::LAST_ANALYSIS.to_owned(),
                number: 1,
                source: String::new(),
            }),
            ..Save::of_record(fingerprint(text), Origin::Imported, record)
        };
        Some(self.entry_for(&save, stamp))
    }

    /// Stores a game, unless one here holds all of it. A different one of its id is kept too.
    pub(super) fn add(&mut self, mut game: StoredGame, mut urgency: Urgency) -> Merged {
        let mut replaced = None;
        match self.compare(&game) {
            Some((_, Comparison::AddsNothing)) => return Merged::Known,
            Some((twin, Comparison::HoldsAll)) => {
                self.remove(&twin, Urgency::Now);
                // One write has to do both, or a reload between them would lose the game.
                (replaced, urgency) = (Some(twin), Urgency::Now);
            }
            Some((_, Comparison::Differs)) => return self.add_as_another(&game, urgency),
            None => {}
        }
        while let Some(other) = self.catalogue.get(&game.key) {
            if other.text == game.text {
                return Merged::Known;
            }
            game.key.push('+');
        }
        if let Some(twin) = &replaced {
            self.pass_on_current(twin, &game.key);
        }
        self.insert(game, urgency);
        replaced.map_or(Merged::New, |_| Merged::Later)
    }

    /// Lists a game that was found in storage. Tabs that were out of touch leave two of one id,
    /// and the later one keeps it.
    pub(super) fn admit(&mut self, game: StoredGame) {
        let Some(twin) = game.id().and_then(|id| self.catalogue.by_id(id)).cloned() else {
            return self.catalogue.insert(game);
        };
        self.catalogue.remove(&twin.key);
        let (earlier, later) = match twin.key < game.key {
            true => (twin, game),
            false => (game, twin),
        };
        self.pass_on_current(&earlier.key, &later.key);
        self.catalogue.insert(later);
        self.outbox.set(&earlier.key, None, Urgency::Now);
        self.add(earlier, Urgency::Now);
    }

    /// Its new id follows from its text, so that every tab, and every restore, comes to the same one.
    fn add_as_another(&mut self, game: &StoredGame, urgency: Urgency) -> Merged {
        let Ok(mut save) = game.read() else {
            return Merged::Known;
        };
        save.id = fingerprint(&game.text);
        let renamed = self.stored_game(format!("{}+", game.key), save.to_json());
        match self.add(renamed, urgency) {
            Merged::New => Merged::Forked,
            merged => merged,
        }
    }

    /// The key of the game here that has the same id, and what `game` is to it.
    fn compare(&self, game: &StoredGame) -> Option<(String, Comparison)> {
        let twin = self.catalogue.by_id(game.id()?)?;
        if twin.text == game.text {
            return Some((twin.key.clone(), Comparison::AddsNothing));
        }
        let (ours, theirs) = (game.save().ok()?, twin.save().ok()?);
        let comparison = match (ours.is_within(theirs), theirs.is_within(ours)) {
            (true, true) if game.key > twin.key => Comparison::HoldsAll,
            (true, _) => Comparison::AddsNothing,
            (false, true) => Comparison::HoldsAll,
            (false, false) => Comparison::Differs,
        };
        Some((twin.key.clone(), comparison))
    }
}
