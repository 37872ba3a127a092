//! The app's other tabs and windows.

use gloo::events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::BroadcastChannel;

/// A signal with no contents, which every other tab of the site hears.
pub struct OtherTabs(Option<(BroadcastChannel, EventListener)>);

impl OtherTabs {
    pub fn listen(hear: impl Fn() + 'static) -> Self {
        Self(BroadcastChannel::new("mancala").ok().map(|channel| {
            let listener = EventListener::new(&channel, "message", move |_| hear());
            (channel, listener)
        }))
    }

    pub fn signal(&self) {
        if let Some((channel, _)) = &self.0 {
            let _ = channel.post_message(&JsValue::NULL);
        }
    }
}
