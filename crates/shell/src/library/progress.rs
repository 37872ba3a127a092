//! What has been learnt and solved. Each mark is a key of its own, so tabs and backups merge
//! by themselves.

use mancala_games::Preset;
use mancala_study::{Puzzle, lesson};

use super::{LESSONS, Library, PUZZLES};

impl Library {
    /// Whether every step of a lesson has been played.
    pub fn has_learnt(&self, preset: Preset) -> bool {
        self.get(&format!("{LESSONS}{}", preset.name())).is_some()
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.get(&format!("{PUZZLES}{}", puzzle.id())).is_some()
    }

    pub(crate) fn mark_step(&mut self, preset: Preset, step: usize) {
        let steps = lesson(preset);
        let key = |step: usize| format!("done/step-{}-{}", preset.name(), steps[step - 1].idea);
        self.mark(&key(step));
        if (1..=steps.len()).all(|step| self.get(&key(step)).is_some()) {
            self.mark(&format!("{LESSONS}{}", preset.name()));
        }
    }

    pub(crate) fn mark_solved(&mut self, puzzle: &Puzzle) {
        self.mark(&format!("{PUZZLES}{}", puzzle.id()));
    }

    fn mark(&mut self, key: &str) {
        if self.get(key).is_none() {
            self.set(key, Some(String::new()));
        }
    }
}
