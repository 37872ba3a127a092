//! The headless API of the npm package. `web/package/public/index.d.ts` documents it for its users.
//!
//! Arguments arrive as any JavaScript value and are checked here, because wasm-bindgen would trap
//! on, or silently convert, one of the wrong type.

mod engine;
mod game;

use std::fmt::Display;

use wasm_bindgen::JsValue;

/// An `Error` whose `cause` names the argument at fault.
fn error(cause: &str, message: impl Display) -> JsValue {
    let error = js_sys::Error::new(&message.to_string());
    error.set_cause(&cause.into());
    error.into()
}
