//! The first screen of a first visit: the board being dealt, and three ways to begin.

use std::rc::Rc;

use mancala_play::{Mood, TableView};
use mancala_protocol::Level;
use mancala_rules::{Side, Variant};
use mancala_shell::{Dialog, FormMsg, Msg, Opponent, Screen};
use mancala_table::{Board, Emblem, Icon, words};
use mancala_text::Key;
use yew::prelude::*;

use crate::portrait::Portrait;
use crate::view::{Contents, View};

pub fn view(view: View) -> Contents {
    let text = view.text;
    let preset = view.shell.games_in_order()[0];
    let against = |opponent| Msg::Form(FormMsg::QuickGame(preset, opponent));
    let table = Rc::new(TableView {
        sun: Some(Side::South),
        dealt: true,
        ..TableView::still(preset.rules().start())
    });
    let start = |class: &'static str, key, picture: Html, msg| {
        html! {
            <button type="button" class={classes!("start", class)} onclick={view.send(msg)}>
                <span class="picture">{picture}</span>{text.get(key)}
            </button>
        }
    };
    // Back has led here from a game, which a tap on the seeds must not replace.
    let game = &view.shell.session_on_screen().save().game;
    let (label, play) = if game.outcome().is_none() && !game.moves().is_empty() {
        (Key::GamesResume, Msg::Open(Screen::Play))
    } else {
        (Key::NewPlay, against(Opponent::Computer(Level::FIRST)))
    };
    let seedling =
        html! { <><Portrait level={Level::FIRST} mood={Mood::Kind} />{Icon::PLAY.view()}</> };
    let body = html! {
        <div class="welcome">
            // A child goes for the seeds, and that starts a game too.
            <div class="board-area" onclick={view.send(play.clone())}>
                <Board view={table} text={text.clone()} set={view.shell.settings().set_for(preset)} />
            </div>
            <div class="starts">
                {start("primary", label, seedling, play)}
                {start("", Key::NewFriend, two_players(), against(Opponent::Friend))}
                {start("", Key::MenuLearn, pointing(), Msg::Open(Screen::Lesson(preset.rules(), 1)))}
            </div>
        </div>
    };
    let more = view.button(Key::WelcomeMoreGames, Msg::OpenDialog(Dialog::NewGame));
    Contents {
        title: words::game_name(text, preset),
        buttons: html! { <>{more.icon(Icon::NEW).class("compact")}{view.menu_button()}</> },
        body,
        ..Contents::default()
    }
}

/// Two people, in the players' colours.
pub fn two_players() -> Html {
    let person = |emblem: Emblem, place: &'static str| {
        html! {
            <g class={emblem.class()} transform={place}>
                <path class="shirt" d="M-23 60V34c0-22 46-22 46 0v26z" />
                <path class="shirt-emblem" d={emblem.path()} transform="translate(0 34)scale(0.75)" />
                <circle class="head" r="18" />
                <path class="features" d="M-6.5-3v3M6.5-3v3M-6 7q6 5 12 0" />
            </g>
        }
    };
    html! {
        <svg class="scene" viewBox="0 0 100 100" aria-hidden="true">
            {person(Emblem::Moon, "translate(69 40)")}{person(Emblem::Sun, "translate(32 44)")}
        </svg>
    }
}

/// A finger at a pit.
fn pointing() -> Html {
    html! {
        <svg class="scene" viewBox="0 0 100 100" aria-hidden="true">
            <circle class="little-pit" cx="46" cy="42" r="29" />
            <g class="little-seeds"><circle cx="34" cy="36" r="8" /><circle cx="50" cy="27" r="8" /><circle cx="60" cy="41" r="8" /></g>
            <g class="finger" transform="translate(43 46)scale(0.62)rotate(-24)">
                <path d="M-9 9a9 9 0 0 1 18 0v24c5-6 14-4 15 3 6-5 13-2 14 5 6-3 12 0 12 8v17c0 9-5 14-7 23H1C-3 78-17 70-26 56c-5-9 6-15 12-8l5 6z" />
                <path class="crease" d="M9 33v14M24 36v13M38 41v10" />
                <rect class="sleeve" x="-4" y="86" width="52" height="16" rx="6" />
            </g>
        </svg>
    }
}
