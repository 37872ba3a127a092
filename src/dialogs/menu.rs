//! The menu: everything that the play screen leaves out.

use mancala_play::{Mood, Name};
use mancala_shell::{Dialog, Msg, Offline, Screen, StoredGame};
use mancala_table::words::Narrator;
use mancala_table::{Button, Icon, input_button};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::portrait;
use crate::view::View;

pub fn view(view: View) -> Html {
    let (text, shell, host) = (view.text, view.shell, view.host.clone());
    let session = shell.session_on_screen();
    let (names, on_command) = (Name::of(session.save()), view.on.reform(Msg::Command));
    let command = |input| input_button(Narrator::new(text, &names), input, &on_command);
    let mut games = shell.library.games().filter_map(StoredGame::overview);
    let is_awaited = games.any(|game| game.is_awaited && game.id != shell.session.save().id);
    html! {
        <div class="sheet-body">
            <div class="menu">
                {view.link(Key::MenuLearn, Screen::Lessons).icon(Icon::LESSON)}
                {view.link(Key::PuzzleTitle, Screen::Puzzles(None)).icon(Icon::PUZZLE)}
                {view.link(Key::AnalysisTitle, Screen::Analysis).icon(Icon::ANALYSIS)}
                {view.opener(Dialog::Games).class(if is_awaited { "has-news" } else { "" })}
                {view.opener(Dialog::Share)}
                {view.opener(Dialog::Settings)}
                {players(view)}
            </div>
            if !shell.is_welcome() { <div class="commands">{for session.commands().into_iter().map(command)}</div> }
            if shell.offline == Offline::Ready {
                <p class="aside">{t!(text, MenuOfflineReady)}</p>
            } else if shell.offline == Offline::UpdateWaits {
                <div class="row">
                    <p class="aside">{t!(text, MenuUpdateWaits)}</p>
                    {Button::new(t!(text, MenuUpdate), Callback::from(move |()| host.apply_update())).class("primary")}
                </div>
            }
            if !shell.persisted && !shell.is_welcome() { <p class="aside">{t!(text, MenuBackUp)}</p> }
        </div>
    }
}

/// It has the face of whoever has the device.
fn players(view: View) -> Button {
    let button = view.opener(Dialog::Players).class("wide");
    match view.shell.player() {
        Some(player) => button.picture(portrait::of_player(player, Mood::Calm)),
        None => button,
    }
}
