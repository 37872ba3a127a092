//! The card beside the table of a lesson or a puzzle.

use mancala_play::Mood;
use mancala_protocol::Level;
use mancala_shell::Dialog;
use mancala_study::{ExerciseProgress, Trainer};
use mancala_table::{Arrangement, Button, Icon};
use yew::prelude::*;

use crate::portrait::Portrait;
use crate::view::{Contents, View};

/// The level whose character teaches: the Gardener.
const TEACHER: u8 = 4;

pub struct Card {
    pub title: String,
    pub subtitle: String,
    pub heading: String,
    /// The dots that count a lesson's steps.
    pub steps: Html,
    /// What the teacher says.
    pub words: String,
    pub help: Button,
    /// The button that leads to the next step or puzzle.
    pub onward: Button,
}

pub fn view(view: View, trainer: &Trainer, card: Card) -> Contents {
    let (class, mood, onward_class) = match trainer.progress() {
        ExerciseProgress::Solved => ("card solved", Mood::Kind, "compact primary"),
        ExerciseProgress::Missed => ("card missed", Mood::Thinking, "compact"),
        ExerciseProgress::Fresh | ExerciseProgress::GoingOn => ("card", Mood::Calm, "compact"),
    };
    // They are keyed, so that a double tap on one step's button does not press the next one's.
    let key = format!("{}{}", card.title, card.subtitle);
    let buttons =
        html! { <key={key}>{card.help.class("compact")}{card.onward.class(onward_class)}</> };
    let panel = html! {
        <div {class}>
            if let Ok(level) = Level::try_from(TEACHER) { <Portrait {level} {mood} /> }
            <div class="card-head">{Icon::TICK.view()}<h2>{card.heading}</h2>{card.steps}</div>
            <p class="words" role="status">{card.words}</p>
            <div class="row">{for [buttons]}</div>
        </div>
    };
    Contents {
        title: card.title,
        subtitle: card.subtitle,
        buttons: view.opener(Dialog::Rules).class("compact").into(),
        body: view.with_panel("training", Arrangement::Filling, panel),
    }
}
