//! The settings. Each change takes effect at once.

use mancala_platform::{Voice, device};
use mancala_record::{BoardSet, Seating, Settings, Speed, Theme};
use mancala_shell::{ListMsg, Msg, PlayerMsg};
use mancala_table::{Button, Icon};
use mancala_text::{Key, Language, t};
use yew::prelude::*;

use super::games::status;
use crate::forms::{Choices, file_button, picture_choice, segmented, select, switch};
use crate::game_card::miniature;
use crate::view::View;

fn setter<T: 'static>(view: View, set: fn(&mut Settings, T)) -> Callback<T> {
    view.setter(view.shell.settings(), Msg::Settings, set)
}

pub fn view(view: View) -> Html {
    let text = view.text;
    let settings = view.shell.settings();
    let set_sound = setter(view, |settings, on| settings.sound = on);
    let set_voice = setter(view, |settings, on| settings.voice = on);
    let set_vibration = setter(view, |settings, on| settings.vibration = on);
    html! {
        <>
            <div class="sheet-body">
                {switch(t!(text, SettingsSound), settings.sound, &set_sound)}
                if settings.voice || Voice::speaks(text.language().tag()) {
                    {switch(t!(text, SettingsVoice), settings.voice, &set_voice)}
                }
                {sets(view)}
                {speed(view)}
                {theme(view)}
                {seating(view)}
                {aids(view)}
                if device::can_vibrate() {
                    {switch(t!(text, SettingsVibration), settings.vibration, &set_vibration)}
                }
                {language(view)}
                if let Some(is_on) = device::full_screen() { {full_screen(view, is_on)} }
                {backups(view)}
            </div>
            <div class="sheet-note">{status::view(view, None)}</div>
        </>
    }
}

pub fn seating(view: View) -> Html {
    let text = view.text;
    let chosen = view.shell.settings().seating;
    let name = |seating| match seating {
        Seating::SideBySide => t!(text, SeatingSideBySide),
        Seating::HandOver => t!(text, SeatingHandOver),
        Seating::FaceToFace => t!(text, SeatingFaceToFace),
    };
    let about = match chosen {
        Seating::SideBySide => Key::SeatingSideBySideAbout,
        Seating::HandOver => Key::SeatingHandOverAbout,
        Seating::FaceToFace => Key::SeatingFaceToFaceAbout,
    };
    let set = setter(view, |settings, to| settings.seating = to);
    let choices = Choices::new(Seating::ALL, chosen, name, &set);
    html! { <>{segmented(t!(text, SettingsSeating), "seating", choices)}<p class="aside">{text.get(about)}</p></> }
}

fn sets(view: View) -> Html {
    let text = view.text;
    let preset = view.shell.session_on_screen().save().game.rules().preset();
    let set_board = setter(view, |settings, to| settings.board = to);
    let choice = |set: Option<BoardSet>| {
        let contents = match set {
            Some(set) => {
                html! { <>{miniature(view, preset, set)}{text.named(&["set", set.name()])}</> }
            }
            None => t!(text, SetAuto).into(),
        };
        let is_chosen = view.shell.settings().board == set;
        let choose = set_board.reform(move |_| set);
        picture_choice("set", "set", is_chosen, choose, contents)
    };
    html! {
        <fieldset class="field">
            <legend>{t!(text, SettingsSet)}</legend>
            <div class="sets">{for BoardSet::ALL.map(Some).into_iter().chain([None]).map(choice)}</div>
        </fieldset>
    }
}

fn speed(view: View) -> Html {
    let name = |speed: Speed| view.text.named(&["speed", speed.name()]);
    let set = setter(view, |settings, to| settings.speed = to);
    let choices = Choices::new(Speed::ALL, view.shell.settings().speed, name, &set);
    segmented(t!(view.text, SettingsSpeed), "speed", choices)
}

fn theme(view: View) -> Html {
    let name = |theme: Theme| view.text.named(&["theme", theme.name()]);
    let set = setter(view, |settings, to| settings.theme = to);
    let choices = Choices::new(Theme::ALL, view.shell.settings().theme, name, &set);
    segmented(t!(view.text, SettingsTheme), "theme", choices)
}

/// They belong to whoever has the device.
fn aids(view: View) -> Html {
    let aids = view.shell.people().aids();
    let message = |aids| Msg::Player(PlayerMsg::Aids(aids));
    let set_clear = view.setter(&aids, message, |aids, on| aids.large_and_clear = on);
    let set_confirm = view.setter(&aids, message, |aids, on| aids.confirm_taps = on);
    html! {
        <>
            {switch(t!(view.text, SettingsLargeAndClear), aids.large_and_clear, &set_clear)}
            {switch(t!(view.text, SettingsConfirmTaps), aids.confirm_taps, &set_confirm)}
        </>
    }
}

fn language(view: View) -> Html {
    let tag = view.shell.settings().language.as_deref();
    let chosen = tag.and_then(Language::from_tag);
    let mut languages = vec![None];
    languages.extend(Language::ALL.map(Some));
    let name = |language: Option<Language>| match language {
        Some(language) => language.own_name().into(),
        None => t!(view.text, SettingsLanguageAuto),
    };
    let set = setter(view, |settings, to: Option<Language>| {
        settings.language = to.map(|to| to.tag().into());
    });
    let choices = Choices::new(languages, Some(chosen), name, &set);
    select(t!(view.text, SettingsLanguage), choices)
}

fn backups(view: View) -> Html {
    let text = view.text;
    html! {
        <fieldset class="field backups">
            <legend>{t!(text, SettingsBackups)}</legend>
            if !view.shell.is_persisted() { <p class="aside">{t!(text, GamesMayBeEvicted)}</p> }
            <div class="row">
                {view.button(Key::GamesBackUp, Msg::List(ListMsg::BackUp))}
                {file_button(t!(text, GamesRestore), None, view.on_file.clone())}
            </div>
        </fieldset>
    }
}

fn full_screen(view: View, is_on: bool) -> Button {
    let label = if is_on {
        Key::SettingsLeaveFullScreen
    } else {
        Key::SettingsFullScreen
    };
    let toggle = view.on.reform(|()| {
        device::toggle_full_screen();
        Msg::Close
    });
    Button::new(view.text.get(label), toggle).icon(Icon::FULL_SCREEN)
}
