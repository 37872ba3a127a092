//! JSON by the browser's own parser, which an embedded board then need not bring along.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::js::failure;

/// The value, or what is wrong with the text.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let value = JSON::parse(text).map_err(|error| failure(error).detail)?;
    serde_wasm_bindgen::from_value(value).map_err(|error| failure(error.into()).detail)
}

pub fn write(value: &impl Serialize) -> Option<String> {
    let value = serde_wasm_bindgen::to_value(value).ok()?;
    JSON::stringify(&value).ok()?.as_string()
}
