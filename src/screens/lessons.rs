//! The list of lessons, and a step of one.

use mancala_games::Preset;
use mancala_shell::{Msg, Screen};
use mancala_study::{Progress, Trainer, lesson};
use mancala_table::words::game_name;
use mancala_text::{Key, t};
use yew::prelude::*;

use super::trainer::{self, Card};
use crate::view::{Contents, View};

pub fn list(view: View) -> Contents {
    let text = view.text;
    let tile = |&preset: &Preset| {
        let steps = t!(text, LessonSteps, n = lesson(preset).len());
        let about = text.named(&["game", preset.name(), "about"]) + " " + &steps;
        let done = view.shell.library.has_learnt(preset);
        let open = Msg::Open(Screen::Lesson(preset, 1));
        view.tile(game_name(text, preset), about, done, open)
    };
    let body = html! {
        <div class="list"><div class="column">
            <p class="lead">{t!(text, LessonAbout)}</p>
            <div class="tiles">{for Preset::ALL.iter().map(tile)}</div>
        </div></div>
    };
    Contents {
        title: t!(text, LessonTitle),
        body,
        ..Contents::default()
    }
}

pub fn step(view: View, trainer: &Trainer, preset: Preset, step: usize) -> Contents {
    let (text, steps) = (view.text, lesson(preset));
    let solved = trainer.progress() == Progress::Solved;
    let next = Screen::Lesson(preset, step + 1);
    let idea = steps[step - 1].idea;
    let card = Card {
        title: game_name(text, preset),
        subtitle: t!(text, LessonStep, n = step, all = steps.len()),
        heading: text.named(&["lesson", idea]),
        steps: html! { <div class="dots">for index in 0..steps.len() { <i class={(index < step).then_some("reached")} /> }</div> },
        words: text.named(&["lesson", idea, if solved { "done" } else { "task" }]),
        help: view
            .link(Key::LessonAgain, Screen::Lesson(preset, step))
            .enabled(solved),
        onward: match step < steps.len() {
            true if solved => view.link(Key::LessonNext, next),
            true => view.link(Key::LessonSkip, next),
            false => view.button(Key::LessonPlay, Msg::FirstGame(preset)),
        },
    };
    trainer::view(view, trainer, card)
}
