//! The entry point that the page's boot script calls.

use mancala_app::platform::Host;
use wasm_bindgen::prelude::wasm_bindgen;

/// Replaces the contents of `root` with the game.
#[wasm_bindgen]
pub fn start(root: web_sys::Element, host: Host) {
    wasm_bindgen_futures::spawn_local(mancala_app::app::start(root, host));
}

fn main() {}
