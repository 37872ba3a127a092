//! The game in progress, or a replay.

use mancala_play::Name;
use mancala_record::{HeadStart, Save, Terms};
use mancala_shell::{Dialog, GameView, Msg, Screen};
use mancala_table::words::Narrator;
use mancala_table::{Arrangement, Button, Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use super::result;
use crate::sending;
use crate::view::{Contents, View};

pub fn view(view: View) -> Contents {
    let session = view.shell.session_on_screen();
    let save = session.save();
    let rules = save.game.rules();
    let table = match view.shell.route().screen {
        Screen::Play => game_table(view, &view.shell.game_view()),
        _ => replay_table(view),
    };
    let opener = |dialog| view.opener(dialog).class("compact");
    Contents {
        title: view.name_of(rules),
        subtitle: subtitle(view, save),
        buttons: html! {
            <>
                // In play the rules are in the menu, so that the table has no more buttons than before it.
                if !session.is_under_way() { {opener(Dialog::Rules)} }
                {opener(Dialog::NewGame)}
                {view.menu_button()}
            </>
        },
        body: table.unwrap_or_default(),
        on_key: None,
    }
}

fn game_table(view: View, game: &GameView) -> Option<Html> {
    let save = game.session.save();
    let mut while_waiting = Html::default();
    let mut after_last_move = None;
    if game.session.can_send() && save.game.outcome().is_none() {
        while_waiting = send_button(view, save).into();
    } else if game.session.can_send() && save.is_unsent() {
        after_last_move = Some(send_button(view, save));
    }
    view.table(Arrangement::Filling, while_waiting, |conclusion| {
        result::view(view, game, conclusion, after_last_move)
    })
}

fn replay_table(view: View) -> Option<Html> {
    let review = view.button(Key::ReviewTitle, Msg::Review);
    let review = review.icon(Icon::REVIEW).class("compact to-review");
    view.table(Arrangement::Filling, review.into(), |_| Html::default())
}

fn subtitle(view: View, save: &Save) -> String {
    let text = view.text;
    let mut parts = Vec::new();
    if let Some(all) = save.terms.best_of {
        parts.push(t!(text, MatchGame, n = save.tally.games() + 1, all = all));
    }
    let other_terms = Terms {
        best_of: None,
        ..save.terms
    };
    parts.extend(words::terms(text, other_terms));
    if view.shell.settings().card_of(save.game.rules()).is_none() {
        parts.extend(words::rules_note(text, save.game.rules()));
    }
    if let Some(HeadStart { side, seeds }) = save.head_start()
        && seeds > 0
    {
        let name = Narrator::new(text, &Name::of(save)).name(side);
        parts.push(t!(
            text,
            OptionChanged,
            option = t!(text, HeadStartTitle),
            value = format!("{name} +{seeds}")
        ));
    }
    parts.join(" · ")
}

/// It stays after the link has gone, in case that never arrived.
fn send_button(view: View, save: &Save) -> Button {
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
    let button = Button::new(view.text.get(label), send);
    button.icon(Icon::SHARE).class(class)
}
