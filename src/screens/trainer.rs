//! The card beside the table of a lesson or a puzzle.

use mancala_play::Mood;
use mancala_protocol::Level;
use mancala_shell::Dialog;
use mancala_study::{Progress, Trainer};
use mancala_table::{Arrangement, Button, Icon};
use yew::prelude::*;

use crate::portrait::Portrait;
use crate::view::{Contents, View};

/// The Gardener.
const TEACHER: u8 = 4;

pub struct Card {
    pub title: String,
    pub subtitle: String,
    pub heading: String,
    pub steps: Html,
    pub words: String,
    pub help: Button,
    pub onward: Button,
}

pub fn view(view: View, trainer: &Trainer, card: Card) -> Contents {
    let (class, mood, onward) = match trainer.progress() {
        Progress::Solved => ("card solved", Mood::Kind, "compact primary"),
        Progress::Missed => ("card missed", Mood::Thinking, "compact"),
        Progress::Fresh | Progress::GoingOn => ("card", Mood::Calm, "compact"),
    };
    // Keyed, so that a double tap on one step's button does not press the next one's.
    let buttons = html! { <key={format!("{}{}", card.title, card.subtitle)}>{card.help.class("compact")}{card.onward.class(onward)}</> };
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
