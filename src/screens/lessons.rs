//! The list of lessons, and a step of one.

use mancala_platform::Voice;
use mancala_record::Settings;
use mancala_rules::Rules;
use mancala_shell::{FormMsg, LessonView, Msg, Screen};
use mancala_study::{ExerciseProgress, lesson};
use mancala_table::{Button, Icon};
use mancala_text::{Key, t};
use yew::prelude::*;

use super::trainer::{self, Card};
use crate::game_card;
use crate::view::{Contents, View};

pub fn list(view: View) -> Contents {
    let text = view.text;
    let card = |rules: Rules, contents: Html| {
        let unplayed_step = view.shell.people().progress().first_unplayed_step(rules);
        let done = unplayed_step.is_none();
        let open = Msg::Open(Screen::Lesson(rules, unplayed_step.unwrap_or(1)));
        html! {
            <button type="button" class={classes!("game-card", done.then_some("done"))} onclick={view.send(open)}>
                {contents}{" "}
                if done { {Icon::TICK.view()}<span class="unseen">{t!(text, StudyDone)}</span> }
            </button>
        }
    };
    let body = html! {
        <div class="list"><div class="column wide">
            <p class="lead">{t!(text, LessonAbout)}</p>
            if let Some(ours) = &view.shell.settings().our_rules {
                <div class="game-cards">{card(ours.rules, game_card::of_our_rules(view, ours))}</div>
            }
            {game_card::by_family(view, |preset| card(preset.rules(), game_card::contents(view, preset)))}
        </div></div>
    };
    Contents {
        title: t!(text, LessonTitle),
        buttons: view.player_button(),
        body,
        ..Contents::default()
    }
}

pub fn step(view: View, lesson_view: &LessonView) -> Contents {
    let text = view.text;
    let &LessonView { rules, step, .. } = lesson_view;
    let steps = lesson(rules);
    let (help, onward) = buttons(view, lesson_view);
    let card = Card {
        title: view.name_of(rules),
        subtitle: t!(text, LessonStep, n = step, all = steps.len()),
        heading: text.named(&["lesson", steps[step - 1].idea]),
        stage: 0,
        is_reading: false,
        steps: dots(lesson_view),
        words: lesson_view.words.clone(),
        help,
        onward,
    };
    let contents = trainer::view(view, lesson_view.trainer.progress(), card);
    Contents {
        buttons: html! { <>{voice_button(view)}{contents.buttons}</> },
        ..contents
    }
}

/// One for each step. That of a step which was skipped stays empty.
fn dots(lesson: &LessonView) -> Html {
    let is_reached =
        |(number, &is_played)| number == lesson.step || (number < lesson.step && is_played);
    trainer::dots((1..).zip(&lesson.played).map(is_reached))
}

/// The lesser button, and the one that leads on.
fn buttons(view: View, lesson: &LessonView) -> (Button, Button) {
    let to_step = |step| Screen::Lesson(lesson.rules, step);
    let is_solved = lesson.trainer.progress() == ExerciseProgress::Solved;
    let begin = FormMsg::AfterLesson(lesson.rules);
    let play = view.button(Key::NewPlay, Msg::Form(begin)).icon(Icon::PLAY);
    if let Some(skipped) = lesson.skipped_step {
        let label = t!(view.text, LessonGoTo, n = skipped);
        let go_back = Button::new(label, view.send(Msg::Open(to_step(skipped))));
        return (play, go_back.icon(Icon::PLAY));
    }
    let again = view.link(Key::LessonAgain, to_step(lesson.step));
    let next = to_step(lesson.step + 1);
    let onward = if lesson.step == lesson.played.len() {
        play
    } else if is_solved {
        view.link(Key::LessonNext, next).icon(Icon::PLAY)
    } else {
        view.link(Key::LessonSkip, next).icon(Icon::SKIP)
    };
    (again.icon(Icon::AGAIN).enabled(is_solved), onward)
}

fn voice_button(view: View) -> Html {
    if !Voice::speaks(view.text.language().tag()) {
        return Html::default();
    }
    let is_on = view.shell.settings().voice;
    let toggled = Settings {
        voice: !is_on,
        ..view.shell.settings().clone()
    };
    let button = view.button(Key::SettingsVoice, Msg::Settings(toggled));
    button
        .icon(Icon::SOUND)
        .class("compact")
        .pressed(is_on)
        .into()
}
