//! The stars that beating the characters earns.

use mancala_games::{Preset, Side};
use mancala_protocol::Level;
use mancala_record::{Origin, Save, Seat};

use crate::{Progress, Results};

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
        let side = save
            .lone_human()
            .filter(|_| save.origin == Origin::Played)?;
        let victory = Self {
            side,
            level: save.seat(side.opponent()).level()?,
            was_helped: save.helped,
            had_head_start: save.head_start()?.lead(side) > 0,
        };
        (save.game.outcome()?.winner == Some(side)).then_some(victory)
    }

    pub fn stars(self) -> u8 {
        MOST_STARS - u8::from(self.was_helped) - u8::from(self.had_head_start)
    }
}

/// A player's stars against each character of one game, the weakest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder(pub Vec<(Level, u8)>);

impl Ladder {
    /// The first release kept no stars, so a win among the `results` is worth one.
    pub fn of(progress: Progress, results: &Results, preset: Preset) -> Self {
        let rung = |level| {
            let score = results
                .against_computer
                .get(&(preset, Seat::Computer(level)));
            let has_won = score.is_some_and(|score| score.won > 0);
            (level, progress.stars(preset, level).max(has_won.into()))
        };
        Self(Level::all().map(rung).collect())
    }

    pub fn stars(&self, level: Level) -> u8 {
        self.0[usize::from(level.number() - 1)].1
    }

    pub fn total(&self) -> u8 {
        self.0.iter().map(|rung| rung.1).sum()
    }

    /// The character above the strongest who has been beaten.
    pub fn next(&self) -> Level {
        let beaten = self.0.iter().rfind(|rung| rung.1 > 0);
        beaten.map_or(Level::FIRST, |rung| rung.0.next().unwrap_or(Level::TOP))
    }
}
