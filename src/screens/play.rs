//! The game in progress, or a replay.

use mancala_shell::{Dialog, Msg, Offline, Screen};
use mancala_table::{Button, Icon, words};
use mancala_text::Key;
use yew::prelude::*;

use crate::sending;
use crate::view::{Contents, View};

pub fn view(view: View) -> Contents {
    let save = view.shell.session_on_screen().save();
    let rules = save.game.rules();
    let review = Html::from(
        view.button(Key::ReviewTitle, Msg::Review)
            .icon(Icon::REVIEW),
    );
    let table = match view.shell.route().screen {
        Screen::Play => {
            let (send, is_over) = (send_button(view), save.game.outcome().is_some());
            let rematch = view.button(Key::ResultRematch, Msg::Rematch);
            let rematch = rematch.class(if save.is_unsent() { "" } else { "primary" });
            let last_move = send.clone().filter(|_| save.is_unsent());
            view.table(
                send.filter(|_| !is_over)
                    .unwrap_or_else(|| view.opener(Dialog::NewGame).into()),
                html! { <>{last_move}{rematch}{review}</> },
            )
        }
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

/// It stays after the link has gone, in case that never arrived.
fn send_button(view: View) -> Option<Html> {
    let session = Some(&view.shell.session).filter(|session| session.can_send())?;
    let save = session.save();
    let send = match view.shell.link_on_screen() {
        Some(link) => sending::sender(sending::url(&link), view.on),
        None => view.send(Msg::OpenDialog(Dialog::Share)),
    };
    let label = if save.steps() == 0 {
        Key::LinkInvite
    } else {
        Key::LinkSend
    };
    let class = if save.is_unsent() {
        "primary send"
    } else {
        "send"
    };
    Some(
        Button::new(view.text.get(label), send)
            .icon(Icon::SHARE)
            .class(class)
            .into(),
    )
}
