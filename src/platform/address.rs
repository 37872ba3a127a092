//! The page's address, whose fragment may hold a game.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsValue;

/// The address without its fragment.
pub fn base() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// The address of the site's folder, with its last `/`. A file on this device has none.
pub fn folder() -> Option<String> {
    let base = base();
    let (folder, _) = base.split('?').next()?.rsplit_once('/')?;
    folder.starts_with("http").then(|| format!("{folder}/"))
}

/// The fragment without its `#`.
pub fn fragment() -> String {
    window()
        .location()
        .hash()
        .unwrap_or_default()
        .trim_start_matches('#')
        .to_owned()
}

/// Replaces the fragment, with no event and no new entry in the history.
pub fn set_fragment(new: &str) {
    if new != fragment() {
        let address = if new.is_empty() {
            base()
        } else {
            format!("{}#{new}", base())
        };
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
    }
}

/// Calls `listener` with the fragment when the user follows a link to this same page.
pub fn watch(listener: impl Fn(String) + 'static) -> EventListener {
    // The event's own address counts: a save may have cleared the fragment since it was queued.
    EventListener::new(&window(), "hashchange", move |event| {
        let address = super::js::get(event, "newURL")
            .as_string()
            .unwrap_or_default();
        listener(address.split_once('#').unwrap_or_default().1.to_owned());
    })
}
