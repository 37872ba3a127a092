//! The stars that beating the characters earns.

use mancala_protocol::Level;
use mancala_record::{Origin, Save, Seat};
use mancala_rules::{Preset, Side};

use super::{Progress, Results};

pub const MOST_STARS: u8 = 3;

/// A person's win against a character, in a game that was played here from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    pub side: Side,
    pub level: Level,
    /// Whether it took a hint, an undo or the analysis board.
    pub was_helped: bool,
    pub had_head_start: bool,
}

impl Victory {
    pub fn of(save: &Save) -> Option<Self> {
        let side = save.lone_human()?;
        let has_won = save.game.outcome()?.winner() == Some(side);
        if !has_won || save.origin != Origin::Played {
            return None;
        }
        Some(Self {
            side,
            level: save.seat(side.opponent()).level()?,
            was_helped: save.helped,
            had_head_start: save.head_start()?.lead(side) > 0,
        })
    }

    pub fn stars(self) -> u8 {
        MOST_STARS - u8::from(self.was_helped) - u8::from(self.had_head_start)
    }
}

/// A player's stars against each character of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    /// The weakest character's first.
    stars: Vec<u8>,
}

impl Ladder {
    /// The first release kept no stars, so a win among the `results` is worth one.
    pub(crate) fn of(progress: Progress, results: &Results, preset: Preset) -> Self {
        let mut stars = Vec::new();
        for level in Level::all() {
            let opponent = (preset, Seat::Computer(level));
            let results = results.against_computer.get(&opponent);
            let has_won = results.is_some_and(|results| results.won > 0);
            stars.push(progress.stars(preset, level).max(has_won.into()));
        }
        Self { stars }
    }

    pub fn stars(&self, level: Level) -> u8 {
        self.stars[usize::from(level.number() - 1)]
    }

    pub fn total(&self) -> u8 {
        self.stars.iter().sum()
    }

    /// The character above the strongest who has been beaten.
    pub fn next(&self) -> Level {
        match Level::all().rfind(|&level| self.stars(level) > 0) {
            Some(strongest) => strongest.next().unwrap_or(Level::TOP),
            None => Level::FIRST,
        }
    }
}
