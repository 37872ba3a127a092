//! The game in progress, or a replay.

use mancala_record::{Save, Terms};
use mancala_shell::{Dialog, Msg, Screen};
use mancala_table::{Arrangement, Button, Icon, words};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use super::result;
use crate::sending;
use crate::view::{Contents, View};

pub fn view(view: View) -> Contents {
    let save = view.shell.session_on_screen().save();
    let rules = save.game.rules();
    let table = match view.shell.route().screen {
        Screen::Play => {
            let (send, is_over) = (send_button(view), save.game.outcome().is_some());
            let last_move = send.clone().filter(|_| save.is_unsent());
            let idle_actions = send.filter(|_| !is_over).unwrap_or_default();
            view.table(Arrangement::Filling, idle_actions, |end| {
                result::view(view, end, last_move)
            })
        }
        _ => {
            let review = view
                .button(Key::ReviewTitle, Msg::Review)
                .icon(Icon::REVIEW);
            view.table(Arrangement::Filling, review.class("compact").into(), |_| {
                Html::default()
            })
        }
    };
    let opener = |dialog| view.opener(dialog).class("compact");
    Contents {
        title: words::game_name(view.text, rules.preset()),
        subtitle: subtitle(view.text, save),
        buttons: html! { <>{opener(Dialog::Rules)}{opener(Dialog::NewGame)}{view.menu_button()}</> },
        body: table.unwrap_or_default(),
    }
}

fn subtitle(text: &Text, save: &Save) -> String {
    let mut parts = words::terms(
        text,
        Terms {
            best_of: None,
            ..save.terms
        },
    );
    if let Some(all) = save.terms.best_of {
        parts.insert(
            0,
            t!(text, MatchGame, n = save.tally.games() + 1, all = all),
        );
    }
    parts.push(words::rules_summary(text, save.game.rules()));
    parts.join(" · ")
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
