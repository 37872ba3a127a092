//! The clock, chance, and small helpers for JavaScript values.

use js_sys::{Promise, Reflect};
use mancala_protocol::{Failure, FailureKind};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::MessageChannel;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a clock that never goes back.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// Lets the browser draw and hear the user. Unlike a timer, it is not slowed in a hidden tab.
pub async fn next_task() {
    let Ok(channel) = MessageChannel::new() else {
        return;
    };
    let arrival = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    let _ = channel.port2().post_message(&JsValue::NULL);
    let _ = JsFuture::from(arrival).await;
    channel.port1().close();
}

pub fn random_seed() -> u64 {
    const MANTISSA: f64 = (1_u64 << 53) as f64;
    (js_sys::Math::random() * MANTISSA) as u64
}

/// A property, or `undefined`.
pub(crate) fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

/// Whether the browser has a feature. Calling one that it lacks would stop the whole app.
pub(crate) fn has(object: &JsValue, name: &str) -> bool {
    get(object, name).is_truthy()
}

/// A plain object with these properties.
pub fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new().into();
    for (name, value) in properties {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}

/// Whether a call that gives a promise neither throws nor rejects.
pub(crate) async fn succeeds(call: Result<Promise, JsValue>) -> bool {
    match call {
        Ok(promise) => JsFuture::from(promise).await.is_ok(),
        Err(_) => false,
    }
}

/// Lets such a call run. If it fails, nothing is reported.
pub(crate) fn ignore_failure(call: Result<Promise, JsValue>) {
    spawn_local(async {
        succeeds(call).await;
    });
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
    let descriptions = [get(&error, "message"), get(&error, "name"), error];
    let detail = descriptions
        .iter()
        .filter_map(JsValue::as_string)
        .find(|text| !text.is_empty());
    Failure {
        kind,
        detail: detail.unwrap_or_default(),
    }
}
