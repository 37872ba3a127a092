//! The card beside the table of a lesson, a puzzle or a mistake.

use mancala_explain::Cause;
use mancala_play::{Input, Machine, Mood, Msg as TableMsg, Sentence};
use mancala_protocol::Level;
use mancala_rules::{Game, Move};
use mancala_shell::{Dialog, Msg};
use mancala_study::{ExerciseProgress, Trainer};
use mancala_table::words::{self, Narrator};
use mancala_table::{Arrangement, Button, Icon};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::portrait::Portrait;
use crate::view::{Contents, View};

/// The level whose character teaches: the Gardener.
const TEACHER: u8 = 4;

pub struct Card {
    pub title: String,
    pub subtitle: String,
    pub heading: String,
    /// Tells apart the cards that follow each other under one title.
    pub stage: usize,
    /// The dots that count a lesson's steps.
    pub steps: Html,
    /// What the teacher says.
    pub words: String,
    /// Whether those are a text to read, which needs the room of the buttons on a phone.
    pub is_reading: bool,
    pub help: Button,
    /// The button that leads to the next step or puzzle.
    pub onward: Button,
}

pub fn view(view: View, progress: ExerciseProgress, card: Card) -> Contents {
    arranged(view, "training", progress, card)
}

/// The same with other classes for the table and the card together.
pub fn arranged(
    view: View,
    classes: &'static str,
    progress: ExerciseProgress,
    card: Card,
) -> Contents {
    let (class, mood, onward_class) = match progress {
        ExerciseProgress::Solved => ("card solved", Mood::Kind, "compact primary"),
        ExerciseProgress::Missed => ("card missed", Mood::Thinking, "compact"),
        ExerciseProgress::Fresh | ExerciseProgress::GoingOn => ("card", Mood::Calm, "compact"),
    };
    // They are keyed, so that a double tap on one step's button does not press the next one's.
    let key = format!("{}{}{}", card.title, card.subtitle, card.stage);
    let buttons =
        html! { <key={key}>{card.help.class("compact")}{card.onward.class(onward_class)}</> };
    let panel = html! {
        <div class={classes!(class, card.is_reading.then_some("reading"))}>
            if let Ok(level) = Level::try_from(TEACHER) { <Portrait {level} {mood} /> }
            <div class="card-head">{Icon::TICK.view()}<h2>{card.heading}</h2>{card.steps}</div>
            <p class="words" role="status" tabindex={card.is_reading.then_some("0")}>{card.words}</p>
            <div class="row">{for [buttons]}</div>
        </div>
    };
    Contents {
        title: card.title,
        subtitle: card.subtitle,
        buttons: view.opener(Dialog::Rules).class("compact").into(),
        body: view.with_panel(classes, Arrangement::Filling, panel),
        on_key: None,
    }
}

/// One for each step, filled if it has been reached.
pub fn dots(reached: impl Iterator<Item = bool>) -> Html {
    html! { <div class="dots">for is_reached in reached { <i class={is_reached.then_some("reached")} /> }</div> }
}

pub fn final_score(narrator: Narrator, game: &Game) -> Option<String> {
    game.outcome()?.scores()?;
    Some(narrator.show(&[Sentence::Score(game.position())]))
}

pub fn hint_button(view: View) -> Button {
    let button = view.button(Key::PlayHint, Msg::Table(TableMsg::Input(Input::Hint)));
    button.icon(Icon::HINT)
}

/// What the teacher says of a try that has been taken back.
pub fn verdict(text: &Text, trainer: &Trainer) -> Option<String> {
    if trainer.progress() == ExerciseProgress::Missed {
        Some(t!(text, StudyMissed))
    } else if trainer.was_good_try() {
        Some(t!(text, PuzzleGoodTry))
    } else {
        None
    }
}

/// What the teacher says while a move is to be found: any verdict on the last try, and then a hint or else the `task`.
pub fn guidance(text: &Text, trainer: &Trainer, task: String) -> String {
    let rules = trainer.game().rules();
    let mut sentences = Vec::from_iter(verdict(text, trainer));
    let label = |pit| trainer.game().position().layout().label(pit);
    sentences.push(
        match (trainer.hint(), trainer.idea(), trainer.punishment()) {
            (Some(Move::Sow(pit) | Move::SowTowards(pit, _)), ..) => {
                t!(text, PuzzleHint, pit = label(pit))
            }
            (Some(Move::SowOn), ..) => t!(text, HintSowOn),
            (Some(_), ..) => t!(text, HintStop),
            (None, Some(idea), _) => {
                words::what_to_look_for(text, rules, idea) + " " + &t!(text, HintAgain)
            }
            (None, None, Some(allowed)) => {
                words::fault(text, rules, &Cause::Allowed(allowed.clone()))
            }
            (None, None, None) if trainer.progress() == ExerciseProgress::GoingOn => {
                t!(text, PuzzleGoOn)
            }
            (None, None, None) => task,
        },
    );
    sentences.join(" ")
}
