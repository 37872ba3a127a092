//! The settings. Each change takes effect at once.

use mancala_platform::{Voice, device};
use mancala_record::{BoardSet, Seating, Settings, Speed, Theme};
use mancala_shell::{Msg, PlayerMsg};
use mancala_table::{Button, Icon};
use mancala_text::{Key, Language, t};
use yew::prelude::*;

use crate::forms::{Choices, picture_choice, segmented, select, switch};
use crate::game_card::miniature;
use crate::view::View;

fn setter<T: 'static>(view: View, set: fn(&mut Settings, T)) -> Callback<T> {
    view.setter(&view.shell.settings, Msg::Settings, set)
}

pub fn seating(view: View) -> Html {
    let (text, chosen) = (view.text, view.shell.settings.seating);
    let keys = |seating| match seating {
        Seating::SideBySide => (Key::SeatingSideBySide, Key::SeatingSideBySideAbout),
        Seating::HandOver => (Key::SeatingHandOver, Key::SeatingHandOverAbout),
        Seating::FaceToFace => (Key::SeatingFaceToFace, Key::SeatingFaceToFaceAbout),
    };
    let all = [Seating::SideBySide, Seating::HandOver, Seating::FaceToFace];
    let set = setter(view, |settings, to| settings.seating = to);
    let choices = Choices::new(all, chosen, |seating| text.get(keys(seating).0), &set);
    html! { <>{segmented(t!(text, SettingsSeating), "seating", choices)}<p class="aside">{text.get(keys(chosen).1)}</p></> }
}

fn sets(view: View) -> Html {
    let (text, preset) = (
        view.text,
        view.shell.session_on_screen().save().game.rules().preset(),
    );
    let choose = setter(view, |settings, to| settings.board = to);
    let choice = |set: Option<BoardSet>| {
        let contents = match set {
            Some(set) => {
                html! { <>{miniature(view, preset, set)}{text.named(&["set", set.name()])}</> }
            }
            None => t!(text, SetAuto).into(),
        };
        picture_choice(
            "set",
            "set",
            view.shell.settings.board == set,
            choose.reform(move |_| set),
            contents,
        )
    };
    html! {
        <fieldset class="field">
            <legend>{t!(text, SettingsSet)}</legend>
            <div class="sets">{for BoardSet::ALL.map(Some).into_iter().chain([None]).map(choice)}</div>
        </fieldset>
    }
}

pub fn view(view: View) -> Html {
    let (text, settings, aids) = (view.text, &view.shell.settings, view.shell.aids());
    let speed = |speed: Speed| text.named(&["speed", speed.name()]);
    let theme = |theme: Theme| text.named(&["theme", theme.name()]);
    let languages = [None].into_iter().chain(Language::ALL.map(Some));
    let chosen = settings.language.as_deref().and_then(Language::from_tag);
    let language = |language: Option<Language>| {
        language.map_or_else(
            || t!(text, SettingsLanguageAuto),
            |language| language.own_name().into(),
        )
    };
    let set_language = setter(view, |settings, to: Option<Language>| {
        settings.language = to.map(|to| to.tag().into())
    });
    let toggle_full_screen = view.on.reform(|()| {
        device::toggle_full_screen();
        Msg::Close
    });
    html! {
        <div class="sheet-body">
            {switch(t!(text, SettingsSound), settings.sound, &setter(view, |settings, on| settings.sound = on))}
            if settings.voice || Voice::speaks(text.language().tag()) {
                {switch(t!(text, SettingsVoice), settings.voice, &setter(view, |settings, on| settings.voice = on))}
            }
            {sets(view)}
            {segmented(t!(text, SettingsSpeed), "speed", Choices::new(Speed::ALL, settings.speed, speed, &setter(view, |settings, to| settings.speed = to)))}
            {segmented(t!(text, SettingsTheme), "theme", Choices::new(Theme::ALL, settings.theme, theme, &setter(view, |settings, to| settings.theme = to)))}
            {seating(view)}
            {switch(t!(text, SettingsConfirmTaps), aids.confirm_taps, &view.setter(&aids, |aids| Msg::Player(PlayerMsg::Aids(aids)), |aids, on| aids.confirm_taps = on))}
            if device::can_vibrate() {
                {switch(t!(text, SettingsVibration), settings.vibration, &setter(view, |settings, on| settings.vibration = on))}
            }
            {select(t!(text, SettingsLanguage), Choices::new(languages, Some(chosen), language, &set_language))}
            if let Some(on) = device::full_screen() {
                {Button::new(text.get(if on { Key::SettingsLeaveFullScreen } else { Key::SettingsFullScreen }), toggle_full_screen).icon(Icon::FULL_SCREEN)}
            }
        </div>
    }
}
