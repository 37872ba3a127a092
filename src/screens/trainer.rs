//! The card beside the table of a lesson or a puzzle.

use mancala_shell::Dialog;
use mancala_study::{Progress, Trainer};
use mancala_table::{Button, Icon};
use mancala_text::t;
use yew::prelude::*;

use crate::view::{Contents, View};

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
    let solved = trainer.progress() == Progress::Solved;
    let missed = trainer.progress() == Progress::Missed;
    // Keyed, so that a double tap on one step's button does not press the next one's.
    let buttons = html! { <key={format!("{}{}", card.title, card.subtitle)}>{card.help}{card.onward.class(if solved { "primary" } else { "" })}</> };
    let panel = html! {
        <div class={classes!("card", solved.then_some("solved"), missed.then_some("missed"))}>
            <div class="card-head">{Icon::TICK.view()}<h2>{card.heading}</h2>{card.steps}</div>
            <p class="words" role="status">if missed { {t!(view.text, StudyMissed)}{" "} }{card.words}</p>
            <div class="row">{for [buttons]}</div>
        </div>
    };
    Contents {
        title: card.title,
        subtitle: card.subtitle,
        buttons: view.opener(Dialog::Rules).class("compact").into(),
        body: view.with_panel("training", panel),
    }
}
