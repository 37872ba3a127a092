//! The menu: everything that the play screen leaves out.

use mancala_play::{Mood, Name};
use mancala_shell::{Dialog, Msg, Offline, Screen};
use mancala_table::words::Narrator;
use mancala_table::{Button, Icon, input_button};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::portrait;
use crate::view::View;

pub fn view(view: View) -> Html {
    let menu = view.shell.menu_view();
    let mut games = view.opener(Dialog::Games);
    if menu.has_awaited_game {
        games = games.class("has-news");
    }
    html! {
        <div class="sheet-body">
            <div class="menu">
                {view.link(Key::MenuTrain, Screen::Train(None)).icon(Icon::LESSON)}
                {view.link(Key::BestTitle, Screen::Best(None)).icon(Icon::HINT)}
                {view.link(Key::AnalysisTitle, Screen::Analysis).icon(Icon::ANALYSIS)}
                {games}
                {view.opener(Dialog::Share)}
                {view.opener(Dialog::Settings)}
                {players(view)}
            </div>
            if !view.shell.is_welcome() { {commands(view)} }
            {offline(view, menu.offline)}
            if menu.suggests_backup { <p class="aside">{t!(view.text, MenuBackUp)}</p> }
        </div>
    }
}

/// It has the face of whoever has the device.
fn players(view: View) -> Button {
    let button = view.opener(Dialog::Players).class("wide");
    match view.shell.people().holder() {
        Some(player) => button.picture(portrait::of_player(player, Mood::Calm)),
        None => button,
    }
}

fn commands(view: View) -> Html {
    let session = view.shell.session_on_screen();
    let names = Name::of(session.save());
    let on_command = view.on.reform(Msg::Command);
    let command = |input| input_button(Narrator::new(view.text, &names), input, &on_command);
    html! {
        <div class="commands">
            if session.is_under_way() { {view.opener(Dialog::Rules)} }
            <>{for session.commands().into_iter().map(command)}</>
        </div>
    }
}

fn offline(view: View, state: Offline) -> Html {
    let text = view.text;
    match state {
        Offline::NotYet => Html::default(),
        Offline::Ready => html! { <p class="aside">{t!(text, MenuOfflineReady)}</p> },
        Offline::UpdateWaits => {
            let host = view.host.clone();
            let update = Callback::from(move |()| host.apply_update());
            html! {
                <div class="row">
                    <p class="aside">{t!(text, MenuUpdateWaits)}</p>
                    {Button::new(t!(text, MenuUpdate), update).class("primary")}
                </div>
            }
        }
    }
}
