//! The menu: everything that the play screen leaves out.

use mancala_platform::device;
use mancala_play::{Machine, Name};
use mancala_record::Settings;
use mancala_shell::{Dialog, Msg, Offline, Screen, StoredGame};
use mancala_table::words::Narrator;
use mancala_table::{Button, Icon, input_button};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::view::View;

pub fn view(view: View) -> Html {
    let (text, shell, host) = (view.text, view.shell, view.host.clone());
    let session = shell.session_on_screen();
    let (names, table) = (Name::of(session.save()), session.view(shell.env()));
    // Two sets of buttons leave a small screen no room for these.
    let crowded_out = table.tools[1..].iter().filter(|_| table.face_to_face);
    let crowded_out = crowded_out.filter_map(|&(input, enabled)| enabled.then_some(input));
    let on_command = view.on.reform(Msg::Command);
    let command = |input| input_button(Narrator::new(text, &names), input, &on_command);
    let mut games = shell.library.games().filter_map(StoredGame::overview);
    let is_awaited = games.any(|game| game.is_awaited && game.id != shell.session.save().id);
    let sound = !shell.settings.sound;
    let (sound_key, sound_icon) = if sound {
        (Key::MenuUnmute, Icon::MUTED)
    } else {
        (Key::MenuMute, Icon::SOUND)
    };
    let toggle_full_screen = view.on.reform(|()| {
        device::toggle_full_screen();
        Msg::Close
    });
    html! {
        <div class="sheet-body">
            <div class="menu">
                {view.opener(Dialog::NewGame)}
                {view.opener(Dialog::Games).class(if is_awaited { "has-news" } else { "" })}
                {view.opener(Dialog::Share)}
                {view.opener(Dialog::Settings)}
            </div>
            <h3>{t!(text, MenuStudy)}</h3>
            <div class="menu">
                {view.link(Key::LessonTitle, Screen::Lessons).icon(Icon::LESSON)}
                {view.link(Key::PuzzleTitle, Screen::Puzzles(None)).icon(Icon::PUZZLE)}
                {view.link(Key::AnalysisTitle, Screen::Analysis).icon(Icon::ANALYSIS)}
                {view.button(Key::ReviewTitle, Msg::Review).icon(Icon::REVIEW)}
                {view.link(Key::EditorTitle, Screen::Editor).icon(Icon::EDIT)}
                {view.opener(Dialog::Import)}
            </div>
            <h3>{t!(text, MenuThisGame)}</h3>
            <div class="menu">{for crowded_out.chain(session.commands()).map(command)}</div>
            <h3>{t!(text, MenuDevice)}</h3>
            <div class="menu">
                {view.button(sound_key, Msg::Settings(Settings { sound, ..shell.settings.clone() })).icon(sound_icon)}
                if let Some(on) = device::full_screen() {
                    {Button::new(text.get(if on { Key::MenuLeaveFullScreen } else { Key::MenuFullScreen }), toggle_full_screen).icon(Icon::FULL_SCREEN)}
                }
            </div>
            if shell.offline == Offline::Ready {
                <p class="aside">{t!(text, NoticeOfflineReady)}</p>
            } else if shell.offline == Offline::UpdateWaits {
                <div class="row">
                    <p class="aside">{t!(text, MenuUpdateWaits)}</p>
                    {Button::new(t!(text, MenuUpdate), Callback::from(move |()| host.apply_update())).class("primary")}
                </div>
            }
        </div>
    }
}
