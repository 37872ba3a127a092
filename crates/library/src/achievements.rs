//! What each player has learnt, solved and earned. Each mark is a key of its own, so tabs and
//! backups merge by themselves.

use mancala_protocol::Level;
use mancala_rules::Preset;

use crate::store::Store;
use crate::{Roster, keys};

pub const LESSON: &str = "lesson-";
pub const PUZZLE: &str = "puzzle-";
pub const COACH: &str = "coach-";

/// Something that is done once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement<'a> {
    /// The step of a game's lesson that teaches this idea.
    LessonStep(Preset, &'a str),
    Lesson(Preset),
    /// The puzzle of this id.
    Puzzle(&'a str),
    /// The puzzle of a day, counted from 1970.
    DailyPuzzle(u32),
    /// A win against a level, with this many stars.
    Stars(Preset, Level, u8),
    /// An entry of the coach's journal. It begins with `coach-`, and has no slash.
    Journal(&'a str),
}

impl Achievement<'_> {
    /// The end of its key.
    pub(crate) fn mark(self) -> String {
        match self {
            Self::LessonStep(game, idea) => format!("step-{}-{idea}", game.name()),
            Self::Lesson(game) => format!("{LESSON}{}", game.name()),
            Self::Puzzle(id) => format!("{PUZZLE}{id}"),
            Self::DailyPuzzle(day) => format!("day-{day}"),
            Self::Stars(game, level, stars) => format!("stars-{}-{level}-{stars}", game.name()),
            Self::Journal(entry) => entry.to_owned(),
        }
    }
}

/// Those of one player, or of whoever has the device while it knows nobody.
#[derive(Clone, Copy)]
pub struct Achievements<'a> {
    pub(crate) store: &'a Store,
    pub(crate) roster: &'a Roster,
    pub(crate) player: Option<&'a str>,
}

impl<'a> Achievements<'a> {
    /// The entries of the coach's journal, of whatever version.
    pub fn journal(self) -> Vec<&'a str> {
        let mut folders = vec![key_of(self.player, ""), unclaimed_key_of("")];
        if self.player.is_some() && self.roster.is_owned_by(self.player, None) {
            folders.push(key_of(None, ""));
        }
        let mut entries = Vec::new();
        for folder in folders {
            let first = format!("{folder}{COACH}");
            let later_keys = self
                .store
                .entries()
                .range(first.clone()..)
                .map(|(key, _)| key);
            let keys = later_keys.take_while(|key| key.starts_with(&first));
            entries.extend(keys.map(|key| &key[folder.len()..]));
        }
        entries
    }

    pub fn has(self, achievement: Achievement) -> bool {
        let mark = achievement.mark();
        let owns_nobodys = self.roster.is_owned_by(self.player, None);
        self.store.has(&key_of(self.player, &mark))
            || (owns_nobodys && self.store.has(&key_of(None, &mark)))
            || self.store.has(&unclaimed_key_of(&mark))
    }
}

pub fn key_of(player: Option<&str>, mark: &str) -> String {
    match player {
        Some(id) => format!("{}{id}/{mark}", keys::DONE),
        None => format!("{}{mark}", keys::DONE),
    }
}

/// Where a mark waits until it is known who has the device.
pub fn unclaimed_key_of(mark: &str) -> String {
    format!("{}{mark}", keys::UNCLAIMED_MARK)
}
