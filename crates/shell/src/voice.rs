//! What is read aloud for someone who cannot read.

use mancala_play::{Name, Sentence};
use mancala_rules::Side;

use crate::context::Context;
use crate::{Effect, Speech};

/// Reads out a lesson's words when they change, and stops when they go.
#[derive(Debug, Default)]
pub(crate) struct LessonVoice {
    last_words: Option<String>,
}

impl LessonVoice {
    pub fn follow(&mut self, words: Option<String>) -> Option<Effect> {
        if words == self.last_words {
            return None;
        }
        self.last_words.clone_from(&words);
        Some(Effect::Speak(words.map(Speech::Words)))
    }
}

pub(crate) fn is_listened_to(ctx: &Context) -> bool {
    ctx.settings().voice && !ctx.device().hidden && ctx.route().dialog.is_none()
}

/// The part of a game's news that the board does not show.
pub(crate) fn of_table(
    ctx: &Context,
    names: &[Name; 2],
    sun: Side,
    sentences: &[Sentence],
) -> Option<Speech> {
    if !is_listened_to(ctx) || !ctx.is_on_table() {
        return None;
    }
    let is_voiced = |sentence: &&Sentence| match sentence {
        Sentence::ToMove(side) => !matches!(names[side.index()], Name::Character(..)),
        _ => sentence.is_worth_voicing(),
    };
    let voiced: Vec<Sentence> = sentences.iter().filter(is_voiced).cloned().collect();
    if voiced.is_empty() {
        return None;
    }
    Some(Speech::Table(without_given_names(names, sun), voiced))
}

/// Android calls every voice local, even one that sends its text to a server.
fn without_given_names(names: &[Name; 2], sun: Side) -> [Name; 2] {
    Side::BOTH.map(|side| match &names[side.index()] {
        Name::Given(_) if matches!(names[side.opponent().index()], Name::Character(..)) => {
            Name::You
        }
        Name::Given(_) if side == sun => Name::Sun,
        Name::Given(_) => Name::Moon,
        other => other.clone(),
    })
}
