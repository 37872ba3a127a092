//! What the device prefers and can do. A feature that it lacks does nothing.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use mancala_play::Sound;
use mancala_text::Language;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::js::{call, call_async, get, object};

fn navigator() -> JsValue {
    window().navigator().into()
}

fn reduced_motion() -> Option<web_sys::MediaQueryList> {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()?
}

/// Whether the user has asked the system for less motion.
pub fn prefers_reduced_motion() -> bool {
    reduced_motion().is_some_and(|query| query.matches())
}

/// Calls `listener` whenever that changes.
pub fn watch_reduced_motion(listener: impl Fn() + 'static) -> Option<EventListener> {
    reduced_motion().map(|query| EventListener::new(&query, "change", move |_| listener()))
}

/// The language of `tag`, or else the first of the browser's languages that the game speaks.
pub fn language(tag: Option<&str>) -> Language {
    let preferred = || {
        window()
            .navigator()
            .languages()
            .iter()
            .find_map(|tag| Language::from_tag(&tag.as_string()?))
    };
    tag.and_then(Language::from_tag)
        .or_else(preferred)
        .unwrap_or_default()
}

/// Tells the browser the page's language and theme.
pub fn label_page(language: Language, theme: &str) {
    let _ = document_element().set_attribute("lang", language.tag());
    let _ = document_element().set_attribute("data-theme", theme);
}

/// A date and time as `language` writes them.
pub fn date_text(millis: u64, language: Language) -> String {
    let style = object(&[
        ("dateStyle", "medium".into()),
        ("timeStyle", "short".into()),
    ]);
    js_sys::Date::new(&(millis as f64).into())
        .to_locale_string(language.tag(), &style)
        .into()
}

/// Whether the device can vibrate.
pub fn can_vibrate() -> bool {
    get(&navigator(), "vibrate").is_function()
}

/// A pulse to go with a sound.
pub fn vibrate(sound: Sound) {
    let millis = match sound {
        Sound::Drop(_) => 4,
        Sound::Bank => 10,
        Sound::Capture => 35,
        Sound::End => 80,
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

/// Enters or leaves full screen.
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

/// Whether the device has a share sheet.
pub fn can_share() -> bool {
    get(&navigator(), "share").is_function()
}

/// Opens the share sheet for a link.
pub fn share(url: &str) {
    drop(call_async(
        &navigator(),
        "share",
        &[object(&[("url", url.into())])],
    ));
}

/// Keeps the screen on while it is wanted.
pub struct WakeLock {
    state: Rc<LockState>,
    _on_return: EventListener,
}

#[derive(Default)]
struct LockState {
    wanted: Cell<bool>,
    sentinel: RefCell<JsValue>,
}

impl Default for WakeLock {
    fn default() -> Self {
        let state = Rc::new(LockState::default());
        let returning = Rc::clone(&state);
        // The browser lets go of the lock whenever the page is hidden.
        let _on_return = EventListener::new(&document(), "visibilitychange", move |_| {
            spawn_local(Rc::clone(&returning).renew())
        });
        Self { state, _on_return }
    }
}

impl WakeLock {
    /// Takes or releases the lock.
    pub fn want(&self, wanted: bool) {
        if self.state.wanted.replace(wanted) != wanted {
            spawn_local(Rc::clone(&self.state).renew());
        }
    }
}

impl LockState {
    async fn renew(self: Rc<Self>) {
        let mut sentinel = JsValue::UNDEFINED;
        if self.wanted.get() {
            sentinel = call_async(
                &get(&navigator(), "wakeLock"),
                "request",
                &["screen".into()],
            )
            .await
            .unwrap_or_default();
        }
        let _ = call(&self.sentinel.replace(sentinel), "release", &[]);
        // The wish may have changed while the request was out.
        if !self.wanted.get() {
            let _ = call(&self.sentinel.take(), "release", &[]);
        }
    }
}
