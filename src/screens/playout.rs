//! A position that is being played out against the top level.

use mancala_explain::Cause;
use mancala_play::{Input, Machine, Msg as TableMsg, Sentence};
use mancala_rules::Game;
use mancala_shell::Msg;
use mancala_study::{ExerciseProgress, Playout, Setback};
use mancala_table::words::{self, Narrator};
use mancala_table::{Explain, Icon};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use super::trainer::{self, Card};
use crate::view::{Contents, View};

pub fn view(view: View, playout: &Playout) -> Contents {
    let (text, game) = (view.text, playout.game());
    let names = playout.names();
    let narrator = Narrator::new(text, &names);
    let button = |key, input| view.button(key, Msg::Table(TableMsg::Input(input)));
    let play_on = button(Key::OfferPlayOn, Input::PlayOn).icon(Icon::PLAY);
    let mut onward = play_on.enabled(playout.setback().is_some());
    let mut progress = ExerciseProgress::Fresh;

    let (heading, words) = if let Some(setback) = playout.setback() {
        progress = ExerciseProgress::Missed;
        (what_is_lost(text, setback), why(text, game, setback))
    } else if let Some(failure) = playout.failure() {
        onward = button(Key::EngineRetry, Input::Retry).icon(Icon::AGAIN);
        let sentence = t!(text, EngineFailed, cause = failure.explain(text));
        (t!(text, PlayoutTitle), sentence)
    } else if let Some(outcome) = game.outcome()
        && playout.is_over()
    {
        onward = view.button(Key::PlayersDone, Msg::Back).icon(Icon::TICK);
        let score = trainer::final_score(narrator, game).unwrap_or_default();
        (narrator.show(&[Sentence::Verdict(outcome)]), score)
    } else {
        let outlook = |score| words::outlook(text, score, &game.position());
        let words = playout.outlook().map(outlook);
        (
            t!(text, PlayoutAgainst),
            words.unwrap_or(t!(text, PlayoutAbout)),
        )
    };
    let undo = button(Key::PlayUndo, Input::Undo).icon(Icon::UNDO);
    let card = Card {
        title: t!(text, PlayoutTitle),
        subtitle: words::rules_name(text, game.rules()),
        heading,
        stage: usize::from(playout.is_over()),
        steps: Html::default(),
        words,
        is_reading: false,
        help: undo.enabled(playout.can_undo()),
        onward,
    };
    trainer::view(view, progress, card)
}

fn what_is_lost(text: &Text, setback: &Setback) -> String {
    if !setback.before.exact || !setback.after.exact {
        t!(text, PlayoutInDoubt)
    } else if setback.before.value > 0 {
        t!(text, PlayoutWinGone)
    } else {
        t!(text, PlayoutDrawGone)
    }
}

fn why(text: &Text, game: &Game, setback: &Setback) -> String {
    let mut sentences = Vec::new();
    match &setback.cause {
        Some(Cause::Missed(_)) => sentences.push(t!(text, ReviewMissed)),
        Some(cause) => sentences.push(words::fault(text, game.rules(), cause)),
        None => {}
    }
    sentences.push(words::outlook(text, setback.after, &game.position()));
    sentences.join(" ")
}
