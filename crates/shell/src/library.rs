//! Everything that the app stores, and the keys that it is stored under.
//!
//! Each save of a game goes under a new key and removes the key before it. Nothing is overwritten,
//! and nothing has to be read first: if two tabs go on from one save, both games are kept.
//!
//! A change is pending until the database confirms it. Until then it goes out again with every
//! write, and the tab holds a copy, since a reload can cut a write short.

use std::collections::BTreeMap;

use mancala_games::Preset;
use mancala_record::{Backup, DataError, Save};
use mancala_study::{Puzzle, lesson};

const GAMES: &str = "game/";
/// Holds the key of the game that was saved last, in any tab.
const CURRENT: &str = "current";
/// The record that was last changed on the analysis board.
const ANALYSIS: &str = "analysis";
const TOLD: &str = "told/";
pub(crate) const SETTINGS: &str = "settings";
pub(crate) const TAB_CURRENT: &str = "mancala.current";
pub(crate) const TAB_PENDING: &str = "mancala.pending";
/// What the first release had in its place: the keys that a save replaces, and the save.
pub(crate) const TAB_UNWRITTEN: &str = "mancala.unwritten";

pub type Entries = BTreeMap<String, String>;

/// Changes to make all together or not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    /// The text for each key, or `None` to remove it.
    pub changes: BTreeMap<String, Option<String>>,
    /// How many games it adds, if it restores a backup. That is tried only once.
    pub(crate) restores: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Read {
    Games,
    BackUp,
    Restore(Backup),
}

impl Read {
    /// What the keys to read begin with.
    pub const fn prefix(&self) -> &'static str {
        if matches!(self, Self::Games) {
            GAMES
        } else {
            ""
        }
    }
}

/// A game as it was found in storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub key: String,
    pub save: Result<Save, DataError>,
    pub(crate) text: String,
}

impl StoredGame {
    fn new((key, text): (String, String)) -> Self {
        Self {
            save: Save::from_json(&text),
            key,
            text,
        }
    }

    /// When it was saved, in milliseconds since 1970.
    pub fn saved_at(&self) -> Option<u64> {
        let (millis, _) = self.key.strip_prefix(GAMES)?.split_once('-')?;
        millis.parse().ok()
    }
}

/// What is known of storage.
#[derive(Debug, Default)]
pub struct Library {
    known: Entries,
    /// Every game, the latest first, once they have been read.
    pub(crate) games: Option<Vec<StoredGame>>,
    /// Where the game in progress is stored, unless it is only a stand-in.
    pub(crate) open_key: Option<String>,
    pending: BTreeMap<String, Option<String>>,
    has_news: bool,
    /// Writes go one at a time, so that one which is tried again cannot overtake a later one.
    is_writing: bool,
}

impl Library {
    /// What the keys begin with that are read at the start. They leave out the games, which may be many.
    pub const FIRST_READ: [&str; 5] = [CURRENT, SETTINGS, ANALYSIS, "done/", TOLD];

    /// The keys to read as well: those of the game that this tab had open, and of the one saved last.
    pub fn current_keys(entries: &Entries, tab: &Entries) -> Vec<String> {
        let own = tab.get(TAB_CURRENT);
        let last = entries.get(CURRENT).filter(|&last| Some(last) != own);
        own.into_iter().chain(last).cloned().collect()
    }

    /// The library, and the game to go on with.
    pub(crate) fn open(entries: Entries, tab: &Entries) -> (Self, Option<StoredGame>) {
        let mut library = Self::default();
        let pending = tab
            .get(TAB_PENDING)
            .and_then(|json| serde_json::from_str(json).ok());
        library.pending = pending.unwrap_or_default();
        let unwritten = tab
            .get(TAB_UNWRITTEN)
            .and_then(|text| text.split_once('\n'));
        if let Some((key, (earlier, text))) = tab.get(TAB_CURRENT).zip(unwritten) {
            earlier
                .split_whitespace()
                .for_each(|key| library.set(key, None));
            library.set(key, Some(text.to_owned()));
            library.set(CURRENT, Some(key.clone()));
        }
        library.has_news = !library.pending.is_empty();
        library.known = library.with_pending(entries);
        let keys = Self::current_keys(&library.known, tab);
        let game = keys.iter().find_map(|key| library.known.remove_entry(key));
        (library, game.map(StoredGame::new))
    }

    /// Every game, the latest first, once they have been read.
    pub fn games(&self) -> Option<&[StoredGame]> {
        self.games.as_deref()
    }

    /// The record that was last changed on the analysis board.
    pub fn last_analysis(&self) -> Option<&String> {
        self.get(ANALYSIS)
    }

    /// Whether every step of a lesson has been played.
    pub fn has_learnt(&self, preset: Preset) -> bool {
        self.get(&format!("done/lesson-{}", preset.name()))
            .is_some()
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.get(&format!("done/puzzle-{}", puzzle.id())).is_some()
    }

    /// Each mark is a key of its own, so tabs and backups merge by themselves.
    pub(crate) fn mark_step(&mut self, preset: Preset, step: usize) {
        let steps = lesson(preset);
        let key = |step: usize| format!("done/step-{}-{}", preset.name(), steps[step - 1].idea);
        self.mark(&key(step));
        if (1..=steps.len()).all(|step| self.get(&key(step)).is_some()) {
            self.mark(&format!("done/lesson-{}", preset.name()));
        }
    }

    pub(crate) fn mark_solved(&mut self, puzzle: &Puzzle) {
        self.mark(&format!("done/puzzle-{}", puzzle.id()));
    }

    /// Whether `advice` has never been given before. From now on it has.
    pub(crate) fn is_first_time(&mut self, advice: &str) -> bool {
        self.mark(&format!("{TOLD}{advice}"))
    }

    fn mark(&mut self, key: &str) -> bool {
        self.get(key)
            .is_none()
            .then(|| self.set(key, Some(String::new())))
            .is_some()
    }

    pub(crate) fn keep_analysis(&mut self, record: String) {
        self.set(ANALYSIS, Some(record));
    }

    /// Saves the game in progress in place of its last save. `stamp` has never been used before.
    pub(crate) fn keep_game(&mut self, save: &Save, stamp: &str) {
        let key = format!("{GAMES}{stamp}");
        self.open_key
            .replace(key.clone())
            .inspect(|last| self.set(last, None));
        self.set(&key, Some(save.to_json()));
        self.set(CURRENT, Some(key));
    }

    pub(crate) fn get(&self, key: &str) -> Option<&String> {
        self.known.get(key)
    }

    pub(crate) fn set(&mut self, key: &str, text: Option<String>) {
        self.note(key, text.clone());
        self.pending.insert(key.to_owned(), text);
        self.has_news = true;
    }

    fn note(&mut self, key: &str, text: Option<String>) {
        if !key.starts_with(GAMES) {
            apply(&mut self.known, key, text);
        } else if let Some(games) = &mut self.games {
            games.retain(|game| game.key != key);
            let place = games.partition_point(|game| game.key.as_str() > key);
            let game = text.map(|text| StoredGame::new((key.to_owned(), text)));
            games.splice(place..place, game);
        }
    }

    /// The write that the latest changes call for.
    pub(crate) fn take_write(&mut self) -> Option<Write> {
        (self.has_news && !self.is_writing).then(|| {
            (self.has_news, self.is_writing) = (false, true);
            Write {
                changes: self.pending.clone(),
                restores: None,
            }
        })
    }

    pub(crate) fn finish(&mut self, write: &Write, succeeded: bool) {
        self.is_writing &= write.restores.is_some();
        if !succeeded {
            return;
        }
        self.pending
            .retain(|key, text| write.changes.get(key) != Some(text));
        for (key, text) in write.changes.iter().filter(|_| write.restores.is_some()) {
            self.pending.remove(key);
            self.note(key, text.clone());
        }
    }

    /// The copy for the tab to hold.
    pub(crate) fn pending_json(&self) -> Option<String> {
        serde_json::to_string(&self.pending)
            .ok()
            .filter(|_| !self.pending.is_empty())
    }

    pub(crate) fn is_open_game_pending(&self) -> bool {
        self.open_key
            .as_ref()
            .is_some_and(|key| self.pending.contains_key(key))
    }

    fn with_pending(&self, mut entries: Entries) -> Entries {
        for (key, text) in &self.pending {
            apply(&mut entries, key, text.clone());
        }
        entries
    }

    pub(crate) fn list(&mut self, stored: Entries) {
        let games = self
            .with_pending(stored)
            .into_iter()
            .filter(|(key, _)| key.starts_with(GAMES));
        self.games = Some(games.rev().map(StoredGame::new).collect());
    }

    /// Everything, unreadable entries included.
    pub(crate) fn backup(&self, stored: Entries) -> Backup {
        let mut entries = self.with_pending(stored);
        entries.retain(|key, _| key != CURRENT && !key.starts_with(TOLD));
        Backup::new(Vec::from_iter(entries))
    }

    pub(crate) fn merge(&self, backup: Backup, stored: Entries) -> Write {
        let merge = backup.merge_into(&Vec::from_iter(self.with_pending(stored)));
        let removed = merge.remove.into_iter().map(|key| (key, None));
        let added = merge.add.into_iter().map(|(key, text)| (key, Some(text)));
        Write {
            changes: removed.chain(added).collect(),
            restores: Some(merge.games),
        }
    }
}

pub(crate) fn apply(entries: &mut Entries, key: &str, text: Option<String>) {
    match text {
        Some(text) => entries.insert(key.to_owned(), text),
        None => entries.remove(key),
    };
}
