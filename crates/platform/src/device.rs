//! What the device prefers and can do. A feature that it lacks does nothing.

use gloo::utils::{document, document_element, window};
use mancala_games::Hole;
use mancala_play::Sound;
use web_sys::MediaQueryList;

use crate::js::{call, call_async, get, navigator, object};

/// Whether the user has asked the system for less motion.
pub fn prefers_reduced_motion() -> bool {
    thread_local! {
        static QUERY: Option<MediaQueryList> = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    }
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

/// The tags of the browser's languages, the favourite first.
pub fn languages() -> Vec<String> {
    let tags = window().navigator().languages();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn minutes_ahead_of_utc() -> i32 {
    -js_sys::Date::new_0().get_timezone_offset() as i32
}

/// A date and time as `language` writes them.
pub fn date_text(millis: u64, language: &str) -> String {
    let style = object(&[
        ("dateStyle", "medium".into()),
        ("timeStyle", "short".into()),
    ]);
    js_sys::Date::new(&(millis as f64).into())
        .to_locale_string(language, &style)
        .into()
}

pub fn can_vibrate() -> bool {
    get(&navigator(), "vibrate").is_function()
}

/// A pulse to go with a sound.
pub fn vibrate(sound: Sound) {
    let millis = match sound {
        Sound::Drop(Hole::Pit(_), _) => 4,
        Sound::Drop(Hole::Store(_), _) => 10,
        Sound::Capture(seeds) => 20 + 4 * u32::from(seeds.min(10)),
        Sound::LowTime | Sound::End(_) => 80,
        Sound::Lift(_) | Sound::FreeTurn | Sound::Pour(..) | Sound::Count(_) => return,
    };
    // Before the first gesture, the browser refuses and logs an error.
    if get(&get(&navigator(), "userActivation"), "hasBeenActive").is_truthy() {
        let _ = call(&navigator(), "vibrate", &[millis.into()]);
    }
}

/// Whether the page fills the screen, or `None` if it cannot.
pub fn full_screen() -> Option<bool> {
    document()
        .fullscreen_enabled()
        .then(|| document().fullscreen_element().is_some())
}

pub fn toggle_full_screen() {
    drop(match full_screen() {
        Some(true) => call_async(&document(), "exitFullscreen", &[]),
        _ => call_async(&document_element(), "requestFullscreen", &[]),
    });
}

/// Asks the browser never to evict the saved games, and returns whether it agrees.
pub async fn ask_to_persist() -> bool {
    call_async(&get(&navigator(), "storage"), "persist", &[])
        .await
        .is_ok_and(|granted| granted.is_truthy())
}

/// Whether the browser has agreed never to evict the saved games.
pub async fn is_persisted() -> bool {
    call_async(&get(&navigator(), "storage"), "persisted", &[])
        .await
        .is_ok_and(|granted| granted.is_truthy())
}

/// Copies text to the clipboard, and returns whether that worked.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let copied = call_async(&get(&navigator(), "clipboard"), "writeText", &[text.into()]);
    async { copied.await.is_ok() }
}

pub fn can_share() -> bool {
    get(&navigator(), "share").is_function()
}

/// How the share sheet was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    Done,
    Cancelled,
    Refused,
}

pub fn share(url: &str) -> impl Future<Output = Sharing> + use<> {
    let shared = call_async(&navigator(), "share", &[object(&[("url", url.into())])]);
    async {
        let error = shared
            .await
            .err()
            .map(|error| get(&error, "name").as_string());
        match error.as_ref().map(Option::as_deref) {
            None => Sharing::Done,
            // The second is for a tap while the sheet is still open.
            Some(Some("AbortError" | "InvalidStateError")) => Sharing::Cancelled,
            Some(_) => Sharing::Refused,
        }
    }
}

/// Opens the browser's dialog for printing the page.
pub fn print() {
    let _ = gloo::utils::window().print();
}
