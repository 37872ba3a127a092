//! The list of lessons, and a step of one.

use mancala_games::Preset;
use mancala_platform::Voice;
use mancala_protocol::Level;
use mancala_record::Settings;
use mancala_shell::{Msg, Opponent, Screen};
use mancala_study::{ExerciseProgress, Trainer, lesson};
use mancala_table::Icon;
use mancala_table::words::game_name;
use mancala_text::{Key, t};
use yew::prelude::*;

use super::trainer::{self, Card};
use crate::game_card;
use crate::view::{Contents, View};

pub fn list(view: View) -> Contents {
    let text = view.text;
    let card = |preset| {
        let done = view.shell.progress().has_learnt(preset);
        html! {
            <button type="button" class={classes!("game-card", done.then_some("done"))} onclick={view.send(Msg::Open(Screen::Lesson(preset, 1)))}>
                {game_card::contents(view, preset)}{" "}
                if done { {Icon::TICK.view()}<span class="unseen">{t!(text, StudyDone)}</span> }
            </button>
        }
    };
    let body = html! {
        <div class="list"><div class="column wide">
            <p class="lead">{t!(text, LessonAbout)}</p>
            <div class="game-cards">{for view.shell.games_in_order().into_iter().map(card)}</div>
        </div></div>
    };
    Contents {
        title: t!(text, LessonTitle),
        buttons: view.player_button(),
        body,
        ..Contents::default()
    }
}

pub fn step(view: View, trainer: &Trainer, preset: Preset, step: usize) -> Contents {
    let (text, steps) = (view.text, lesson(preset));
    let solved = trainer.progress() == ExerciseProgress::Solved;
    let next = Screen::Lesson(preset, step + 1);
    let play = Msg::QuickGame(preset, Opponent::Computer(Level::FIRST));
    let again = view.link(Key::LessonAgain, Screen::Lesson(preset, step));
    let card = Card {
        title: game_name(text, preset),
        subtitle: t!(text, LessonStep, n = step, all = steps.len()),
        heading: text.named(&["lesson", steps[step - 1].idea]),
        steps: html! { <div class="dots">for index in 0..steps.len() { <i class={(index < step).then_some("reached")} /> }</div> },
        words: view.shell.lesson_words().unwrap_or_default(),
        help: again.icon(Icon::AGAIN).enabled(solved),
        onward: match step < steps.len() {
            true if solved => view.link(Key::LessonNext, next).icon(Icon::PLAY),
            true => view.link(Key::LessonSkip, next).icon(Icon::SKIP),
            false => view.button(Key::NewPlay, play).icon(Icon::PLAY),
        },
    };
    let contents = trainer::view(view, trainer, card);
    Contents {
        buttons: html! { <>{voice_button(view)}{contents.buttons}</> },
        ..contents
    }
}

fn voice_button(view: View) -> Html {
    let settings = view.shell.settings.clone();
    let voice = !settings.voice;
    let button = view.button(
        Key::SettingsVoice,
        Msg::Settings(Settings { voice, ..settings }),
    );
    html! { if Voice::speaks(view.text.language().tag()) { {button.icon(Icon::SOUND).class("compact").pressed(!voice)} } }
}
