//! What each player has learnt, solved and earned. Each mark is a key of its own, so tabs and
//! backups merge by themselves.

use mancala_protocol::Level;
use mancala_rules::Preset;

use crate::store::Store;
use crate::{Roster, keys};

pub const LESSON: &str = "lesson-";
pub const PUZZLE: &str = "puzzle-";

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

impl Achievements<'_> {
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
