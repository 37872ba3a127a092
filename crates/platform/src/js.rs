//! The clock, chance, and calls to features that a browser may lack.

use js_sys::{Array, Function, Promise, Reflect};
use mancala_protocol::{Failure, FailureKind};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a clock that never goes back.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// Lets the browser draw and hear the user. Unlike a timer, it is not slowed in a hidden tab.
pub async fn next_task() {
    if let Ok(channel) = MessageChannel::new() {
        let heard = Promise::new(&mut |hear, _| channel.port1().set_onmessage(Some(&hear)));
        let _ = channel.port2().post_message(&JsValue::NULL);
        let _ = JsFuture::from(heard).await;
        channel.port1().close();
    }
}

pub fn random_seed() -> u64 {
    const MANTISSA: f64 = (1_u64 << 53) as f64;
    (js_sys::Math::random() * MANTISSA) as u64
}

pub(crate) fn navigator() -> JsValue {
    gloo::utils::window().navigator().into()
}

/// A property, or `undefined`.
pub(crate) fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

pub fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new().into();
    for (name, value) in properties {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}

/// Calls a method; one that is missing is an error rather than a trap.
pub(crate) fn call(object: &JsValue, method: &str, args: &[JsValue]) -> Result<JsValue, JsValue> {
    let function: Function = get(object, method).dyn_into()?;
    function.apply(object, &args.iter().collect::<Array>())
}

/// Calls a method at once, while the user's gesture still counts, and waits for its promise.
pub(crate) fn call_async(object: &JsValue, method: &str, args: &[JsValue]) -> JsFuture {
    JsFuture::from(match call(object, method, args) {
        Ok(value) => Promise::resolve(&value),
        Err(error) => Promise::reject(&error),
    })
}

/// A thrown value as a failure. `web/failure.js` gives its own a kind.
pub(crate) fn failure(error: JsValue) -> Failure {
    let kind = match get(&error, "kind").as_string().as_deref() {
        Some("network") => FailureKind::Network,
        Some("timeout") => FailureKind::Timeout,
        Some("missing") => FailureKind::Missing,
        Some("blocked") => FailureKind::Blocked,
        _ => FailureKind::Broken,
    };
    let said = [get(&error, "message"), get(&error, "name"), error];
    let detail = said
        .iter()
        .filter_map(JsValue::as_string)
        .find(|text| !text.is_empty());
    Failure {
        kind,
        detail: detail.unwrap_or_default(),
    }
}
