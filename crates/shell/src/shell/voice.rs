//! What is read aloud for someone who cannot read.

use mancala_play::{Name, Sentence};
use mancala_study::{ExerciseProgress, lesson};
use mancala_text::Key;

use super::Shell;
use crate::{Effect, Page, Screen, Speech};

impl Shell {
    /// Reads out the part of a table's news that the board does not show. A lesson has its own words.
    pub(super) fn voice_table(&mut self, names: &[Name; 2], sentences: &[Sentence]) {
        let is_voiced = |sentence: &&Sentence| match sentence {
            Sentence::ToMove(side) => !matches!(names[side.index()], Name::Character(..)),
            _ => sentence.is_worth_voicing(),
        };
        let sentences = Vec::from_iter(sentences.iter().filter(is_voiced).cloned());
        if self.is_listened_to() && self.route().screen == Screen::Play && !sentences.is_empty() {
            let speech = Speech::Table(names.clone(), sentences);
            self.effects.push(Effect::Speak(Some(speech)));
        }
    }

    /// Reads out a lesson's words when they change, and stops when they go.
    pub(super) fn voice_lesson(&mut self) {
        let words = self.lesson_words().filter(|_| self.is_listened_to());
        if words != self.voiced_lesson {
            self.voiced_lesson.clone_from(&words);
            // A game that the lesson leads to may have had its first word already.
            self.effects
                .insert(0, Effect::Speak(words.map(Speech::Words)));
        }
    }

    /// What the step of a lesson on screen has to say.
    pub fn lesson_words(&self) -> Option<String> {
        let (&Screen::Lesson(preset, step), Page::Trainer(trainer)) =
            (&self.route().screen, self.page()?)
        else {
            return None;
        };
        let words = self
            .text
            .named(&[&lesson(preset)[step - 1].message(trainer.progress())]);
        Some(match trainer.progress() {
            ExerciseProgress::Missed => self.text.get(Key::StudyMissed) + " " + &words,
            _ => words,
        })
    }

    fn is_listened_to(&self) -> bool {
        self.settings.voice && !self.device.hidden && self.route().dialog.is_none()
    }
}
