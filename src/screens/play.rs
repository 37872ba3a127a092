//! The game in progress, or a replay.

use mancala_shell::{Dialog, Msg, Offline, Screen};
use mancala_table::{Icon, words};
use mancala_text::Key;
use yew::prelude::*;

use crate::view::{Contents, View};

pub fn view(view: View) -> Contents {
    let rules = view.shell.session_on_screen().save().game.rules();
    let review = Html::from(
        view.button(Key::ReviewTitle, Msg::Review)
            .icon(Icon::REVIEW),
    );
    let table = match view.shell.route().screen {
        Screen::Play => view.table(
            view.opener(Dialog::NewGame).into(),
            html! { <>{view.button(Key::ResultRematch, Msg::Rematch).class("primary")}{review}</> },
        ),
        _ => view.table(review, Html::default()),
    };
    let menu = if view.shell.offline == Offline::UpdateWaits {
        "compact has-news"
    } else {
        "compact"
    };
    Contents {
        title: words::game_name(view.text, rules.preset()),
        subtitle: words::rules_summary(view.text, rules),
        buttons: html! { <>{view.opener(Dialog::Rules).class("compact")}{view.opener(Dialog::Menu).class(menu)}</> },
        body: table.unwrap_or_default(),
    }
}
