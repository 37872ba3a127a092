//! Noting what the player has done: lessons, puzzles and wins.

use mancala_study::Puzzle;

use super::Shell;
use crate::library::Feat;
use crate::{Download, Screen, Victory};

impl Shell {
    /// The days since 1970, on the player's own calendar.
    pub fn day(&self) -> u32 {
        self.library.calendar.days_since_1970(self.device.date)
    }

    /// It is from the player's own game.
    pub fn puzzle_of_the_day(&self) -> Option<&Puzzle> {
        match &self.puzzles {
            Download::Ready(set) => set.of_day(self.own_game(), self.day()),
            _ => None,
        }
    }

    /// The game or the exercise on screen has just ended.
    pub(super) fn note_feat(&mut self) {
        let player = self.player().map(|player| player.id.clone());
        if let Screen::Lesson(preset, step) = self.route().screen {
            self.library
                .mark(player.as_deref(), Feat::Step(preset, step));
        } else if let Some(puzzle) = self.puzzle().cloned() {
            self.library.mark(player.as_deref(), Feat::Puzzle(&puzzle));
            if self.puzzle_of_the_day() == Some(&puzzle) {
                self.library.mark(player.as_deref(), Feat::Day(self.day()));
            }
        } else if self.route().screen == Screen::Play
            && let Some(victory) = Victory::of(self.session.save())
        {
            let save = self.session.save();
            let stars = Feat::Stars(save.game.rules().preset(), victory.level, victory.stars());
            let winner = save.players[victory.side.index()].profile.as_deref();
            self.library.mark(winner, stars);
        }
    }
}
