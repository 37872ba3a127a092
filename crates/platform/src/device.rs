//! What the device prefers and can do. A feature that it lacks does nothing.

use gloo::utils::{document, document_element, window};
use js_sys::Promise;
use mancala_play::Sound;
use mancala_rules::Hole;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MediaQueryList, Navigator, ShareData, StorageManager};

pub use crate::dates::{date_text, minutes_ahead_of_utc};
use crate::js::{get, has, succeeds};

fn navigator() -> Navigator {
    window().navigator()
}

/// Whether the user has asked the system for less motion.
pub fn prefers_reduced_motion() -> bool {
    thread_local! {
        static QUERY: Option<MediaQueryList> = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    }
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

/// The tags of the browser's languages, the favourite first.
pub fn languages() -> Vec<String> {
    let tags = navigator().languages();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}

/// Chrome has the function on desktops too, where it does nothing.
pub fn can_vibrate() -> bool {
    let touch_screen = window().match_media("(pointer: coarse)").ok().flatten();
    has(&navigator(), "vibrate") && touch_screen.is_some_and(|query| query.matches())
}

/// Pulses to go with sounds, each at its time. They replace any that are still to come.
pub fn vibrate(sounds: &[(f64, Sound)], now: f64) {
    // Before the first gesture, the browser refuses and logs an error.
    if !can_vibrate() || !has_had_gesture() {
        return;
    }
    // A pattern is pulses and pauses in turn.
    let pattern = js_sys::Array::of1(&0.into());
    let mut planned_until = now;
    for &(time, sound) in sounds {
        let Some(millis) = pulse_millis(sound) else {
            continue;
        };
        let pause = (time - planned_until).max(0.0).round();
        pattern.push(&pause.into());
        pattern.push(&millis.into());
        planned_until += pause + f64::from(millis);
    }
    if pattern.length() > 1 {
        navigator().vibrate_with_pattern(&pattern);
    }
}

pub fn stop_vibrating() {
    if can_vibrate() && has_had_gesture() {
        navigator().vibrate_with_duration(0);
    }
}

fn pulse_millis(sound: Sound) -> Option<u32> {
    match sound {
        Sound::Drop(Hole::Pit(_), _) => Some(4),
        Sound::Drop(..) => Some(10),
        Sound::Capture(seeds) => Some(20 + 4 * u32::from(seeds.min(10))),
        Sound::LowTime | Sound::End(_) => Some(80),
        Sound::Lift(_) | Sound::FreeTurn | Sound::Count(_) => None,
    }
}

fn has_had_gesture() -> bool {
    has(&navigator(), "userActivation") && navigator().user_activation().has_been_active()
}

/// Whether the page fills the screen, or `None` if it cannot.
pub fn full_screen() -> Option<bool> {
    if !document().fullscreen_enabled() {
        return None;
    }
    Some(document().fullscreen_element().is_some())
}

pub fn toggle_full_screen() {
    if full_screen() == Some(true) {
        document().exit_fullscreen();
    } else {
        let _ = document_element().request_fullscreen();
    }
}

/// Asks the browser never to evict the saved games, and returns whether it agrees.
pub async fn ask_to_persist() -> bool {
    match trusted_storage() {
        Some(storage) => is_granted(storage.persist()).await,
        None => false,
    }
}

/// Whether the browser has agreed never to evict the saved games.
pub async fn is_persisted() -> bool {
    match trusted_storage() {
        Some(storage) => is_granted(storage.persisted()).await,
        None => false,
    }
}

/// The browser's storage manager, if its word can be believed. Safari before 17 grants every request
/// to persist and evicts anyway. The release that mended that also brought `estimate`.
fn trusted_storage() -> Option<StorageManager> {
    let storage = navigator().storage();
    has(&storage, "estimate").then_some(storage)
}

async fn is_granted(request: Result<Promise, JsValue>) -> bool {
    let Ok(promise) = request else {
        return false;
    };
    let answer = JsFuture::from(promise).await;
    answer.is_ok_and(|granted| granted.is_truthy())
}

/// Copies text to the clipboard, and returns whether that worked. It asks at once, while the user's
/// gesture still counts.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let writing = if has(&navigator(), "clipboard") {
        Ok(navigator().clipboard().write_text(text))
    } else {
        Err("there is no clipboard".into())
    };
    succeeds(writing)
}

pub fn can_share() -> bool {
    has(&navigator(), "share")
}

/// How the share sheet was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    Done,
    Cancelled,
    Refused,
}

/// Opens the share sheet at once, while the user's gesture still counts.
pub fn share(url: &str) -> impl Future<Output = Sharing> + use<> {
    let data = ShareData::new();
    data.set_url(url);
    let sheet = can_share().then(|| navigator().share_with_data(&data));
    async {
        let Some(sheet) = sheet else {
            return Sharing::Refused;
        };
        let Err(error) = JsFuture::from(sheet).await else {
            return Sharing::Done;
        };
        match get(&error, "name").as_string().as_deref() {
            // The second is for a tap while the sheet is still open.
            Some("AbortError" | "InvalidStateError") => Sharing::Cancelled,
            _ => Sharing::Refused,
        }
    }
}

/// Opens the browser's dialog for printing the page.
pub fn print() {
    let _ = window().print();
}
