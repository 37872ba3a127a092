//! The settings sheet. Each change takes effect at once.

use mancala_record::{Seating, Settings, Speed, Theme};
use mancala_text::{Language, Text};
use yew::prelude::*;

use crate::platform::device;
use crate::ui::widgets::{segmented, select, switch};

const SPEEDS: [(Speed, &str); 4] = [
    (Speed::Slow, "speed.slow"),
    (Speed::Normal, "speed.normal"),
    (Speed::Fast, "speed.fast"),
    (Speed::Instant, "speed.instant"),
];
const SEATINGS: [(Seating, &str); 3] = [
    (Seating::SideBySide, "seating.side-by-side"),
    (Seating::HandOver, "seating.hand-over"),
    (Seating::FaceToFace, "seating.face-to-face"),
];

fn editor<T: 'static>(
    settings: &Settings,
    on_change: &Callback<Settings>,
    edit: fn(&mut Settings, T),
) -> Callback<T> {
    let settings = settings.clone();
    on_change.reform(move |value| {
        let mut settings = settings.clone();
        edit(&mut settings, value);
        settings
    })
}

pub fn seating(text: &Text, settings: &Settings, on_change: &Callback<Settings>) -> Html {
    let chosen = SEATINGS
        .iter()
        .position(|seating| seating.0 == settings.seating);
    let choose = editor(settings, on_change, |settings, index: usize| {
        settings.seating = SEATINGS[index].0
    });
    html! {
        <>
            {segmented(text.get("settings.seating"), "seating", SEATINGS.map(|seating| text.get(seating.1)).into(), chosen, &choose)}
            <p class="aside">{chosen.map(|index| text.get(&format!("{}.about", SEATINGS[index].1)))}</p>
        </>
    }
}

pub fn view(text: &Text, settings: &Settings, on_change: &Callback<Settings>) -> Html {
    let choose = |edit| editor::<usize>(settings, on_change, edit);
    let toggle = |key, on, edit| {
        switch(
            text.get(key),
            on,
            &editor::<bool>(settings, on_change, edit),
        )
    };
    let themes = Theme::ALL.map(|theme| text.get(&format!("theme.{}", theme.name())));
    let mut languages = vec![text.get("settings.language-auto")];
    languages.extend(Language::ALL.map(|language| language.own_name().to_owned()));
    let language = Language::ALL
        .iter()
        .position(|language| Some(language.tag()) == settings.language.as_deref());
    html! {
        <div class="sheet-body">
            {segmented(
                text.get("settings.speed"), "speed", SPEEDS.map(|speed| text.get(speed.1)).into(),
                SPEEDS.iter().position(|speed| speed.0 == settings.speed),
                &choose(|settings, index| settings.speed = SPEEDS[index].0),
            )}
            {segmented(
                text.get("settings.theme"), "theme", themes.into(),
                Theme::ALL.iter().position(|&theme| theme == settings.theme),
                &choose(|settings, index| settings.theme = Theme::ALL[index]),
            )}
            {seating(text, settings, on_change)}
            {toggle("settings.confirm-taps", settings.confirm_taps, |settings, on| settings.confirm_taps = on)}
            {toggle("settings.sound", settings.sound, |settings, on| settings.sound = on)}
            {device::can_vibrate().then(|| toggle("settings.vibration", settings.vibration, |settings, on| settings.vibration = on))}
            {select(
                text.get("settings.language"), languages, Some(language.map_or(0, |index| index + 1)),
                &choose(|settings, index| settings.language = index.checked_sub(1).map(|index| Language::ALL[index].tag().to_owned())),
            )}
        </div>
    }
}
