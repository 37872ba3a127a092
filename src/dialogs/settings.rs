//! The settings. Each change takes effect at once.

use mancala_platform::device;
use mancala_record::{Seating, Settings, Speed, Theme};
use mancala_shell::Msg;
use mancala_text::{Key, Language, t};
use yew::prelude::*;

use crate::forms::{Choices, segmented, select, switch};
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

pub fn view(view: View) -> Html {
    let (text, settings) = (view.text, &view.shell.settings);
    let speeds = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];
    let speed = |speed| match speed {
        Speed::Slow => t!(text, SpeedSlow),
        Speed::Normal => t!(text, SpeedNormal),
        Speed::Fast => t!(text, SpeedFast),
        Speed::Instant => t!(text, SpeedInstant),
    };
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
    html! {
        <div class="sheet-body">
            {segmented(t!(text, SettingsSpeed), "speed", Choices::new(speeds, settings.speed, speed, &setter(view, |settings, to| settings.speed = to)))}
            {segmented(t!(text, SettingsTheme), "theme", Choices::new(Theme::ALL, settings.theme, theme, &setter(view, |settings, to| settings.theme = to)))}
            {seating(view)}
            {switch(t!(text, SettingsConfirmTaps), settings.confirm_taps, &setter(view, |settings, on| settings.confirm_taps = on))}
            {switch(t!(text, SettingsSound), settings.sound, &setter(view, |settings, on| settings.sound = on))}
            if device::can_vibrate() {
                {switch(t!(text, SettingsVibration), settings.vibration, &setter(view, |settings, on| settings.vibration = on))}
            }
            {select(t!(text, SettingsLanguage), Choices::new(languages, Some(chosen), language, &set_language))}
        </div>
    }
}
